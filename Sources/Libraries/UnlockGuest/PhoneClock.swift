import CPhoneClock
import Foundation
import GuestWire
import Synchronization
import Wire

/// The phone's time, which only steps move. `Date()` is its wall clock already.
public enum PhoneClock {
    private struct Timers {
        var count: Int = 0
        var actions: [String: @MainActor () -> Void] = [:]
    }

    private static let monotonic: Atomic<Int> = Atomic(0)
    private static let timers: Mutex<Timers> = Mutex(Timers())

    /// In place of `ProcessInfo.systemUptime`.
    public static var uptime: TimeInterval { TimeInterval(monotonic.load(ordering: .relaxed)) / 1000 }

    /// In place of `Timer`, `asyncAfter` and `Task.sleep`, which all wait in real time.
    public static func after(_ seconds: TimeInterval, do action: @escaping @MainActor () -> Void) {
        let id = timers.withLock { timers in
            timers.count += 1
            timers.actions["timer-\(timers.count)"] = action
            return "timer-\(timers.count)"
        }
        // Written so that a span that is not a number counts as none.
        let delay = if seconds > 0 { Int(min(seconds, 1e12) * 1000) } else { 0 }
        _ = PhoneSocket.shared?.call(.setTimer(id: id, after: delay))
    }

    static func set(to now: JSON?) {
        phone_clock_set(Int64(now?["wall"]?.integer ?? 0))
        monotonic.store(now?["uptime"]?.integer ?? 0, ordering: .relaxed)
    }

    static func takeAction(ofTimer id: String) -> (@MainActor () -> Void)? {
        timers.withLock { $0.actions.removeValue(forKey: id) }
    }
}
