import PD107

/// A sentence that looks at a world and changes nothing.
package struct Assertion: Sendable {
    package struct Mismatch: Sendable, Equatable {
        package let expected: String
        package let actual: String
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

    /// Holds when what is observed reads the same as what is expected.
    init(_ expected: String, _ observe: @escaping @Sendable (JudgedWorld) -> String) {
        mismatch = { world in
            let actual = observe(world)
            return actual == expected ? nil : Mismatch(expected: expected, actual: actual)
        }
    }

    init(
        _ expected: String, holds: @escaping @Sendable (JudgedWorld) -> Bool,
        else describe: @escaping @Sendable (JudgedWorld) -> String
    ) {
        mismatch = { holds($0) ? nil : Mismatch(expected: expected, actual: describe($0)) }
    }

    func about(_ subject: Subject) -> Assertion {
        var assertion = self
        assertion.subject = subject
        return assertion
    }

    /// For a run of many assertions, so that none reads the whole ledger again.
    func judge(_ world: inout JudgedWorld) -> Mismatch? {
        if subject == .ledger { world.keepLedgerReview() }
        return mismatch(world)
    }
}
