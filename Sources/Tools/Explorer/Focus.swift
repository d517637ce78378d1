import AppInterface
import Basics
import Judging
import Simulation
import Text

/// A design whose states can be told apart, and so searched.
package protocol Searchable: AppDesign {
    var focusNames: [String] { get }

    /// From a fresh phone, or from where a scenario ends. Nil for an unknown name.
    func focus(named name: String, setup: RunSetup, after start: (steps: [Step], world: JudgedWorld)?) -> Focus?
    /// For a search that looks for one edge of the machines.
    func focus(toward transition: Transition, in world: JudgedWorld) -> Focus
    /// In order, what leads from any state to one from which that search is sure to be short.
    func preparations(for transition: Transition) -> [Move]
    /// For a search with steps of its own, which may move the clock that far.
    func surveyor(trying actions: [Action], setup: RunSetup, clockShift: Milliseconds) -> any Surveyor
}

/// The steps and caps of one search.
package struct Focus: Sendable {
    package let name: String
    package let setup: RunSetup
    /// Of the design that is installed at its start.
    package let specification: Specification
    package let moves: [Move]
    package let surveyor: any Surveyor
    /// Steps that the search starts after.
    package var opening: [Step] = []
    /// The opening is a user's scenario, which may have left the world in any state.
    package var startsMidway: Bool = false
    package var depthLimit: Int?
    /// It takes long random walks, and not every path.
    package var isSampled: Bool = false

    package init(name: String, setup: RunSetup, specification: Specification, moves: [Move], surveyor: any Surveyor) {
        self.name = name
        self.setup = setup
        self.specification = specification
        self.moves = moves
        self.surveyor = surveyor
    }

    /// In words.
    package var bounds: [Phrase] {
        guard isSampled else { return surveyor.caps }
        return [
            .check(.walkLength(steps: depthLimit ?? 0)), .check(.wrongPasscodes(count: Itinerary.mostWrongPasscodes)),
        ]
    }

    /// The choices of setup that some of its walks make.
    package var variations: [SetupChange] {
        guard isSampled, !startsMidway else { return [] }
        var changes: [SetupChange] = [.twoFactor, .realPrompts, .missingItems]
        if setup.model.traits.offersTheftProtection { changes.append(.theftProtection) }
        if setup.model.traits.sensor.asksPermission { changes.append(.firstUse) }
        changes += [.autoLock(.minutes(5)), .restartWhenLocked]
        return changes
    }
}
