import PD107
import Simulation
import Text

/// A sentence that looks at a world and changes nothing.
package struct Assertion: Sendable {
    package struct Mismatch: Sendable, Equatable {
        package let expectation: Phrase
        package let observation: Phrase

        package var expected: String { expectation.english }
        package var actual: String { observation.english }
    }

    /// What it looks at.
    enum Subject: Sendable {
        /// Its states, screens, storage and events.
        case app
        /// That a text or an error is not on the screen, which holds of nearly any app in nearly any state.
        case absence
        /// What the app has delivered.
        case ledger
        case invariants
        case guarantees
        /// The tester's own items.
        case keychain
        /// The phone, the account and the setup, which no app decides.
        case surroundings
    }

    private(set) var subject: Subject = .app
    /// Nil if it holds.
    package let mismatch: @Sendable (JudgedWorld) -> Mismatch?
    /// The violation that the scenario expects, which then does not fail it.
    var claimedViolation: Invariant?
    /// Why it can never be judged of a guest. Most sentences are about the insides of PD-107's app.
    package private(set) var misfitForGuests: Refusal? = Refusal(.builtInOnly)
    /// What it says of `recovery`, if anything. That takes an experiment on each step so far, so no world remembers it.
    var recoveryIsBroken: Bool?

    /// Holds when what is observed is what is expected.
    init(_ expected: Phrase, _ observe: @escaping @Sendable (JudgedWorld) -> Phrase) {
        mismatch = { world in
            let actual = observe(world)
            return actual == expected ? nil : Mismatch(expectation: expected, observation: actual)
        }
    }

    /// Nothing is put into words unless it fails, since translating a sentence is slow.
    init(
        _ expected: @autoclosure @escaping @Sendable () -> Phrase, holds: @escaping @Sendable (JudgedWorld) -> Bool,
        else describe: @escaping @Sendable (JudgedWorld) -> Phrase
    ) {
        mismatch = { holds($0) ? nil : Mismatch(expectation: expected(), observation: describe($0)) }
    }

    func about(_ subject: Subject) -> Assertion {
        var assertion = self
        assertion.subject = subject
        return assertion
    }

    func forAnyApp(unless misfit: Refusal? = nil) -> Assertion {
        var assertion = self
        assertion.misfitForGuests = misfit
        return assertion
    }

    /// `past` has the worlds after each earlier step. A run of many assertions reads the ledger only once.
    func judge(_ world: inout JudgedWorld, after past: [JudgedWorld] = []) -> Mismatch? {
        if world.isGuest, let misfitForGuests {
            return Mismatch(expectation: .observation(.judgeableOfGuest), observation: misfitForGuests.phrase)
        }
        if let recoveryIsBroken { return RecoveryClaim.mismatch(isBroken: recoveryIsBroken, in: past + [world]) }
        if subject == .ledger { world.keepLedgerReview() }
        return mismatch(world)
    }
}
