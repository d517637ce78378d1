import Combine
import UIKit

/// A minute's grace, measured in each way that lock code has. The tests and the test guest both compile this file.
@MainActor
public final class Grace {
    public nonisolated static let readings = [
        "Date", "time", "mach time", "nsec_np", "Date.now", "timeIntervalSinceNow", "CFAbsoluteTime", "systemUptime",
        "DispatchTime",
        "CACurrentMediaTime",
        "ContinuousClock", "SuspendingClock",
    ]
    public nonisolated static let timers = [
        "Timer", "ticking Timer", "RunLoop.add", "Timer(timeInterval:)", "moved Timer", "selector", "Timer.publish",
        "asyncAfter",
        "work item", "global queue",
    ]
    public nonisolated static let sleeps = [
        "sleep(nanoseconds:)", "sleep(for:)", "sleep(until:)", "any Clock", "sleep in a loop",
    ]

    private var check: () -> Bool = { false }
    private var ticks = 0
    private var subscription: AnyCancellable?
    public private(set) var cancel: () -> Void = {}

    public var hasEnded: Bool { check() }

    public init(on clock: String) {
        read(clock)
        startTimer(clock)
        sleep(clock)
    }

    private func end() { check = { true } }

    private func tick() {
        ticks += 1
        if ticks == 60 { end() }
    }

    private func read(_ clock: String) {
        switch clock {
        case "Date": check = { [start = Date()] in Date().timeIntervalSince(start) >= 60 }
        case "Date.now": check = { [end = Date.now + 60] in .now >= end }
        case "timeIntervalSinceNow": check = { [end = Date(timeIntervalSinceNow: 60)] in end.timeIntervalSinceNow <= 0 }
        case "CFAbsoluteTime":
            check = { [start = CFAbsoluteTimeGetCurrent()] in CFAbsoluteTimeGetCurrent() - start >= 60 }
        case "systemUptime":
            check = { [start = ProcessInfo.processInfo.systemUptime] in
                ProcessInfo.processInfo.systemUptime - start >= 60
            }
        case "time": check = { [start = time(nil)] in time(nil) - start >= 60 }
        case "mach time":
            var base = mach_timebase_info()
            mach_timebase_info(&base)
            check = { [start = mach_continuous_time()] in
                (mach_absolute_time() - start) * UInt64(base.numer) / UInt64(base.denom) >= 60_000_000_000
            }
        case "nsec_np":
            check = { [start = clock_gettime_nsec_np(CLOCK_UPTIME_RAW)] in
                clock_gettime_nsec_np(CLOCK_UPTIME_RAW) - start >= 60_000_000_000
            }
        case "DispatchTime": check = { [end = DispatchTime.now() + 60] in .now() >= end }
        case "CACurrentMediaTime": check = { [start = CACurrentMediaTime()] in CACurrentMediaTime() - start >= 60 }
        case "ContinuousClock": check = { [start = ContinuousClock.now] in start.duration(to: .now) >= .seconds(60) }
        case "SuspendingClock":
            check = { [start = SuspendingClock().now] in SuspendingClock().now - start >= .seconds(60) }
        default: break
        }
    }

    private func startTimer(_ clock: String) {
        switch clock {
        case "Timer":
            let timer = Timer.scheduledTimer(withTimeInterval: 60, repeats: false) { _ in Task { await self.end() } }
            cancel = timer.invalidate
        case "ticking Timer":
            let timer = Timer.scheduledTimer(withTimeInterval: 1, repeats: true) { _ in
                MainActor.assumeIsolated(self.tick)
            }
            cancel = timer.invalidate
        case "RunLoop.add", "Timer(timeInterval:)":
            var timer = Timer(timeInterval: 60, repeats: false) { _ in MainActor.assumeIsolated(self.end) }
            if clock == "RunLoop.add" {
                timer = Timer(fire: .now + 60, interval: 0, repeats: false) { _ in MainActor.assumeIsolated(self.end) }
            }
            RunLoop.main.add(timer, forMode: .common)
            cancel = timer.invalidate
        case "moved Timer":
            let timer = Timer.scheduledTimer(withTimeInterval: 10, repeats: false) { _ in
                MainActor.assumeIsolated(self.end)
            }
            timer.fireDate = .now + 60
        case "selector":
            let timer = Timer.scheduledTimer(
                timeInterval: 60, target: self, selector: Selector(Self.end), userInfo: nil, repeats: false)
            cancel = timer.invalidate
        case "Timer.publish":
            subscription = Timer.publish(every: 60, on: .main, in: .common).autoconnect().sink { _ in self.end() }
            cancel = { self.subscription = nil }
        case "asyncAfter": DispatchQueue.main.asyncAfter(deadline: .now() + 60) { self.end() }
        case "work item":
            let item = DispatchWorkItem { self.end() }
            DispatchQueue.main.asyncAfter(deadline: .now() + .seconds(60), execute: item)
            cancel = item.cancel
        case "global queue":
            DispatchQueue.global().asyncAfter(deadline: .now() + 60) { DispatchQueue.main.async { self.end() } }
        default: break
        }
    }

    private func sleep(_ clock: String) {
        guard Self.sleeps.contains(clock) else { return }
        let task = Task {
            switch clock {
            case "sleep(nanoseconds:)": try await Task.sleep(nanoseconds: 60_000_000_000)
            case "sleep(for:)": try await Task.sleep(for: .seconds(60))
            case "sleep(until:)": try await Task.sleep(until: .now + .seconds(60), clock: .continuous)
            case "any Clock": try await (ContinuousClock() as any Clock<Duration>).sleep(for: .seconds(60))
            default: for _ in 0..<6 { try await Task.sleep(for: .seconds(10)) }
            }
            end()
        }
        cancel = task.cancel
    }
}
