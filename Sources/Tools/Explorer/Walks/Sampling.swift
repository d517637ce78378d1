import PD107
import Simulation

/// The `walks` focus: many walks, a round at a time, with each finding cut down to the steps that matter.
///
/// A walk knows only the states of earlier rounds, so the result is the same on any number of threads.
struct Sampling {
    private static let walksInRound: Int = 64

    private let ground: Walk.Ground
    private let options: Search.Options
    private var result: SearchResult
    private var known: Set<Fingerprint>

    init(from start: JudgedWorld, options: Search.Options, result: SearchResult) {
        ground = Walk.Ground(start: start, focus: result.focus)
        self.options = options
        self.result = result
        known = [ground.fingerprinter.read(start).fingerprint]
    }

    mutating func run(watch: Search.Watch) -> SearchResult {
        result.ending = .sampled(walks: options.walks)
        for first in stride(from: 0, to: options.walks, by: Self.walksInRound) {
            if let halt = watch(result) {
                result.ending = .halted(halt)
                break
            }
            let numbers = Array(first..<min(first + Self.walksInRound, options.walks))
            let walks = numbers.map(onThreads: options.threads) { [ground, known] in
                Walk(number: $0, on: ground, known: known)
            }
            for walk in walks { count(walk) }
            let shortestFirst = walks.flatMap(\.failures).sorted { $0.path.count < $1.path.count }
            for failure in shortestFirst where !result.refutes(failure.property) { report(failure) }
        }
        return result
    }

    private mutating func count(_ walk: Walk) {
        known.formUnion(walk.states)
        result.states = known.count
        result.transitions += walk.transitions
        result.depth = max(result.depth, walk.length)
        result.reached.bits |= walk.reached.bits
        for move in walk.movesTaken { result.moveWasTaken[move] = true }
    }

    private mutating func report(_ failure: Walk.Failure) {
        let start = ground.start
        let cutter = Cutter<[Action]>(threads: options.threads) {
            Retracing(from: start, along: $0, until: failure.property).failingPath
        }
        let retracing = Retracing(from: start, along: cutter.cut(failure.path).plan, until: failure.property)
        result.note(failure.property, after: retracing.steps, violated: retracing.violated, setup: retracing.setup)
    }
}

/// A path taken again, without the steps that have become impossible, until a property fails.
private struct Retracing {
    /// Nil if the property held.
    private(set) var failingPath: [Action]?
    /// As a scenario tells it: without the choices of setup, and with the way back if that is what failed.
    private(set) var steps: [Step] = []
    private(set) var violated: Invariants = Invariants()
    private(set) var setup: RunSetup

    init(from start: JudgedWorld, along path: [Action], until property: Counterexample.Property) {
        var world = start
        var taken: [Action] = []
        setup = start.setup
        for action in path {
            guard let report = try? world.perform(Step(action)) else { continue }
            taken.append(action)
            if case .setUp = action { setup = world.setup } else { steps.append(report.step) }
            violated = world.monitors.violated
            guard case .invariant(let invariant) = property, report.violated.contains(invariant) else { continue }
            failingPath = taken
            return
        }
        // Leaving out a right passcode must not turn the finding into that of a disabled phone.
        let limit = max(Itinerary.mostWrongPasscodes, start.phone.lockScreen.wrongPasscodes)
        guard property == .recovery, world.phone.lockScreen.wrongPasscodes <= limit,
            let failure = Recovery.failure(from: world)
        else { return }
        failingPath = taken
        steps += failure.steps
        violated = failure.violated
    }
}
