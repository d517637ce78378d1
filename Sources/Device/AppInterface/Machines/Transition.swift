import Text

/// An edge of either machine. It is a class because every step's trace holds several.
package final class Transition: Sendable, Hashable {
    package let from: MachineState
    package let to: MachineState
    package let trigger: Phrase
    /// False for an edge that the app needs, and that its specification does not draw.
    package let isInSpec: Bool

    package init(from: MachineState, to: MachineState, trigger: Phrase, isInSpec: Bool) {
        self.from = from
        self.to = to
        self.trigger = trigger
        self.isInSpec = isInSpec
    }

    package var name: String { "\(from.name) → \(to.name)" }
    package var isLifecycle: Bool { from.isOfLifecycle }

    package static func == (left: Transition, right: Transition) -> Bool {
        left.from == right.from && left.to == right.to
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(from)
        hasher.combine(to)
    }
}
