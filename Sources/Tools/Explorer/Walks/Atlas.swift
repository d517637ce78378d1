import Judging
import Simulation

/// How often the walks have come upon each pair of facts, and where they first did.
///
/// Whole states are too many for any to count as known. Pairs are few enough to be used up, and a flaw between two
/// focuses shows as a rare one: three failures that the monitor saw, say, and none that the app counted.
struct Atlas: Sendable {
    /// A world, and the way to it from the search's start.
    final class Place: Sendable {
        let world: JudgedWorld
        let path: [Action]

        init(_ world: consuming JudgedWorld, path: [Action]) {
            self.world = world
            self.path = path
        }
    }

    /// One step of a walk.
    struct Passage: Sendable {
        let from: Outline
        let to: Outline
        /// Kept only if the walk found a pair there that was new to it.
        let place: Place?
    }

    /// Where some pairs were first seen.
    private struct Landmark {
        let place: Place
        let pairs: [Int]
        /// What a walk that sets out from here counts for, beside one that passes.
        let departureWeight: Int
        var departures: Int = 0
    }

    /// Each pair is counted twice over: where a scan could open the vault, and elsewhere.
    private var visits: [Int32]
    private var landmarks: [Landmark] = []

    init(factCount: Int) {
        let side = factCount * Outline.valueCount
        visits = Array(repeating: 0, count: 2 * side * side)
    }

    /// The visits to the rarest pair that this step brings about. It is 0 for a new one.
    func familiarity(from before: Outline, to after: Outline) -> Int {
        var fewest = Int32.max
        Self.forEachPair(from: before, to: after) { fewest = min(fewest, visits[$0]) }
        return Int(fewest)
    }

    mutating func add(_ passage: Passage) {
        var new: [Int] = []
        Self.forEachPair(from: passage.from, to: passage.to) { pair in
            if visits[pair] == 0 { new.append(pair) }
            visits[pair] += 1
        }
        guard let place = passage.place, !new.isEmpty else { return }
        landmarks.append(Landmark(place: place, pairs: new, departureWeight: passage.to.scanCouldOpen ? 8 : 16))
    }

    /// The landmarks that have had the least attention. A long way to one counts against it, since it gathers faults
    /// that have nothing to do with its pairs.
    mutating func takeStarts(_ count: Int) -> [Place] {
        let attention = landmarks.map { landmark in
            let fewestVisits = landmark.pairs.reduce(Int32.max) { min($0, visits[$1]) }
            return Int(fewestVisits) + landmark.departures * landmark.departureWeight + landmark.place.path.count
        }
        let chosen = landmarks.indices.sorted { (attention[$0], $0) < (attention[$1], $1) }.prefix(count)
        for index in chosen { landmarks[index].departures += 1 }
        return chosen.map { landmarks[$0].place }
    }

    /// The place in `visits` of each pair that holds after the step, and did not before.
    private static func forEachPair(from before: Outline, to after: Outline, _ body: (Int) -> Void) {
        let facts = after.facts
        let side = facts.count * Outline.valueCount
        let half = if after.scanCouldOpen { side * side } else { 0 }
        let allAreNew = before.scanCouldOpen != after.scanCouldOpen
        for changed in facts.indices where allAreNew || before.facts[changed] != facts[changed] {
            let one = changed * Outline.valueCount + Int(facts[changed])
            for fact in facts.indices {
                let other = fact * Outline.valueCount + Int(facts[fact])
                body(half + min(one, other) * side + max(one, other))
            }
        }
    }
}
