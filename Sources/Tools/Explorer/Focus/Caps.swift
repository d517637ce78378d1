import Backend
import Basics
import Text
import UnlockCore
import VaultApp

/// Bounds on what grows without end. A state past one is judged like any other, and not searched further.
package struct Caps: Sendable {
    var waitingEvents: Int = 2
    var wrongPasswords: Int = 1
    var unreadNews: Int = 1
    var failures: Int = 6
    /// The sensor's own count, where it is beside the point.
    var misses: Int?
    var clockShift: Milliseconds = 0
    /// Not endless, but each latch doubles the states.
    var latches: Int?
    /// From the start. Where a long limit counts every millisecond, short waits would add up to no end of states.
    var time: Milliseconds?

    package var descriptions: [String] {
        let counts: [(limit: Int?, one: String, many: String)] = [
            (waitingEvents, "waiting audit event", "waiting audit events"),
            (wrongPasswords, "wrong password in a row", "wrong passwords in a row"),
            (unreadNews, "unread security event", "unread security events"),
            (failures, "failed scan in a row", "failed scans in a row"),
            (misses, "sensor miss in a row", "sensor misses in a row"),
            (latches, "reason latched at once", "reasons latched at once"),
        ]
        return counts.compactMap { limit, one, many in limit.map { "\($0) \($0 == 1 ? one : many)" } }
            + (clockShift == 0 ? [] : ["a clock \(Span.text(clockShift)) off"])
            + (time.map { ["\(Span.text($0)) of waiting"] } ?? [])
    }

    package func admit(_ world: World, store: AppStore) -> Bool {
        let identity = DemoAccount.owner.identity
        let backend = world.surroundings.web.backend?.store
        let unread =
            store.signedInAccount.map { (backend?.account($0.identity)?.feedPosition ?? 0) - $0.feedPosition } ?? 0
        return max(store.queue.waiting.count, world.monitors.audit.unsentIDs.count) <= waitingEvents
            && unread <= unreadNews
            && backend?.throttle(Guess.password.key(for: identity)).wrongCount ?? 0 <= wrongPasswords
            && world.phone.sensor.missCount <= misses ?? .max && store.record.failureCount <= failures
            && store.record.latched.bits.nonzeroBitCount <= latches ?? .max
            && abs(world.phone.clocks.wall - world.surroundings.web.time) <= clockShift
            && world.surroundings.web.time - World.startTime <= time ?? .max
    }
}
