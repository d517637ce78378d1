// A module's own declarations win over those that it imports. So the toolset and the plugin compile this file into each
// of a team's modules, where it makes the usual clocks follow the phone of a test that runs alone.
//
// Each is public, since a public function may name it in a default argument. Types have their module's name before them,
// since an app may have a Task or a Timer of its own.

public import Foundation
public import PhoneClocks

private nonisolated let unlocksimIsTestCode: Bool = #fileID.prefix { $0 != "/" }.hasSuffix("Tests")
private nonisolated var unlocksimClocks: Clocks { Clocks(isTestCode: unlocksimIsTestCode) }

// MARK: Foundation

nonisolated extension Foundation.Date {
    public init() { self = unlocksimClocks.date }

    public init(timeIntervalSinceNow interval: TimeInterval) { self = unlocksimClocks.date + interval }

    public static var now: Foundation.Date { unlocksimClocks.date }
    public static var timeIntervalSinceReferenceDate: TimeInterval {
        unlocksimClocks.date.timeIntervalSinceReferenceDate
    }

    /// A static member hides the instance's of the same name, so that one is declared again.
    public var timeIntervalSinceReferenceDate: TimeInterval {
        timeIntervalSince(Foundation.Date(timeIntervalSinceReferenceDate: 0))
    }
    public var timeIntervalSinceNow: TimeInterval { timeIntervalSince(unlocksimClocks.date) }
}

nonisolated extension ProcessInfo {
    public var systemUptime: TimeInterval { unlocksimClocks.uptime }
}

nonisolated extension Foundation.Timer {
    /// A guest needs this one too, since Linux's own makes a timer that fires at once.
    @preconcurrency
    public convenience init(
        timeInterval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Foundation.Timer) -> Void
    ) {
        self.init(fire: unlocksimClocks.date + timeInterval, interval: timeInterval, repeats: repeats, block: block)
    }

    public var fireDate: Foundation.Date {
        get { unlocksimClocks.fireDate(of: self) }
        set { unlocksimClocks.move(self, to: newValue) }
    }

    @discardableResult @preconcurrency
    public static func scheduledTimer(
        withTimeInterval interval: TimeInterval, repeats: Bool, block: @escaping @Sendable (Foundation.Timer) -> Void
    ) -> Foundation.Timer {
        let timer = Foundation.Timer(timeInterval: interval, repeats: repeats, block: block)
        unlocksimClocks.add(timer, to: .current, forMode: .default)
        return timer
    }
}

nonisolated extension Foundation.RunLoop {
    public func add(_ timer: Foundation.Timer, forMode mode: Foundation.RunLoop.Mode) {
        unlocksimClocks.add(timer, to: self, forMode: mode)
    }

    public func run(until date: Foundation.Date) { unlocksimClocks.run(self, until: date) }

    @discardableResult
    public func run(mode: Foundation.RunLoop.Mode, before date: Foundation.Date) -> Bool {
        unlocksimClocks.run(self, mode: mode, before: date)
    }
}

nonisolated extension Foundation.UserDefaults {
    /// Linux's own leaves the standard defaults as they are, so a sign-out would clear nothing.
    public func removePersistentDomain(forName name: String) {
        let isStandard = name == Foundation.Bundle.main.bundleIdentifier
        guard let domain: Foundation.UserDefaults = isStandard ? .standard : .init(suiteName: name) else { return }
        for key in domain.dictionaryRepresentation().keys { domain.removeObject(forKey: key) }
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
    public static func + (instant: Self, span: Swift.Duration) -> Self { instant.advanced(by: span) }
    public static func - (instant: Self, span: Swift.Duration) -> Self { instant.advanced(by: .zero - span) }
    public static func - (later: Self, earlier: Self) -> Swift.Duration { earlier.duration(to: later) }
    public static func += (instant: inout Self, span: Swift.Duration) { instant = instant + span }
    public static func -= (instant: inout Self, span: Swift.Duration) { instant = instant - span }
}

nonisolated extension _Concurrency.Task where Success == Never, Failure == Never {
    public nonisolated(nonsending) static func sleep(nanoseconds: UInt64) async throws {
        try await unlocksimClocks.sleep(for: .nanoseconds(nanoseconds))
    }

    public nonisolated(nonsending) static func sleep(
        for span: Swift.Duration, tolerance: Swift.Duration? = nil, clock: FollowingClock = FollowingClock()
    ) async throws {
        try await clock.sleep(for: span)
    }

    public nonisolated(nonsending) static func sleep(
        until deadline: FollowingClock.Instant, tolerance: Swift.Duration? = nil,
        clock: FollowingClock = FollowingClock()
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

@discardableResult
public nonisolated func gettimeofday(_ time: UnsafeMutablePointer<timeval>, _ zone: UnsafeMutableRawPointer?) -> Int32 {
    unlocksimClocks.noteUse(of: "gettimeofday")
    return Glibc.gettimeofday(time, zone)
}

public nonisolated func time(_ result: UnsafeMutablePointer<time_t>!) -> time_t {
    let seconds = time_t(unlocksimClocks.date.timeIntervalSince1970)
    result?.pointee = seconds
    return seconds
}
