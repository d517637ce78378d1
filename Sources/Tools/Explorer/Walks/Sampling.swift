import Judging
import Simulation

/// The `walks` focus: many walks, a round at a time, with each finding cut down to the steps that matter.
///
/// A walk knows only what earlier rounds found, so the result is the same on any number of threads.
struct Sampling {
    private static let walksInRound: Int = 64
    /// The others set out from a landmark.
    private static let fewestFromStart: Int = 4

    private let start: Atlas.Place
    private let deck: Itinerary.Deck
    private let options: Search.Options
    private var result: SearchResult
    private var atlas: Atlas
    private var outlines: Set<Outline>

    init(from world: JudgedWorld, options: Search.Options, result: SearchResult) {
        var notes: (any SurveyNotes)?
        let outline = result.focus.surveyor.outline(of: world, notes: &notes)
        start = Atlas.Place(world, path: [])
        deck = Itinerary.Deck(result.focus)
        self.options = options
        self.result = result
        atlas = Atlas(factCount: outline.facts.count)
        outlines = [outline]
    }

    mutating func run(watch: Search.Watch) -> SearchResult {
        result.ending = .sampled(walks: options.walks)
        for first in stride(from: 0, to: options.walks, by: Self.walksInRound) {
            if let halt = watch(result) {
                result.ending = .halted(halt)
                break
            }
            let walks = takeRound(first..<min(first + Self.walksInRound, options.walks))
            for walk in walks { count(walk) }
            let shortestFirst = walks.flatMap(\.failures).sorted { $0.path.count < $1.path.count }
            for failure in shortestFirst where !result.refutes(failure.property) { report(failure) }
        }
        return result
    }

    private mutating func takeRound(_ numbers: Range<Int>) -> [Walk] {
        let landmarks = atlas.takeStarts(max(0, numbers.count - Self.fewestFromStart))
        let starts = landmarks + Array(repeating: start, count: numbers.count - landmarks.count)
        return Array(zip(numbers, starts)).map(onThreads: options.threads) { [deck, atlas] number, start in
            Walk(number: number, from: start, deck: deck, atlas: atlas)
        }
    }

    private mutating func count(_ walk: Walk) {
        for passage in walk.passages {
            atlas.add(passage)
            outlines.insert(passage.to)
        }
        result.states = outlines.count
        result.transitions += walk.transitions
        result.depth = max(result.depth, walk.length)
        result.reached.formUnion(walk.reached)
        for move in walk.movesTaken { result.moveWasTaken[move] = true }
    }

    private mutating func report(_ failure: Walk.Failure) {
        let start = start.world
        let cutter = Cutter<[Action]>(threads: options.threads) {
            Retracing(from: start, along: $0, until: failure.property).failingPath
        }
        let plain = plainer(cutter.cut(failure.path).plan, failing: failure.property)
        let retracing = Retracing(from: start, along: cutter.cut(plain).plan, until: failure.property)
        result.note(failure.property, after: retracing.steps, violated: retracing.violated, setup: retracing.setup)
    }

    /// A change of time zone that only takes the app out of the front would mislead the reader.
    private func plainer(_ path: [Action], failing property: Counterexample.Property) -> [Action] {
        var path = path
        for index in path.indices where !Itinerary.plainest.contains(path[index]) {
            let candidates = Itinerary.plainest.map { path[..<index] + [$0] + path[(index + 1)...] }.map(Array.init)
            let failing = candidates.first {
                Retracing(from: start.world, along: $0, until: property).failingPath != nil
            }
            path = failing ?? path
        }
        return path
    }
}

/// A path taken again, without the steps that have become impossible, until a property fails.
private struct Retracing {
    /// Nil if the property held.
    private(set) var failingPath: [Action]?
    /// As a scenario tells it: without the choices of setup, and with the way back if that is what failed.
    private(set) var steps: [Step] = []
    private(set) var violated: [Invariant] = []
    private(set) var setup: RunSetup

    init(from start: JudgedWorld, along path: [Action], until property: Counterexample.Property) {
        var world = start
        var taken: [Action] = []
        setup = start.setup
        for action in path {
            guard let report = try? world.perform(Step(action)) else { continue }
            taken.append(action)
            if case .setUp = action { setup = world.setup } else { steps.append(report.step) }
            violated = world.violated
            guard case .invariant(let invariant) = property, report.violated.contains(invariant) else { continue }
            failingPath = taken
            return
        }
        // Leaving out a right passcode must not turn the finding into that of a disabled phone.
        let limit = max(Itinerary.mostWrongPasscodes, start.phone.lockScreen.wrongPasscodes)
        guard property == .recovery, world.phone.lockScreen.wrongPasscodes <= limit else { return }
        let attempt = Recovery.attempt(from: world)
        guard !attempt.openedVault else { return }
        failingPath = taken
        steps += attempt.steps
        violated = attempt.violated
    }
}
