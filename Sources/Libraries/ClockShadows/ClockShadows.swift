// A module's own declarations win over those that it imports. So the toolset and the plugin compile this file into each
// of a team's modules, where it makes the usual clocks follow the phone of a test that runs alone.
//
// Each is public, since a public function may name it in a default argument.

import Foundation
import PhoneClocks

private nonisolated let unlocksimIsTestCode: Bool = #fileID.prefix { $0 != "/" }.hasSuffix("Tests")
private nonisolated var unlocksimClocks: Clocks { Clocks(isTestCode: unlocksimIsTestCode) }

// MARK: Foundation

nonisolated extension Date {
    public init() { self = unlocksimClocks.date }

    public init(timeIntervalSinceNow interval: TimeInterval) { self = unlocksimClocks.date + interval }

    public static var now: Date { unlocksimClocks.date }
    public static var timeIntervalSinceReferenceDate: TimeInterval {
        unlocksimClocks.date.timeIntervalSinceReferenceDate
    }

    /// A static member hides the instance's of the same name, so that one is declared again.
    public var timeIntervalSinceReferenceDate: TimeInterval {
        timeIntervalSince(Date(timeIntervalSinceReferenceDate: 0))
    }
    public var timeIntervalSinceNow: TimeInterval { timeIntervalSince(unlocksimClocks.date) }
}

nonisolated extension ProcessInfo {
    public var systemUptime: TimeInterval { unlocksimClocks.uptime }
}

nonisolated extension Timer {
    /// A guest needs this one too, since Linux's own makes a timer that fires at once.
    @preconcurrency
    public convenience init(timeInterval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void) {
        self.init(fire: unlocksimClocks.date + timeInterval, interval: timeInterval, repeats: repeats, block: block)
    }

    @discardableResult @preconcurrency
    public static func scheduledTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Timer) -> Void
    ) -> Timer {
        let timer = Timer(timeInterval: interval, repeats: repeats, block: block)
        unlocksimClocks.add(timer, to: .current, forMode: .default)
        return timer
    }
}

nonisolated extension RunLoop {
    public func add(_ timer: Timer, forMode mode: RunLoop.Mode) { unlocksimClocks.add(timer, to: self, forMode: mode) }

    public func run(until date: Date) { unlocksimClocks.run(self, until: date) }

    @discardableResult
    public func run(mode: RunLoop.Mode, before date: Date) -> Bool {
        unlocksimClocks.run(self, mode: mode, before: date)
    }
}

// MARK: Dispatch

nonisolated extension DispatchTime {
    public static func now() -> DispatchTime { unlocksimClocks.dispatchTime }
}

nonisolated extension DispatchWallTime {
    public static func now() -> DispatchWallTime { unlocksimClocks.wallTime }
}

nonisolated extension DispatchQueue {
    public func asyncAfter(deadline: DispatchTime, execute work: DispatchWorkItem) {
        unlocksimClocks.run(work, on: self, at: deadline)
    }

    @preconcurrency
    public func asyncAfter(
        deadline: DispatchTime, qos: DispatchQoS = .unspecified, flags: DispatchWorkItemFlags = [],
        execute work: @escaping @Sendable @convention(block) () -> Void
    ) {
        unlocksimClocks.run(DispatchWorkItem(qos: qos, flags: flags, block: work), on: self, at: deadline)
    }
}

nonisolated extension DispatchSemaphore {
    public func wait(timeout: DispatchTime) -> DispatchTimeoutResult { unlocksimClocks.wait(for: self, until: timeout) }
}

nonisolated extension DispatchGroup {
    public func wait(timeout: DispatchTime) -> DispatchTimeoutResult { unlocksimClocks.wait(for: self, until: timeout) }
}

nonisolated extension DispatchSource {
    public static func makeTimerSource(flags: TimerFlags = [], queue: DispatchQueue? = nil) -> any DispatchSourceTimer {
        unlocksimClocks.makeTimerSource(flags: flags, queue: queue)
    }
}

// MARK: Swift's clocks and tasks

public typealias ContinuousClock = FollowingClock
public typealias SuspendingClock = FollowingClock

nonisolated extension FollowingClock {
    public init() { self.init(isTestCode: unlocksimIsTestCode) }

    public var now: Instant { reading }

    public static var now: Instant { FollowingClock().reading }
    public static var continuous: FollowingClock { FollowingClock() }
    public static var suspending: FollowingClock { FollowingClock() }
}

nonisolated extension FollowingClock.Instant {
    public static var now: Self { FollowingClock().reading }

    // An operator is found only in a module that the file imports, so these are here.
    public static func + (instant: Self, span: Duration) -> Self { instant.advanced(by: span) }
    public static func - (instant: Self, span: Duration) -> Self { instant.advanced(by: .zero - span) }
    public static func - (later: Self, earlier: Self) -> Duration { earlier.duration(to: later) }
    public static func += (instant: inout Self, span: Duration) { instant = instant + span }
}

nonisolated extension Task where Success == Never, Failure == Never {
    public nonisolated(nonsending) static func sleep(nanoseconds: UInt64) async throws {
        try await unlocksimClocks.sleep(for: .nanoseconds(nanoseconds))
    }

    public nonisolated(nonsending) static func sleep(
        for span: Duration, tolerance: Duration? = nil, clock: FollowingClock = FollowingClock()
    ) async throws {
        try await clock.sleep(for: span)
    }

    public nonisolated(nonsending) static func sleep(
        until deadline: FollowingClock.Instant, tolerance: Duration? = nil, clock: FollowingClock = FollowingClock()
    ) async throws {
        try await clock.sleep(until: deadline)
    }
}

// MARK: The C library

// swift-format-ignore: AlwaysUseLowerCamelCase
@discardableResult
public nonisolated func clock_gettime(_ clock: clockid_t, _ time: UnsafeMutablePointer<timespec>) -> Int32 {
    unlocksimClocks.noteUse(of: "clock_gettime")
    return Glibc.clock_gettime(clock, time)
}
