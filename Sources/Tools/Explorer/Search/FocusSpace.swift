import PD107
import Simulation

/// The worlds that one focus's moves reach, named by their fingerprints.
struct FocusSpace<Effect: Sendable>: StateSpace {
    /// A world holds many references, so passing one by value is costly.
    final class State: Sendable {
        let world: JudgedWorld

        init(_ world: consuming JudgedWorld) { self.world = world }
    }

    private let moves: [Move]
    private let caps: Caps?
    private let fingerprinter: Fingerprinter
    private let summarize: @Sendable (StepReport, JudgedWorld) -> Effect

    /// `summarize` keeps what the search wants to know of a step, given the world after it.
    init(_ focus: Focus, isCapped: Bool, summarize: @escaping @Sendable (StepReport, JudgedWorld) -> Effect) {
        moves = focus.moves
        caps = isCapped ? focus.caps : nil
        fingerprinter = Fingerprinter(focus)
        self.summarize = summarize
    }

    func steps(_ indices: [Int]) -> [Step] { indices.map { Step(moves[$0].action) } }

    func name(of state: State) -> Fingerprint { fingerprinter.read(state.world).fingerprint }

    func arrivals(from state: State, known: Set<Fingerprint>) -> [Arrival<Self>] {
        moves.indices.compactMap { index in
            guard moves[index].applies(to: state.world) else { return nil }
            var world = state.world
            // A shortcut that is refused midway is no move from here.
            guard let report = try? world.perform(Step(moves[index].action)) else { return nil }
            let effect = summarize(report, world)
            let (fingerprint, store) = fingerprinter.read(world)
            let isNew = !known.contains(fingerprint)
            let isWithinCaps = isNew && caps?.admit(world, store: store) != false
            return Arrival(
                move: index, effect: effect, name: fingerprint, state: isNew ? State(world) : nil,
                isWithinCaps: isWithinCaps)
        }
    }
}
