import CPhoneClock
import Foundation
import GuestWire
import Wire

/// The phone's time, which only steps move. Every clock and every timer of a guest's process follows it.
public enum PhoneClock {
    /// No step reaches this far, in milliseconds of uptime.
    private static let never: Int64 = 100 * 365 * 86_400_000
    /// The process's uptime is this far ahead of the phone's, since Dispatch takes a time of zero for no time at all.
    private static let headStart: Int64 = 1000

    /// The seconds since the phone started.
    public static var uptime: TimeInterval { ProcessInfo.processInfo.systemUptime - TimeInterval(headStart) / 1000 }

    /// It waits for at least a millisecond, and so for a step that lets time pass.
    public static func after(_ seconds: TimeInterval, do action: @escaping @MainActor () -> Void) {
        // Written so that a span that is not a number counts as the least.
        let delay = if seconds > 0.001 { min(seconds, 1e9) } else { 0.001 }
        DispatchQueue.main.asyncAfter(deadline: .now() + delay, execute: action)
    }

    /// Dispatch's first worker starts a timer that ticks every second, and would wake the guest for each second of a
    /// month. So that worker is started in a future which never comes.
    static func start() {
        phone_clock_set(0, never)
        let started = DispatchSemaphore(value: 0)
        DispatchQueue.global().async { started.signal() }
        started.wait()
        phone_clock_set(0, headStart)
    }

    static func set(to now: JSON?) {
        phone_clock_set(Int64(now?["wall"]?.integer ?? 0), Int64(now?["uptime"]?.integer ?? 0) + headStart)
    }

    /// False if none is due.
    static func endDueWait() -> Bool { phone_clock_end_due_wait() }

    /// The uptime at which the guest next has something to do.
    static var nextDue: Int? {
        let due = phone_clock_next_due()
        guard (0..<never).contains(due) else { return nil }
        return Int(due - headStart)
    }
}
