import PD107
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
        let options = Search.Options(threads: threads, stateLimit: stateLimit, checksRecovery: false)
        var search = Search(Focus(toward: transition, in: world), options: options)
        search.goal = { $0.transitions.contains(transition) }
        _ = search.run(from: world)
        return search.pathToGoal
    }
}
