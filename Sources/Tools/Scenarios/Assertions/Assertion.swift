import UnlockCore

/// A sentence that looks at a world and changes nothing.
package struct Assertion: Sendable {
    package struct Mismatch: Sendable, Equatable {
        package let expected: String
        package let actual: String
    }

    /// Nil if it holds.
    package let mismatch: @Sendable (World) -> Mismatch?
    /// The violation that the scenario expects, which then does not fail it.
    var claimedViolation: Invariant?

    /// Holds when what is observed reads the same as what is expected.
    init(_ expected: String, _ observe: @escaping @Sendable (World) -> String) {
        mismatch = { world in
            let actual = observe(world)
            return actual == expected ? nil : Mismatch(expected: expected, actual: actual)
        }
    }

    init(
        _ expected: String, holds: @escaping @Sendable (World) -> Bool,
        else describe: @escaping @Sendable (World) -> String
    ) {
        mismatch = { holds($0) ? nil : Mismatch(expected: expected, actual: describe($0)) }
    }
}
