import Basics
import Explorer
import Judging
import Simulation

/// Every sequence of one attacker's steps, the shortest first, within a cap on the steps that are tried.
struct Sequences {
    /// Two trials with one name go on alike.
    private enum Name: Hashable {
        /// With the state that a jailbreak's copy was taken of, which a fingerprint leaves out.
        case state(Fingerprint, copied: Fingerprint?)
        /// Where the app's states cannot be told apart, each screen is taken only once.
        case screen([String])
    }

    struct Edge: Sendable {
        let from: Trial
        let action: Action
        fileprivate let copied: Fingerprint?
    }

    /// The length up to which every sequence has been tried.
    private(set) var depth: Int = 0

    private let attacker: Attacker
    private let surveyor: (any Surveyor)?
    private var stepsLeft: Int
    private var known: Set<Name> = []
    /// Last first.
    private var level: [Edge] = []
    private var nextLevel: [Edge] = []

    init(from start: Trial, as attacker: Attacker, stepLimit: Int) {
        self.attacker = attacker
        stepsLeft = stepLimit
        let design = start.world.design as? any Searchable
        surveyor = design?.surveyor(trying: attacker.moves, setup: start.world.setup, clockShift: .days(1))
        _ = admit(start, copied: nil)
        level = nextLevel.reversed()
        nextLevel = []
    }

    var stateCount: Int { known.count }

    /// Empty once the search is over.
    mutating func nextEdges(_ count: Int) -> [Edge] {
        let edges = Array(level.suffix(min(count, stepsLeft)).reversed())
        level.removeLast(edges.count)
        stepsLeft -= edges.count
        return edges
    }

    /// Takes in where those edges led, and returns the trials that reached something new.
    mutating func admit(_ trials: [Trial], along edges: [Edge]) -> [Trial] {
        let fresh = zip(trials, edges).filter { trial, edge in
            let copied =
                edge.action == .fault(.copyEverything) ? fingerprint(of: trial) : edge.copied
            return admit(trial, copied: copied)
        }
        if level.isEmpty {
            depth += 1
            level = nextLevel.reversed()
            nextLevel = []
        }
        return fresh.map(\.0)
    }

    private mutating func admit(_ trial: Trial, copied: Fingerprint?) -> Bool {
        let name = fingerprint(of: trial).map { Name.state($0, copied: copied) }
        guard known.insert(name ?? .screen(Array(trial.world.screen.texts.dropFirst()))).inserted else { return false }
        // More than the cap will never be tried, and each holds a world.
        guard !trial.isOver, nextLevel.count <= stepsLeft else { return true }
        let start = trial.forked
        nextLevel += actions(in: trial).map { Edge(from: start, action: $0, copied: copied) }
        return true
    }

    private func actions(in trial: Trial) -> [Action] {
        guard surveyor == nil else { return (attacker.moves + trial.offeredActions).uniqued.filter(trial.can) }
        guard trial.simulation.appIsInFront else { return [.app(.open)] }
        return trial.isAtPrompt ? attacker.answers.filter(trial.can) : trial.offeredActions
    }

    private func fingerprint(of trial: Trial) -> Fingerprint? {
        var notes: (any SurveyNotes)?
        return surveyor?.fingerprint(of: trial.world, notes: &notes)
    }
}
