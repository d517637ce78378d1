/// An edge of either machine. The app can move only along `Transition.all`.
package struct Transition: Sendable, Hashable {
    package let from: MachineState
    package let to: MachineState
    /// False for an edge that PD-107 needs and does not draw.
    package let isInSpec: Bool
    package let trigger: Phrase

    package static let all: [Transition] = [
        spec(.locked, .startupCheck, "comes to the front, or is asked", "passe au premier plan, ou sur demande"),
        spec(.startupCheck, .promptBiometric, "the policy has no objection", "la politique ne s'y oppose pas"),
        spec(.startupCheck, .requirePassword, "the policy objects", "la politique s'y oppose"),
        spec(.promptBiometric, .unlocked, "a match, and the key opens", "reconnu, et la clé ouvre"),
        spec(.promptBiometric, .biometricFailed, "a miss", "un échec"),
        spec(.biometricFailed, .promptBiometric, "tries are left", "il reste des essais"),
        spec(.biometricFailed, .requirePassword, "the limit is reached", "la limite est atteinte"),
        spec(.requirePassword, .unlocked, "the password is accepted", "le mot de passe est accepté"),
        spec(
            .requirePassword, .requirePassword, "a wrong password, or a graver reason",
            "mot de passe faux, ou motif plus grave"),
        spec(.unlocked, .locked, "leaves the front, or is locked", "quitte le premier plan, ou est verrouillée"),
        added(.startupCheck, .locked, "waits to be asked", "attend une demande"),
        added(.promptBiometric, .locked, "canceled or interrupted", "annulée ou interrompue"),
        added(.promptBiometric, .requirePassword, "fallback, an error or an objection", "repli, erreur ou objection"),
        added(.biometricFailed, .locked, "waits to be asked again", "attend une nouvelle demande"),
        added(.locked, .requirePassword, "the user's choice, or an objection", "choix de l'utilisateur, ou objection"),
        added(.requirePassword, .startupCheck, "biometric unlock is asked for", "la biométrie est demandée"),
        added(.requirePassword, .locked, "leaves the front", "quitte le premier plan"),
        added(.unlocked, .requirePassword, "an objection closes the vault", "une objection ferme le coffre"),
        lifecycle(.disabled, .enabling, "turned on, with the password", "activée, avec le mot de passe"),
        lifecycle(.enabling, .enabled, "the key is written and read back", "la clé est écrite puis relue"),
        lifecycle(.enabling, .disabled, "enabling fails", "l'activation échoue"),
        lifecycle(.enabled, .disabled, "turned off, or signed out", "désactivée, ou déconnexion"),
        lifecycle(.enabled, .revoked, "a reason that revokes", "un motif de révocation"),
        lifecycle(.revoked, .disabled, "the purge succeeds", "la purge réussit"),
    ]

    package var name: String { "\(from.name) → \(to.name)" }
    package var isLifecycle: Bool { if case .biometric = from { true } else { false } }

    static func between(_ from: MachineState, and to: MachineState) -> Transition? {
        all.first { $0.from == from && $0.to == to }
    }

    private static func spec(_ from: AppState, _ to: AppState, _ english: String, _ french: String) -> Transition {
        Transition(from: .app(from), to: .app(to), isInSpec: true, trigger: Phrase(english, french))
    }

    private static func added(_ from: AppState, _ to: AppState, _ english: String, _ french: String) -> Transition {
        Transition(from: .app(from), to: .app(to), isInSpec: false, trigger: Phrase(english, french))
    }

    private static func lifecycle(_ from: Lifecycle, _ to: Lifecycle, _ english: String, _ french: String) -> Transition
    {
        Transition(from: .biometric(from), to: .biometric(to), isInSpec: true, trigger: Phrase(english, french))
    }
}
