import Text

/// A requirement that a model judges after every action.
package struct Invariant: Sendable, Hashable, Comparable {
    /// Its place in its specification, below 63.
    package let number: Int
    package let id: String
    package var meaning: Phrase

    package init(number: Int, id: String, meaning: Phrase) {
        self.number = number
        self.id = id
        self.meaning = meaning
    }

    package var requirement: Requirement { Requirement(id: id, meaning: meaning) }

    package static func == (left: Invariant, right: Invariant) -> Bool { left.number == right.number }
    package static func < (left: Invariant, right: Invariant) -> Bool { left.number < right.number }
    package func hash(into hasher: inout Hasher) { hasher.combine(number) }
}

/// A set of one specification's invariants.
package struct Invariants: Sendable, Hashable {
    private var bits: Int = 0

    package init() {}

    package func contains(_ invariant: Invariant) -> Bool { bits & 1 << invariant.number != 0 }

    package mutating func add(_ invariant: Invariant, if holds: Bool = true) {
        if holds { bits |= 1 << invariant.number }
    }

    package mutating func formUnion(_ other: Invariants) { bits |= other.bits }
}
