import Cryptography
import PD107
import Simulation

/// Looks through one focus for a violated invariant, or a state with no way back. It runs the real engine on cheap cryptography.
package struct Search {
    package struct Options: Sendable {
        package var threads: Int
        package var stateLimit: Int

        package init(threads: Int = 1, stateLimit: Int = 250_000) {
            self.threads = threads
            self.stateLimit = stateLimit
        }
    }

    /// What the monitors made of one step.
    private struct Judgment: Sendable {
        let violatedNow: [Invariant]
        /// By this step, or by any on the way here.
        let violatedSoFar: Invariants
        let tested: Invariants
        /// It is a step of the way back, and leads nearer to the open vault.
        let nearsRecovery: Bool
    }

    private typealias Walk = BreadthFirst<FocusSpace<Judgment>>

    /// A broken design has no end of ways to fail, so the search goes only this much deeper after the last new one.
    private static let levelsAfterViolation: Int = 3

    private let space: FocusSpace<Judgment>
    private let options: Options
    private var result: SearchResult
    private var opening: [Step] = []
    private var lastViolationDepth: Int?

    package static var environment: Environment {
        var environment = Environment()
        environment.crypto = CheapCrypto()
        return environment
    }

    package init(_ focus: Focus, options: Options = Options()) {
        self.options = options
        result = SearchResult(focus: focus)
        let isRemedy = focus.moves.map { Recovery.isRemedy($0.action) }
        space = FocusSpace(focus, isCapped: true) { move, report, before, after in
            Judgment(
                violatedNow: report.violated, violatedSoFar: after.monitors.violated, tested: report.tested,
                nearsRecovery: isRemedy[move] && Recovery.distance(of: after) < Recovery.distance(of: before))
        }
    }

    /// `watch` is called between batches with the counts so far, and can halt the search.
    package mutating func run(
        from start: JudgedWorld? = nil, watch: (SearchResult) -> SearchResult.Halt? = { _ in nil }
    ) -> SearchResult {
        var walk = Walk(space, from: space.state(of: start ?? open()), threads: options.threads)
        while !walk.isExhausted {
            if let ending = ending(before: walk, watch: watch) {
                result.ending = ending
                break
            }
            let batch = walk.expandBatch(isLastLevel: result.focus.depthLimit == walk.depth + 1)
            judge(batch.edges, of: walk)
            let settled = Set(batch.edges.filter(\.effect.nearsRecovery).map(\.from))
            checkRecovery(from: batch.expanded.filter { !settled.contains($0.id) } + batch.dropped, of: walk)
            result.states = walk.stateCount
            result.cappedStates = walk.cappedCount
            result.depth = walk.depth
        }
        if result.halt == nil { checkRecovery(from: walk.waiting, of: walk) }
        return result
    }

    /// The world after the focus's opening steps.
    private mutating func open() -> JudgedWorld {
        var environment = Self.environment
        environment.judgesGuarantees = false
        var world = JudgedWorld(setup: result.focus.setup, environment: environment)
        for action in result.focus.opening {
            // A phone with no sensor refuses to set up biometric unlock, and is then searched from its start.
            guard let report = try? world.perform(Step(action)) else { continue }
            opening.append(report.step)
            for invariant in report.violated where !isKnown(.invariant(invariant)) {
                note(.invariant(invariant), after: [], violated: world.monitors.violated)
            }
        }
        return world
    }

    /// Nil while the search goes on.
    private func ending(before walk: Walk, watch: (SearchResult) -> SearchResult.Halt?) -> SearchResult.Ending? {
        if walk.isAtStartOfLevel {
            if let limit = result.focus.depthLimit, walk.depth >= limit { return .depthLimit(limit) }
            if let last = lastViolationDepth, walk.depth >= last + Self.levelsAfterViolation { return .afterViolation }
        }
        if let halt = watch(result) { return .halted(halt) }
        return walk.stateCount < options.stateLimit ? nil : .stateLimit(options.stateLimit)
    }

    private mutating func judge(_ edges: [Walk.Edge], of walk: Walk) {
        result.transitions += edges.count
        for edge in edges {
            result.reached.bits |= edge.effect.tested.bits
            for invariant in edge.effect.violatedNow where !isKnown(.invariant(invariant)) {
                let steps = space.steps(walk.moves(to: edge.from) + [edge.move])
                note(.invariant(invariant), after: steps, violated: edge.effect.violatedSoFar)
            }
        }
    }

    private mutating func checkRecovery(from states: [Walk.Found], of walk: Walk) {
        guard !isKnown(.recovery) else { return }
        let failures = states.map(onThreads: options.threads) { Recovery.failure(from: $0.state.world) }
        guard let index = failures.firstIndex(where: { $0 != nil }), let failure = failures[index] else { return }
        note(
            .recovery, after: space.steps(walk.moves(to: states[index].id)) + failure.steps, violated: failure.violated)
    }

    private func isKnown(_ property: Counterexample.Property) -> Bool {
        result.counterexamples.contains { $0.property == property }
    }

    private mutating func note(_ property: Counterexample.Property, after steps: [Step], violated: Invariants) {
        result.counterexamples.append(
            Counterexample(
                property: property, setup: result.focus.setup, steps: opening + steps, violated: violated.all))
        lastViolationDepth = result.depth + 1
    }
}
