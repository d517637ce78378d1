import Cryptography
import Dispatch
import PD107
import Simulation
import Synchronization

/// A breadth-first search over steps on the real `World`, with the cheap cryptography.
///
/// Workers only compute. What they find is merged in the frontier's order, so the result is the same on any number of threads.
package struct Search {
    package struct Options: Sendable {
        package var threads: Int
        package var stateLimit: Int
        package var checksRecovery: Bool

        package init(threads: Int = 1, stateLimit: Int = 250_000, checksRecovery: Bool = true) {
            self.threads = threads
            self.stateLimit = stateLimit
            self.checksRecovery = checksRecovery
        }
    }

    /// A world holds many references, so passing one by value is costly.
    private final class Kept: Sendable {
        let world: JudgedWorld

        init(_ world: consuming JudgedWorld) { self.world = world }
    }

    private struct State: Sendable {
        let id: Int
        let kept: Kept
    }

    private struct Successor: Sendable {
        let move: Int
        /// By this step, and by any on the way here.
        let violatedNow: [Invariant]
        let violatedSoFar: Invariants
        let tested: Invariants
        let isGoal: Bool
        let fingerprint: Fingerprint
        /// Nil if the state was known already.
        let kept: Kept?
        let isWithinCaps: Bool
    }

    private static let batchSize: Int = 256
    /// A broken design has no end of ways to fail, so the search goes only this much deeper after the last new one.
    private static let levelsAfterViolation: Int = 3

    private let moves: [Move]
    private let fingerprinter: Fingerprinter
    private let options: Options
    private var result: SearchResult
    private var seen: Set<Fingerprint> = []
    /// For each state, the state and the move that first led to it.
    private var origins: [(parent: Int32, move: Int16)] = [(0, 0)]
    private var opening: [Step] = []
    private var lastViolationDepth: Int?
    /// For a search that looks for one step, rather than for violations.
    var goal: (@Sendable (StepReport) -> Bool)?
    private(set) var pathToGoal: [Step]?

    package static var environment: Environment {
        var environment = Environment()
        environment.crypto = CheapCrypto()
        return environment
    }

    package init(_ focus: Focus, options: Options = Options()) {
        moves = focus.moves
        self.options = options
        fingerprinter = Fingerprinter(focus)
        result = SearchResult(focus: focus)
    }

    /// `watch` is called between batches with the counts so far, and can halt the search.
    package mutating func run(
        from start: JudgedWorld? = nil, watch: (SearchResult) -> SearchResult.Halt? = { _ in nil }
    )
        -> SearchResult
    {
        var root = start ?? JudgedWorld(setup: result.focus.setup, environment: Self.environment)
        for action in result.focus.opening where start == nil {
            // A phone with no sensor refuses to set up biometric unlock, and is then searched from its start.
            guard let report = try? root.perform(Step(action)) else { continue }
            opening.append(report.step)
            for invariant in report.violated {
                note(.invariant(invariant), steps: opening, violated: root.monitors.violated)
            }
        }
        seen = [fingerprinter.read(root).fingerprint]
        var frontier = [State(id: 0, kept: Kept(root))]
        while !frontier.isEmpty {
            if let limit = result.focus.depthLimit, result.depth >= limit { return ended(.depthLimit(limit)) }
            if goal == nil, let last = lastViolationDepth, result.depth >= last + Self.levelsAfterViolation {
                return ended(.afterViolation)
            }
            var next: [State] = []
            // Reversed, so that each batch comes off the end and its worlds are freed.
            frontier.reverse()
            while !frontier.isEmpty {
                if let halt = watch(result) { return ended(.halted(halt)) }
                guard result.states < options.stateLimit else { return ended(.stateLimit(options.stateLimit)) }
                let batch = Array(frontier.suffix(Self.batchSize).reversed())
                frontier.removeLast(batch.count)
                next += expand(batch)
                if pathToGoal != nil { return ended(.afterViolation) }
            }
            frontier = next
            result.depth += 1
        }
        return result
    }

    private func ended(_ ending: SearchResult.Ending) -> SearchResult {
        var final = result
        final.ending = ending
        return final
    }

    private mutating func expand(_ batch: [State]) -> [State] {
        let successors = Self.map(batch, threads: options.threads) {
            [moves, fingerprinter, seen, goal, caps = result.focus.caps] state in
            moves.indices.compactMap { index -> Successor? in
                guard moves[index].applies(to: state.kept.world) else { return nil }
                var world = state.kept.world
                guard let report = try? world.perform(Step(moves[index].action)) else { return nil }
                let (fingerprint, store) = fingerprinter.read(world)
                let isNew = !seen.contains(fingerprint)
                let isWithinCaps = isNew && (goal != nil || caps.admit(world, store: store))
                return Successor(
                    move: index, violatedNow: report.violated, violatedSoFar: world.monitors.violated,
                    tested: report.tested, isGoal: goal?(report) ?? false,
                    fingerprint: fingerprint, kept: isNew ? Kept(world) : nil, isWithinCaps: isWithinCaps)
            }
        }
        var fresh: [(state: State, isWithinCaps: Bool)] = []
        for (state, found) in zip(batch, successors) {
            for successor in found {
                result.transitions += 1
                result.reached.bits |= successor.tested.bits
                var steps: [Step] { path(to: state.id) + [Step(moves[successor.move].action)] }
                if successor.isGoal, pathToGoal == nil { pathToGoal = steps }
                for invariant in successor.violatedNow where goal == nil && !isKnown(.invariant(invariant)) {
                    note(.invariant(invariant), steps: steps, violated: successor.violatedSoFar)
                }
                guard let kept = successor.kept, seen.insert(successor.fingerprint).inserted else { continue }
                fresh.append((State(id: origins.count, kept: kept), successor.isWithinCaps))
                origins.append((Int32(state.id), Int16(successor.move)))
            }
        }
        result.states = origins.count
        result.cappedStates += fresh.count { !$0.isWithinCaps }
        if options.checksRecovery, !isKnown(.recovery) {
            let failures = Self.map(fresh.map(\.state), threads: options.threads) {
                Recovery.failure(from: $0.kept.world)
            }
            for case (let found, let failure?) in zip(fresh, failures) {
                note(.recovery, steps: path(to: found.state.id) + failure.steps, violated: failure.violated)
                break
            }
        }
        let isLastLevel = result.focus.depthLimit == result.depth + 1
        // One state is enough to show that the last level was not the end.
        return Array(fresh.lazy.filter(\.isWithinCaps).map(\.state).prefix(isLastLevel ? 1 : .max))
    }

    private func isKnown(_ property: Counterexample.Property) -> Bool {
        result.counterexamples.contains { $0.property == property }
    }

    private mutating func note(_ property: Counterexample.Property, steps: [Step], violated: Invariants) {
        guard !isKnown(property) else { return }

        result.counterexamples.append(
            Counterexample(
                property: property, setup: result.focus.setup, steps: steps, violated: violated.all))
        lastViolationDepth = result.depth + 1
    }

    private func path(to id: Int) -> [Step] {
        let ancestry = sequence(first: id) { [origins] in Int(origins[$0].parent) }.prefix { $0 != 0 }
        return opening + ancestry.reversed().map { Step(moves[Int(origins[$0].move)].action) }
    }

    /// In the input's order.
    private static func map<Output: Sendable>(_ states: [State], threads: Int, _ transform: @Sendable (State) -> Output)
        -> [Output]
    {
        let next = Atomic(0)
        let outputs = Mutex<[(index: Int, output: Output)]>([])
        DispatchQueue.concurrentPerform(iterations: max(1, min(threads, states.count))) { _ in
            var own: [(index: Int, output: Output)] = []
            while case let index = next.add(1, ordering: .relaxed).oldValue, index < states.count {
                own.append((index, transform(states[index])))
            }
            outputs.withLock { $0 += own }
        }
        return outputs.withLock { $0.sorted { $0.index < $1.index }.map(\.output) }
    }
}
