import Judging
import Simulation
import Text

/// A step that a search tries, and when.
package struct Move: Sendable {
    /// The jailbreak, which no app can withstand.
    package static let leftOut: [Action] = [.fault(.copyEverything), .fault(.restoreEverything)]

    package let action: Action
    /// In words, if it is not tried everywhere.
    package let condition: Phrase?
    package let isTried: @Sendable (JudgedWorld) -> Bool

    package init(
        _ action: Action, while condition: Phrase? = nil,
        _ isTried: @escaping @Sendable (JudgedWorld) -> Bool = { _ in true }
    ) {
        self.action = action
        self.condition = condition
        self.isTried = isTried
    }

    package func applies(to world: JudgedWorld) -> Bool { isTried(world) && world.refusal(of: action) == nil }
}
