import Cryptography
import PD107
import Simulation

/// One random path through the whole vocabulary, which turns toward states that no walk has seen.
struct Walk: Sendable {
    /// What the walks of one search share.
    struct Ground: Sendable {
        let start: JudgedWorld
        let focus: Focus
        let deck: Itinerary.Deck
        /// It only steers, so it may leave out what a sweep could not.
        let fingerprinter: Fingerprinter

        init(start: JudgedWorld, focus: Focus) {
            self.start = start
            self.focus = focus
            deck = Itinerary.Deck(focus)
            fingerprinter = Fingerprinter(Focus(trying: [], setup: focus.setup, clockShift: 0))
        }
    }

    /// The steps after which a property failed.
    struct Failure: Sendable {
        let property: Counterexample.Property
        let path: [Action]
    }

    /// So many steps that lead to a known state are taken back before one is kept.
    private static let mostTurnsBack: Int = 2
    /// A walk ends once so many draws in a row were impossible.
    private static let mostDraws: Int = 32
    private static let stepsBetweenRecoveries: Int = 20

    private(set) var states: Set<Fingerprint> = []
    private(set) var transitions: Int = 0
    private(set) var length: Int = 0
    private(set) var reached: Invariants = Invariants()
    private(set) var movesTaken: Set<Int> = []
    /// The first for each property.
    private(set) var failures: [Failure] = []
    private var path: [Action] = []
    private var random: RandomSource
    private let itinerary: Itinerary

    /// Takes the walk. It depends on nothing but the seed, its number and the states known before it.
    init(number: Int, on ground: Ground, known: Set<Fingerprint>) {
        random = RandomSource(seed: ground.focus.setup.seed, label: "walk \(number)")
        itinerary = Itinerary(drawnFrom: ground.deck, random: &random)
        var world = ground.start
        for action in itinerary.opening {
            guard let report = try? world.perform(Step(action)) else { continue }
            judge(report)
            path.append(action)
        }
        var reading = ground.fingerprinter.read(world)
        while length < ground.focus.depthLimit ?? 0, advance(&world, &reading, on: ground, known: known) {
            length += 1
            if length.isMultiple(of: Self.stepsBetweenRecoveries) { checkRecovery(from: world) }
        }
        if length == 0 || !length.isMultiple(of: Self.stepsBetweenRecoveries) { checkRecovery(from: world) }
    }

    /// False if no step is possible.
    private mutating func advance(
        _ world: inout JudgedWorld, _ reading: inout Fingerprinter.Reading, on ground: Ground, known: Set<Fingerprint>
    ) -> Bool {
        var turnsBack = 0
        for _ in 0..<Self.mostDraws {
            let drawn = itinerary.drawMove(random: &random) { ground.focus.moves[$0].applies(to: world) }
            guard let index = drawn else { continue }
            let move = ground.focus.moves[index]
            var next = world
            guard let report = try? next.performOrSpoil(Step(move.action)) else { continue }
            movesTaken.insert(index)
            judge(report)
            guard next.phone.lockScreen.wrongPasscodes <= Itinerary.mostWrongPasscodes else { continue }

            let nextReading = ground.fingerprinter.read(next, after: reading)
            let isNew = !known.contains(nextReading.fingerprint) && states.insert(nextReading.fingerprint).inserted
            guard isNew || turnsBack == Self.mostTurnsBack else {
                turnsBack += 1
                continue
            }
            world = next
            reading = nextReading
            path.append(move.action)
            return true
        }
        return turnsBack > 0
    }

    private mutating func judge(_ report: StepReport) {
        transitions += 1
        reached.bits |= report.tested.bits
        for invariant in report.violated { note(.invariant(invariant), after: path + [report.step.action]) }
    }

    private mutating func checkRecovery(from world: JudgedWorld) {
        if Recovery.failure(from: world) != nil { note(.recovery, after: path) }
    }

    private mutating func note(_ property: Counterexample.Property, after path: [Action]) {
        guard !failures.contains(where: { $0.property == property }) else { return }
        failures.append(Failure(property: property, path: path))
    }
}
