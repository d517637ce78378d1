import VaultApp

/// What other packages can observe. Names are those of the scenario vocabulary.
extension World {
    /// A state of either of PD-107's machines. More may be added.
    public struct StateName: Sendable, Hashable, CustomStringConvertible {
        public let description: String

        public static let locked: StateName = StateName(description: AppState.locked.rawValue)
        public static let promptBiometric: StateName = StateName(description: AppState.promptBiometric.rawValue)
        public static let requirePassword: StateName = StateName(description: AppState.requirePassword.rawValue)
        public static let unlocked: StateName = StateName(description: AppState.unlocked.rawValue)

        public static let disabled: StateName = StateName(description: Lifecycle.disabled.rawValue)
        public static let enabling: StateName = StateName(description: Lifecycle.enabling.rawValue)
        public static let enabled: StateName = StateName(description: Lifecycle.enabled.rawValue)
        public static let revoked: StateName = StateName(description: Lifecycle.revoked.rawValue)
    }

    public var appState: StateName { StateName(description: state.rawValue) }

    public var biometricUnlock: StateName { StateName(description: lifecycle.rawValue) }

    /// Why the password is demanded, such as `lockout`. Nil if it is not.
    public var passwordReason: String? { app?.reason?.name }

    /// The phone's texts, before wrapping.
    public var screenLines: [String] { screen.texts.filter { !$0.isEmpty } }

    /// The ids of those violated at any step so far, such as `INV-107-08`.
    public var violatedInvariants: [String] { monitors.violated.all.map(\.id) }
}
