import AppInterface
import Judging
import Simulation

/// "Take me there": the fewest steps from a run's end to one that walks a transition.
package enum Directions {
    private static let stateLimit: Int = 4000

    /// Nil if none is found among so many states. It throws if the run cannot be replayed with the search's cryptography.
    package static func steps(to transition: Transition, after run: [StepReport], setup: RunSetup, threads: Int = 4)
        throws(Refusal) -> [Step]?
    {
        var world = JudgedWorld(setup: setup, environment: Search.environment)
        for report in run { try world.replay(report) }
        guard let design = world.design as? any Searchable else { return nil }
        let space = FocusSpace(design.focus(toward: transition, in: world), isCapped: false) { _, report, _, _ in
            report.transitions.contains(transition)
        }
        var walk = BreadthFirst(space, from: space.state(of: world), threads: threads)
        while !walk.isExhausted, walk.stateCount < stateLimit {
            guard let edge = walk.expandBatch().edges.first(where: \.effect) else { continue }
            return space.steps(walk.moves(to: edge.from) + [edge.move])
        }
        return nil
    }
}
