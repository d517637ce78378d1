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
            text: .criterion(.androidKeepsKeys), story: "android-finger",
            invariants: [.enrollmentChangeRevokes]
        ) { result in
            result.setup.model.traits.system.keepsKeysWhenOneIsRemoved
                && result.script.steps.contains { if case .unenroll = $0.action { true } else { false } }
        },
        KnownException(
            text: .criterion(.jailbreakRollsBack),
            story: "jailbreak", invariants: [.passwordAfterStrongEvents, .threeFailures]
        ) { $0.script.steps.contains { $0.action == .fault(.restoreEverything) } },
        KnownException(
            text: .criterion(.erasingLosesEvents), story: "jailbreak",
            invariants: [.everyEventIsSigned]
        ) { _ in
            // The monitor excepts this case itself, so a violation that it reports is another.
            false
        },
    ]

    static func of(_ invariant: Invariant) -> KnownException? { all.first { $0.invariants.contains(invariant) } }
}
