import Text

/// An edge of either machine. The app can move only along `Transition.all`.
package struct Transition: Sendable, Hashable {
    package let from: MachineState
    package let to: MachineState
    /// False for an edge that PD-107 needs and does not draw.
    package let isInSpec: Bool
    private let cause: TransitionText

    package static let all: [Transition] = [
        spec(.locked, .startupCheck, .comesToFront),
        spec(.startupCheck, .promptBiometric, .noObjection),
        spec(.startupCheck, .requirePassword, .policyObjects),
        spec(.promptBiometric, .unlocked, .match),
        spec(.promptBiometric, .biometricFailed, .miss),
        spec(.biometricFailed, .promptBiometric, .triesAreLeft),
        spec(.biometricFailed, .requirePassword, .limitIsReached),
        spec(.requirePassword, .unlocked, .passwordAccepted),
        spec(.requirePassword, .requirePassword, .stillNeedsPassword),
        spec(.unlocked, .locked, .closes),
        added(.startupCheck, .locked, .waitsToBeAsked),
        added(.promptBiometric, .locked, .canceled),
        added(.promptBiometric, .requirePassword, .promptGivesWay),
        added(.biometricFailed, .locked, .waitsToBeAskedAgain),
        added(.locked, .requirePassword, .passwordIsChosen),
        added(.requirePassword, .startupCheck, .biometricsAreAskedFor),
        added(.requirePassword, .locked, .leavesFront),
        added(.unlocked, .requirePassword, .objectionCloses),
        lifecycle(.disabled, .enabling, .turnedOn),
        lifecycle(.enabling, .enabled, .keyReadBack),
        lifecycle(.enabling, .disabled, .enablingFails),
        lifecycle(.enabled, .disabled, .turnedOff),
        lifecycle(.enabled, .revoked, .revokingReason),
        lifecycle(.revoked, .disabled, .purged),
    ]

    package var name: String { "\(from.name) → \(to.name)" }
    package var trigger: Phrase { .transition(cause) }
    package var isLifecycle: Bool { if case .biometric = from { true } else { false } }

    static func between(_ from: MachineState, and to: MachineState) -> Transition? {
        all.first { $0.from == from && $0.to == to }
    }

    private static func spec(_ from: AppState, _ to: AppState, _ trigger: TransitionText) -> Transition {
        Transition(from: .app(from), to: .app(to), isInSpec: true, cause: trigger)
    }

    private static func added(_ from: AppState, _ to: AppState, _ trigger: TransitionText) -> Transition {
        Transition(from: .app(from), to: .app(to), isInSpec: false, cause: trigger)
    }

    private static func lifecycle(_ from: Lifecycle, _ to: Lifecycle, _ trigger: TransitionText) -> Transition {
        Transition(from: .biometric(from), to: .biometric(to), isInSpec: true, cause: trigger)
    }
}
