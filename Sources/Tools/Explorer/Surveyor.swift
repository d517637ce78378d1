import Judging
import Simulation
import Text

/// 128 bits, so that no two worlds of a search share one by chance.
package typealias Fingerprint = SIMD2<UInt64>

/// What a surveyor worked out for one world. It spares work on the next, which is seldom stored differently.
package typealias SurveyNotes = AnyObject & Sendable

/// Tells one search what it needs to know of the app in each world.
package protocol Surveyor: Sendable {
    /// In words.
    var caps: [Phrase] { get }

    /// Names a world by its meaning: all that any later step of the focus can depend on, and no key, nonce or id.
    func fingerprint(of world: JudgedWorld, notes: inout (any SurveyNotes)?) -> Fingerprint
    /// A state past a cap is judged like any other, and not searched further.
    func isWithinCaps(_ world: JudgedWorld, notes: (any SurveyNotes)?) -> Bool

    // MARK: For walks

    func outline(of world: JudgedWorld, notes: inout (any SurveyNotes)?) -> Outline
    /// For each limit that has begun to run, the steps that lead just past it.
    func waysPastLimits(in world: JudgedWorld) -> [[Action]]
    /// The common step that one of the app's own goes with. Any other step is returned as it is.
    func counterpart(of action: Action) -> Action
}

/// A world in coarse facts, such as "offline" or "two failures counted", by which the walks tell what is new.
///
/// It only steers them, so unlike a fingerprint it may leave anything out.
package struct Outline: Sendable, Hashable {
    /// No fact has more values.
    package static let valueCount: Int = 32

    /// Nothing that is stored stands between the owner's scan and the vault. Most invariants are at stake only then.
    package var scanCouldOpen: Bool = false
    /// One value for each fact, always in the same order.
    package private(set) var facts: [UInt8] = []

    package init() { facts.reserveCapacity(80) }

    package mutating func add(_ truths: Bool...) {
        for truth in truths { facts.append(truth ? 1 : 0) }
    }

    /// Nil is a value of its own.
    package mutating func add(count: Int?) { facts.append(UInt8(count.map { min($0 + 1, Self.valueCount - 1) } ?? 0)) }
}
