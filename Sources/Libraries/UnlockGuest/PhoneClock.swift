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

    /// In milliseconds. It is negative until the first event.
    fileprivate static let wall: Atomic<Int> = Atomic(-1)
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
        let delay = seconds > 0 ? Int(min(seconds, 1e12) * 1000) : 0
        _ = PhoneSocket.shared?.call(.setTimer(id: id, after: delay))
    }

    static func set(to now: JSON?) {
        wall.store(now?["wall"]?.integer ?? -1, ordering: .relaxed)
        monotonic.store(now?["uptime"]?.integer ?? 0, ordering: .relaxed)
    }

    static func takeAction(ofTimer id: String) -> (@MainActor () -> Void)? {
        timers.withLock { $0.actions.removeValue(forKey: id) }
    }
}

// Foundation reads the time through these two, and the program's own definitions win over the C library's.
// The monotonic clock stays real, since Dispatch would hang on one that stands still.

private typealias ClockReader = @convention(c) (clockid_t, UnsafeMutablePointer<timespec>) -> Int32

/// The handle is `RTLD_NEXT`.
private let realClock: ClockReader = unsafeBitCast(
    dlsym(UnsafeMutableRawPointer(bitPattern: -1), "clock_gettime"), to: ClockReader.self)

@_cdecl("clock_gettime")
package func readClock(_ clock: clockid_t, _ time: UnsafeMutablePointer<timespec>) -> Int32 {
    let wall = PhoneClock.wall.load(ordering: .relaxed)
    guard clock == CLOCK_REALTIME, wall >= 0 else { return realClock(clock, time) }
    time.pointee = timespec(tv_sec: wall / 1000, tv_nsec: wall % 1000 * 1_000_000)
    return 0
}

@_cdecl("gettimeofday")
package func readTimeOfDay(_ time: UnsafeMutablePointer<timeval>?, _ zone: UnsafeMutableRawPointer?) -> Int32 {
    var now = timespec()
    let status = readClock(CLOCK_REALTIME, &now)
    time?.pointee = timeval(tv_sec: now.tv_sec, tv_usec: now.tv_nsec / 1000)
    return status
}
