import Cryptography
import Dispatch
import Synchronization
import UnlockCore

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
        let world: World

        init(_ world: consuming World) { self.world = world }
    }

    private struct State: Sendable {
        let id: Int
        let kept: Kept
    }

    private struct Successor: Sendable {
        let move: Int
        let report: (violated: [Invariant], tested: Invariants, isGoal: Bool)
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

    package static var workshop: Workshop {
        var workshop = Workshop()
        workshop.crypto = CheapCrypto()
        return workshop
    }

    package init(_ focus: Focus, options: Options = Options()) {
        self.init(focus, moves: focus.moves, options: options)
    }

    init(_ focus: Focus, moves: [Move], options: Options) {
        self.moves = moves
        self.options = options
        fingerprinter = Fingerprinter(moves: moves, caps: focus.caps)
        result = SearchResult(focus: focus)
    }

    /// `watch` is called between batches with the counts so far, and can halt the search.
    package mutating func run(from start: World? = nil, watch: (SearchResult) -> SearchResult.Halt? = { _ in nil })
        -> SearchResult
    {
        var root = start ?? World(setup: result.focus.setup, workshop: Self.workshop)
        for action in result.focus.opening where start == nil {
            guard let report = try? root.perform(Step(action)) else { continue }
            opening.append(report.step)
            for invariant in report.violated { note(.invariant(invariant), steps: opening) }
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
                    move: index, report: (report.violated, report.tested, goal?(report) ?? false),
                    fingerprint: fingerprint, kept: isNew ? Kept(world) : nil, isWithinCaps: isWithinCaps)
            }
        }
        var fresh: [(state: State, isWithinCaps: Bool)] = []
        for (state, found) in zip(batch, successors) {
            for successor in found {
                result.transitions += 1
                result.reached.bits |= successor.report.tested.bits
                var steps: [Step] { path(to: state.id) + [Step(moves[successor.move].action)] }
                if successor.report.isGoal, pathToGoal == nil { pathToGoal = steps }
                for invariant in successor.report.violated where goal == nil && !isKnown(.invariant(invariant)) {
                    note(.invariant(invariant), steps: steps)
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
            if let index = failures.firstIndex(where: { $0 != nil }) {
                note(.recovery, steps: path(to: fresh[index].state.id) + (failures[index] ?? []).map { Step($0) })
            }
        }
        let isLastLevel = result.focus.depthLimit == result.depth + 1
        // One state is enough to show that the last level was not the end.
        return Array(fresh.lazy.filter(\.isWithinCaps).map(\.state).prefix(isLastLevel ? 1 : .max))
    }

    static func world(after steps: [Step], setup: WorldSetup) -> World {
        var world = World(setup: setup, workshop: workshop)
        for step in steps { _ = try? world.perform(step) }
        return world
    }

    private func isKnown(_ property: Counterexample.Property) -> Bool {
        result.counterexamples.contains { $0.property == property }
    }

    private mutating func note(_ property: Counterexample.Property, steps: [Step]) {
        guard !isKnown(property) else { return }
        let world = Self.world(after: steps, setup: result.focus.setup)
        result.counterexamples.append(
            Counterexample(
                property: property, setup: result.focus.setup, steps: steps, violated: world.monitors.violated.all))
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
