import Judging
import Scenarios
import Text

/// A case in which PD-107's own design does not keep an invariant, and the shipped story that shows it.
package struct KnownException: Sendable {
    package let text: Phrase
    /// What `unlocksim demo` calls it.
    package let story: String
    private let invariants: [Invariant]
    /// Whether a run's violation is this case, and not a new one.
    let explains: @Sendable (ScenarioResult) -> Bool

    package static let all: [KnownException] = [
        KnownException(
            text: Phrase(
                "On Android, removing one of several fingers revokes nothing.",
                "Sous Android, supprimer une empreinte parmi plusieurs ne révoque rien."), story: "android-finger",
            invariants: [.enrollmentChangeRevokes]
        ) { result in
            result.setup.model.traits.system.keepsKeysWhenOneIsRemoved
                && result.script.steps.contains { if case .unenroll = $0.action { true } else { false } }
        },
        KnownException(
            text: Phrase(
                "A jailbreak puts back the files and the keychain together, and the app forgets what it had seen.",
                "Un jailbreak restaure à la fois les fichiers et le trousseau, et l'app oublie ce qu'elle avait vu."),
            story: "jailbreak", invariants: [.passwordAfterStrongEvents, .threeFailures]
        ) { $0.script.steps.contains { $0.action == .fault(.restoreEverything) } },
        KnownException(
            text: Phrase(
                "Events that wait on the phone are lost, unreported, when it is erased.",
                "Si le téléphone est effacé, les événements en attente sont perdus sans que rien ne le signale."),
            story: "jailbreak",
            invariants: [.everyEventIsSigned]
        ) { _ in
            // The monitor excepts this case itself, so a violation that it reports is another.
            false
        },
    ]

    static func of(_ invariant: Invariant) -> KnownException? { all.first { $0.invariants.contains(invariant) } }
}
