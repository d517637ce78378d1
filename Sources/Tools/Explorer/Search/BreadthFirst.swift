import Synchronization

/// States, and numbered moves between them.
protocol StateSpace: Sendable {
    associatedtype State: Sendable
    /// Two states with one name are the same.
    associatedtype Name: Hashable, Sendable
    /// What a move did, beside leading to a state.
    associatedtype Effect: Sendable

    func name(of state: State) -> Name
    /// In the order of the moves.
    func arrivals(from state: State, known: Set<Name>) -> [Arrival<Self>]
}

/// Where one move led.
struct Arrival<Space: StateSpace>: Sendable {
    let move: Int
    let effect: Space.Effect
    let name: Space.Name
    /// Nil if it was known already.
    let state: Space.State?
    /// False for a state that is counted, and not searched further.
    let isWithinCaps: Bool
}

/// A breadth-first walk through any state space, one batch of states at a time.
///
/// Workers only compute. What they find is merged in the frontier's order, so the result is the same on any number of threads.
struct BreadthFirst<Space: StateSpace> {
    /// One move that was tried from a state.
    struct Edge {
        let from: Int
        let move: Int
        let effect: Space.Effect
    }

    /// A state, numbered in the order of discovery.
    struct Found: Sendable {
        let id: Int
        let state: Space.State
    }

    private static var batchSize: Int { 256 }

    /// The levels that are finished.
    private(set) var depth: Int = 0
    private(set) var isAtStartOfLevel: Bool = true
    private(set) var cappedCount: Int = 0
    private let space: Space
    private let threads: Int
    private var known: Set<Space.Name>
    /// For each state, the state and the move that first led to it.
    private var origins: [(parent: Int32, move: Int16)] = [(0, 0)]
    /// Last first, so that each batch comes off the end and its states are freed.
    private var frontier: [Found]
    private var nextLevel: [Found] = []
    /// The last batch. The workers of the next let go of it, since freeing worlds here would keep them waiting.
    private var spent: [Found] = []

    init(_ space: Space, from root: Space.State, threads: Int) {
        self.space = space
        self.threads = threads
        known = [space.name(of: root)]
        frontier = [Found(id: 0, state: root)]
    }

    var stateCount: Int { origins.count }
    var isExhausted: Bool { frontier.isEmpty }

    /// The moves of a shortest way from the root.
    func moves(to id: Int) -> [Int] {
        let ancestry = sequence(first: id) { [origins] in Int(origins[$0].parent) }.prefix { $0 != 0 }
        return ancestry.reversed().map { Int(origins[$0].move) }
    }

    /// The states that wait for their moves to be tried.
    var waiting: [Found] { frontier.reversed() + nextLevel }

    /// Returns every move that it tried, the states that it tried them from, and the new states that it will not go on from.
    ///
    /// On the last level that will be searched it keeps few states, since one shows that the level was not the end.
    mutating func expandBatch(isLastLevel: Bool = false) -> (edges: [Edge], expanded: [Found], dropped: [Found]) {
        let batch = Array(frontier.suffix(Self.batchSize).reversed())
        frontier.removeLast(batch.count)
        let leftovers = Mutex(spent)
        spent = batch
        let arrivals = batch.map(onThreads: threads) { [space, known] found in
            _ = leftovers.withLock { $0.popLast() }
            return space.arrivals(from: found.state, known: known)
        }

        var edges: [Edge] = []
        var dropped: [Found] = []
        for (origin, arrivals) in zip(batch, arrivals) {
            for arrival in arrivals {
                edges.append(Edge(from: origin.id, move: arrival.move, effect: arrival.effect))
                guard let state = arrival.state, known.insert(arrival.name).inserted else { continue }
                let found = Found(id: origins.count, state: state)
                origins.append((Int32(origin.id), Int16(arrival.move)))
                if !arrival.isWithinCaps { cappedCount += 1 }
                if arrival.isWithinCaps, !isLastLevel || nextLevel.isEmpty {
                    nextLevel.append(found)
                } else {
                    dropped.append(found)
                }
            }
        }
        isAtStartOfLevel = frontier.isEmpty
        if isAtStartOfLevel { startNextLevel() }
        return (edges, batch, dropped)
    }

    private mutating func startNextLevel() {
        frontier = nextLevel.reversed()
        nextLevel = []
        depth += 1
    }
}
