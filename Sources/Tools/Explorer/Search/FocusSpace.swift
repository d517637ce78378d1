import PD107
import Simulation

/// The worlds that one focus's moves reach, named by their fingerprints.
struct FocusSpace<Effect: Sendable>: StateSpace {
    /// A world holds many references, so passing one by value is costly.
    final class State: Sendable {
        let world: JudgedWorld
        let reading: Fingerprinter.Reading

        init(_ world: consuming JudgedWorld, reading: Fingerprinter.Reading) {
            self.world = world
            self.reading = reading
        }
    }

    /// Keeps what the search wants to know of one move, given the worlds before and after it.
    typealias Summary = @Sendable (_ move: Int, StepReport, _ before: JudgedWorld, _ after: JudgedWorld) -> Effect

    private let moves: [Move]
    private let caps: Caps?
    private let fingerprinter: Fingerprinter
    private let summarize: Summary

    init(_ focus: Focus, isCapped: Bool, summarize: @escaping Summary) {
        moves = focus.moves
        caps = isCapped ? focus.caps : nil
        fingerprinter = Fingerprinter(focus)
        self.summarize = summarize
    }

    func steps(_ indices: [Int]) -> [Step] { indices.map { Step(moves[$0].action) } }

    func state(of world: JudgedWorld) -> State { State(world, reading: fingerprinter.read(world)) }

    func name(of state: State) -> Fingerprint { state.reading.fingerprint }

    func arrivals(from state: State, known: Set<Fingerprint>) -> [Arrival<Self>] {
        // Several moves often lead to one new state, which is kept only once.
        var found: [Fingerprint] = []
        return moves.indices.compactMap { index in
            guard moves[index].applies(to: state.world) else { return nil }
            var world = state.world
            // A shortcut that is refused midway is no move from here.
            guard let report = try? world.performOrSpoil(Step(moves[index].action)) else { return nil }
            let effect = summarize(index, report, state.world, world)
            let reading = fingerprinter.read(world, after: state.reading)
            let isNew = !known.contains(reading.fingerprint) && !found.contains(reading.fingerprint)
            if isNew { found.append(reading.fingerprint) }
            let isWithinCaps = isNew && caps?.admit(world, read: reading) != false
            return Arrival(
                move: index, effect: effect, name: reading.fingerprint,
                state: isNew ? State(world, reading: reading) : nil, isWithinCaps: isWithinCaps)
        }
    }
}
