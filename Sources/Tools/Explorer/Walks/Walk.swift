import Cryptography
import Judging
import Simulation

/// One random path through the whole vocabulary, which goes on for as long as it finds something new.
struct Walk: Sendable {
    /// The steps after which a property failed.
    struct Failure: Sendable {
        let property: Counterexample.Property
        let path: [Action]
    }

    /// The steps that it takes from the search's start, whatever it finds.
    private static let leastLengthFromStart: Int = 40
    /// The steps that it takes from a landmark, and after anything new.
    private static let patience: Int = 4
    /// It ends once so many draws in a row were impossible.
    private static let mostDraws: Int = 32
    /// Where a scan could open the vault, the owner tries to get in until a pair has had so many visits.
    private static let visitsWorthTrying: Int = 16
    /// The way back takes a login, which costs as much as a short walk. So most that find nothing new go without.
    private static let walksPerRecovery: Int = 8

    private(set) var passages: [Atlas.Passage] = []
    private(set) var transitions: Int = 0
    private(set) var reached: Invariants = Invariants()
    private(set) var movesTaken: Set<Int> = []
    /// The first for each property.
    private(set) var failures: [Failure] = []
    /// From the search's start.
    private var path: [Action]
    private var random: RandomSource
    private let itinerary: Itinerary

    /// Without the choices of setup, which come first.
    var length: Int { path.drop { if case .setUp = $0 { true } else { false } }.count }

    /// Takes the walk. It depends on nothing but the seed, its number, its start and the atlas.
    init(number: Int, from start: Atlas.Place, deck: Itinerary.Deck, atlas: Atlas) {
        random = RandomSource(seed: deck.focus.setup.seed, label: "walk \(number)")
        itinerary = Itinerary(drawnFrom: deck, after: start.path, random: &random)
        path = start.path
        var world = start.world
        path = follow(itinerary.opening, in: &world)
        wander(&world, for: start.path.isEmpty ? Self.leastLengthFromStart : Self.patience, in: deck.focus, atlas)
        guard number.isMultiple(of: Self.walksPerRecovery) || passages.contains(where: { $0.place != nil }) else {
            return
        }
        for fault in Recovery.attempt(from: world).faults {
            // A path that leads to no way back ends before the attempt, since each shorter one needs its own.
            note(fault.property, after: fault.property == .recovery ? path : path + fault.steps.map(\.action))
        }
    }

    private mutating func wander(_ world: inout JudgedWorld, for steps: Int, in focus: Focus, _ atlas: Atlas) {
        var stepsLeft = steps
        var notes: (any SurveyNotes)?
        var outline = focus.surveyor.outline(of: world, notes: &notes)
        var discoveries: Set<Outline> = []
        let longest = focus.depthLimit ?? 0
        while stepsLeft > 0, length < longest {
            guard takeStep(in: &world, among: focus.moves) else { return }
            stepsLeft -= 1
            let next = focus.surveyor.outline(of: world, notes: &notes)
            let familiarity = atlas.familiarity(from: outline, to: next)
            let isNew = familiarity == 0 && discoveries.insert(next).inserted
            passages.append(Atlas.Passage(from: outline, to: next, place: isNew ? Atlas.Place(world, path: path) : nil))
            outline = next
            if isNew { stepsLeft = max(stepsLeft, Self.patience) }
            guard isNew || (next.scanCouldOpen && familiarity < Self.visitsWorthTrying) else { continue }
            for detour in Itinerary.detours(from: world, scanCouldOpen: next.scanCouldOpen, surveyor: focus.surveyor) {
                var copy = world
                _ = follow(detour, in: &copy)
            }
        }
    }

    /// False if no step is possible.
    private mutating func takeStep(in world: inout JudgedWorld, among moves: [Move]) -> Bool {
        for _ in 0..<Self.mostDraws {
            let drawn = itinerary.drawMove(random: &random) { moves[$0].applies(to: world) }
            guard let index = drawn else { continue }
            var next = world
            guard let report = try? next.performOrSpoil(Step(moves[index].action)) else { continue }
            movesTaken.insert(index)
            judge(report, after: path)
            guard next.phone.lockScreen.wrongPasscodes <= Itinerary.mostWrongPasscodes else { continue }
            world = consume next
            path.append(moves[index].action)
            return true
        }
        return false
    }

    /// Takes those that are possible, and returns the whole way to where they led.
    private mutating func follow(_ actions: [Action], in world: inout JudgedWorld) -> [Action] {
        var way = path
        for action in actions {
            guard let report = try? world.perform(Step(action)) else { continue }
            judge(report, after: way)
            way.append(action)
        }
        return way
    }

    private mutating func judge(_ report: StepReport, after way: [Action]) {
        transitions += 1
        reached.formUnion(report.tested)
        for invariant in report.violated { note(.invariant(invariant), after: way + [report.step.action]) }
    }

    private mutating func note(_ property: Counterexample.Property, after way: [Action]) {
        guard !failures.contains(where: { $0.property == property }) else { return }
        failures.append(Failure(property: property, path: way))
    }
}
