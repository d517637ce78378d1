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

/// A state of either machine.
package enum MachineState: Sendable, Hashable {
    case app(AppState)
    case biometric(Lifecycle)

    package var name: String {
        switch self {
        case .app(let state): state.rawValue
        case .biometric(let state): state.rawValue
        }
    }
}
