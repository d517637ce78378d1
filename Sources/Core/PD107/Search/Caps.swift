import AppInterface
import Backend
import Basics
import Simulation
import Text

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

    package var descriptions: [Phrase] {
        let texts: [CheckText?] = [
            .waitingEvents(count: waitingEvents), .wrongPasswords(count: wrongPasswords),
            .unreadNews(count: unreadNews),
            .failedScans(count: failures), misses.map(CheckText.misses), latches.map(CheckText.latches),
            clockShift == 0 ? nil : .clockShift(span: .duration(clockShift)),
            time.map { .waiting(span: .duration($0)) },
        ]
        return texts.compactMap(\.self).map(Phrase.check)
    }

    package func admit(_ world: JudgedWorld, read reading: Fingerprinter.Reading) -> Bool {
        let store = reading.stored.store
        let backend = world.backend
        let phone = world.phone
        let accounts = backend.embedded?.store
        let unread = store.signedInAccount.map { (accounts?.account($0.identity)?.feedPosition ?? 0) - $0.feedPosition }
        let measures: [(value: Int?, cap: Int?)] = [
            (store.queue.waiting.count, waitingEvents),
            (world.monitors.audit.unsentIDs.count, waitingEvents),
            (unread, unreadNews),
            (accounts?.throttle(Guess.password.key(for: DemoAddress.owner)).wrongCount, wrongPasswords),
            (phone.sensor.missCount, misses),
            (store.record.failureCount, failures),
            (store.record.latched.bits.nonzeroBitCount, latches),
            (abs(phone.clocks.wall - backend.time), clockShift),
            (backend.time - World.startTime, time),
        ]
        return measures.allSatisfy { $0.value ?? 0 <= $0.cap ?? .max }
    }
}
