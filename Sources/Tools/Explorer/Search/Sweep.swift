import Judging
import Simulation

/// Tries every move of a focus from every state, the nearest first.
struct Sweep {
    /// What the monitors made of one step.
    private struct Judgment: Sendable {
        let violatedNow: [Invariant]
        /// By this step, or by any on the way here.
        let violatedSoFar: [Invariant]
        let tested: Invariants
        /// It is the first step of the way back, and leads nearer to the open vault.
        let nearsRecovery: Bool
    }

    private typealias Graph = BreadthFirst<FocusSpace<Judgment>>

    /// A broken design has no end of ways to fail, so the search goes only this much deeper after the last new one.
    private static let levelsAfterViolation: Int = 3

    private let space: FocusSpace<Judgment>
    private let options: Search.Options
    private var graph: Graph
    private var result: SearchResult
    private var lastViolationDepth: Int?

    init(from start: JudgedWorld, options: Search.Options, result: SearchResult) {
        self.options = options
        self.result = result
        let actions = result.focus.moves.map(\.action)
        let isRemedy = actions.map(Recovery.isRemedy)
        space = FocusSpace(result.focus, isCapped: true) { move, report, before, after in
            let action = actions[move]
            return Judgment(
                violatedNow: report.violated, violatedSoFar: after.violated, tested: report.tested,
                nearsRecovery: isRemedy[move] && Recovery.advances(by: action, from: before, to: after))
        }
        graph = Graph(space, from: space.state(of: start), threads: options.threads)
        if !result.counterexamples.isEmpty { lastViolationDepth = 1 }
    }

    mutating func run(watch: Search.Watch) -> SearchResult {
        while !graph.isExhausted {
            if let ending = ending(watch: watch) {
                result.ending = ending
                break
            }
            let batch = graph.expandBatch(isLastLevel: result.focus.depthLimit == graph.depth + 1)
            judge(batch.edges)
            let settled = Set(batch.edges.filter(\.effect.nearsRecovery).map(\.from))
            checkRecovery(from: batch.expanded.filter { !settled.contains($0.id) } + batch.dropped)
            result.states = graph.stateCount
            result.cappedStates = graph.cappedCount
            result.depth = graph.depth
        }
        if result.halt == nil { checkRecovery(from: graph.waiting) }
        return result
    }

    /// Nil while the search goes on.
    private func ending(watch: Search.Watch) -> SearchResult.Ending? {
        if graph.isAtStartOfLevel {
            if let limit = result.focus.depthLimit, graph.depth >= limit { return .depthLimit(limit) }
            if let last = lastViolationDepth, graph.depth >= last + Self.levelsAfterViolation { return .afterViolation }
        }
        if let halt = watch(result) { return .halted(halt) }
        if graph.stateCount < options.stateLimit { return nil }
        return .stateLimit(options.stateLimit)
    }

    private mutating func judge(_ edges: [Graph.Edge]) {
        result.transitions += edges.count
        for edge in edges {
            result.reached.formUnion(edge.effect.tested)
            result.moveWasTaken[edge.move] = true
            for invariant in edge.effect.violatedNow where !result.refutes(.invariant(invariant)) {
                let steps = space.steps(graph.moves(to: edge.from) + [edge.move])
                note(.invariant(invariant), after: steps, violated: edge.effect.violatedSoFar)
            }
        }
    }

    private mutating func checkRecovery(from states: [Graph.Found]) {
        let faults = states.map(onThreads: options.threads) { Recovery.attempt(from: $0.state.world).faults }
        for (state, faults) in zip(states, faults) {
            for fault in faults where !result.refutes(fault.property) {
                note(
                    fault.property, after: space.steps(graph.moves(to: state.id)) + fault.steps,
                    violated: fault.violated)
            }
        }
    }

    private mutating func note(_ property: Counterexample.Property, after steps: [Step], violated: [Invariant]) {
        result.note(property, after: steps, violated: violated)
        lastViolationDepth = result.depth + 1
    }
}
