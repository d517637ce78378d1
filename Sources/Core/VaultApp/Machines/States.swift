import AppInterface

/// The states of PD-107's unlock machine (section 5.2).
package enum AppState: String, Sendable, CaseIterable {
    case startupCheck = "STARTUP_CHECK"
    case promptBiometric = "PROMPT_BIOMETRIC"
    case biometricFailed = "BIOMETRIC_FAILED"
    case requirePassword = "REQUIRE_PASSWORD"
    case unlocked = "UNLOCKED"
    case locked = "LOCKED"
}

/// The states of PD-107's biometric lifecycle (section 5.1).
package enum Lifecycle: String, Sendable, CaseIterable {
    case disabled = "DISABLED"
    case enabling = "ENABLING"
    case enabled = "ENABLED"
    case revoked = "REVOKED"
}

extension MachineState {
    package static func app(_ state: AppState) -> MachineState {
        switch state {
        case .startupCheck: MachineState(state.rawValue, .diagram(.checking), .momentary)
        case .promptBiometric: MachineState(state.rawValue, .diagram(.prompting), .promptBiometric)
        case .biometricFailed: MachineState(state.rawValue, .diagram(.failed), .momentary)
        case .requirePassword: MachineState(state.rawValue, .diagram(.needsPassword), .requirePassword)
        case .unlocked: MachineState(state.rawValue, .diagram(.unlocked), .unlocked)
        case .locked: MachineState(state.rawValue, .diagram(.locked), .locked)
        }
    }

    package static func biometric(_ state: Lifecycle) -> MachineState {
        switch state {
        case .disabled: MachineState(state.rawValue, .diagram(.disabled), .disabled, isOfLifecycle: true)
        case .enabling: MachineState(state.rawValue, .diagram(.enabling), .enabling, isOfLifecycle: true)
        case .enabled: MachineState(state.rawValue, .diagram(.enabled), .enabled, isOfLifecycle: true)
        case .revoked: MachineState(state.rawValue, .diagram(.revoked), .momentary, isOfLifecycle: true)
        }
    }
}
