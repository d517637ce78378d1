import Judging
import Simulation

/// The worlds that one focus's moves reach, named by their fingerprints.
struct FocusSpace<Effect: Sendable>: StateSpace {
    /// A world holds many references, so passing one by value is costly.
    final class State: Sendable {
        let world: JudgedWorld
        let fingerprint: Fingerprint
        let notes: (any SurveyNotes)?

        init(_ world: consuming JudgedWorld, fingerprint: Fingerprint, notes: (any SurveyNotes)?) {
            self.world = world
            self.fingerprint = fingerprint
            self.notes = notes
        }
    }

    /// Keeps what the search wants to know of one move, given the worlds before and after it.
    typealias Summary = @Sendable (_ move: Int, StepReport, _ before: JudgedWorld, _ after: JudgedWorld) -> Effect

    private let moves: [Move]
    private let isCapped: Bool
    private let surveyor: any Surveyor
    private let summarize: Summary

    init(_ focus: Focus, isCapped: Bool, summarize: @escaping Summary) {
        moves = focus.moves
        self.isCapped = isCapped
        surveyor = focus.surveyor
        self.summarize = summarize
    }

    func steps(_ indices: [Int]) -> [Step] { indices.map { Step(moves[$0].action) } }

    func state(of world: JudgedWorld) -> State {
        var notes: (any SurveyNotes)?
        let fingerprint = surveyor.fingerprint(of: world, notes: &notes)
        return State(world, fingerprint: fingerprint, notes: notes)
    }

    func name(of state: State) -> Fingerprint { state.fingerprint }

    func arrivals(from state: State, known: Set<Fingerprint>) -> [Arrival<Self>] {
        // Several moves often lead to one new state, which is kept only once.
        var found: [Fingerprint] = []
        return moves.indices.compactMap { index in
            guard moves[index].applies(to: state.world) else { return nil }
            var world = state.world
            // A shortcut that is refused midway is no move from here.
            guard let report = try? world.performOrSpoil(Step(moves[index].action)) else { return nil }
            let effect = summarize(index, report, state.world, world)
            var notes = state.notes
            let name = surveyor.fingerprint(of: world, notes: &notes)
            guard !known.contains(name), !found.contains(name) else {
                return Arrival(move: index, effect: effect, name: name, state: nil, isWithinCaps: false)
            }
            found.append(name)
            let isWithinCaps = !isCapped || surveyor.isWithinCaps(world, notes: notes)
            return Arrival(
                move: index, effect: effect, name: name, state: State(world, fingerprint: name, notes: notes),
                isWithinCaps: isWithinCaps)
        }
    }
}
