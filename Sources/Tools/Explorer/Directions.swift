import AppInterface
import Judging
import Simulation

/// "Take me there": a short way from a run's end to a step that walks a transition.
package struct Directions {
    /// Enough for what lies a few steps off.
    private static let nearbyStates: Int = 40
    /// Over twice what the farthest way from known ground takes. A search for a way that does not exist uses it all.
    private static let stateLimit: Int = 750

    private let transition: Transition
    private let start: JudgedWorld

    /// Nil if no way was found. It throws if the run cannot be replayed with the search's cryptography.
    package static func steps(to transition: Transition, after run: [StepReport], setup: RunSetup) throws(Refusal)
        -> [Step]?
    {
        var world = JudgedWorld(setup: setup, environment: Search.environment)
        for report in run { try world.replay(report) }
        return steps(to: transition, from: world)
    }

    package static func steps(to transition: Transition, from world: JudgedWorld) -> [Step]? {
        let directions = Directions(transition: transition, start: world)
        return directions.search(from: world, among: nearbyStates) ?? directions.wayOverKnownGround
    }

    /// A run may have left any number of things in the way. Mending them all leads to where every way is short.
    private var wayOverKnownGround: [Step]? {
        guard let design = start.design as? any Searchable else { return nil }
        var world = start
        var steps: [Step] = []
        for move in design.preparations(for: transition) where move.isTried(world) {
            if let report = try? world.perform(Step(move.action)) { steps.append(report.step) }
        }
        return search(from: world, among: Self.stateLimit).map { shortened(steps + $0) }
    }

    private func search(from world: JudgedWorld, among stateLimit: Int) -> [Step]? {
        guard let design = world.design as? any Searchable else { return nil }
        let space = FocusSpace(design.focus(toward: transition, in: world), isCapped: false) {
            [transition] _, report, _, _ in report.transitions.contains(transition)
        }
        var walk = BreadthFirst(space, from: space.state(of: world), threads: 2)
        while !walk.isExhausted, walk.stateCount < stateLimit {
            guard let edge = walk.expandBatch().edges.first(where: \.effect) else { continue }
            return space.steps(walk.moves(to: edge.from) + [edge.move])
        }
        return nil
    }

    /// Without the steps that it can do without.
    private func shortened(_ steps: [Step]) -> [Step] {
        var way = arriving(by: steps) ?? steps
        for index in way.indices.reversed() where index < way.count {
            var fewer = way
            fewer.remove(at: index)
            way = arriving(by: fewer) ?? way
        }
        return way
    }

    /// Those that are possible, up to the first that walks the transition. Nil if none does.
    private func arriving(by steps: [Step]) -> [Step]? {
        var world = start
        var taken: [Step] = []
        for step in steps {
            guard let report = try? world.perform(step) else { continue }
            taken.append(step)
            if report.transitions.contains(transition) { return taken }
        }
        return nil
    }
}
