import AppInterface
import Basics
import Foundation
import TestPhone

/// The clocks as the calling code has them: the phone's in a test that runs alone, and otherwise the process's own.
///
/// It is public only for `ClockShadows.swift`, which is compiled into a team's modules.
public struct Clocks: Sendable {
    private static let longestStandstill: Duration = .seconds(10)

    private let clock: TestClock?
    /// A test's own waits end in real time too, since no step can be taken while it waits.
    let isTestCode: Bool

    package static var ofLockCode: Clocks { Clocks(isTestCode: false) }

    public init(isTestCode: Bool) {
        clock = CurrentPhone.clock
        self.isTestCode = isTestCode
    }

    // MARK: Reading

    public var date: Date { phoneTime.map { Date(timeIntervalSince1970: TimeInterval($0.wall) / 1000) } ?? Date() }

    public var uptime: TimeInterval {
        phoneTime.map { TimeInterval($0.monotonic) / 1000 } ?? ProcessInfo.processInfo.systemUptime
    }

    public var dispatchTime: DispatchTime {
        // To Dispatch, zero means the present.
        phoneTime.map { DispatchTime(uptimeNanoseconds: UInt64($0.monotonic) * 1_000_000 + 1) } ?? .now()
    }

    /// For a clock that cannot follow. A step that moves the time then throws.
    public func noteUse(of name: String) {
        if !isTestCode {
            clock?.noteUse(ofStray: name + ", which cannot follow the phone in a test. Try it as a guest")
        }
    }

    var phoneTime: DeviceTime? {
        if var time = clock?.time {
            time.wall += overtime
            time.monotonic += overtime
            return time
        }
        if !isTestCode {
            clock?.noteUse(
                ofStray: "the machine's clock. Give the test .simulatedPhone(alone: true), so that it has the phone's")
        }
        return nil
    }

    /// A test that polls until a deadline takes no step, and must not hang. So its own clocks run on after a while.
    private var overtime: Milliseconds {
        guard isTestCode, let standstill = clock?.sinceLastMoved, standstill > Self.longestStandstill else { return 0 }
        return Milliseconds((standstill - Self.longestStandstill) / .milliseconds(1))
    }

    // MARK: Waiting

    /// Nil unless the clocks follow the phone.
    func wait(_ seconds: TimeInterval, then action: @escaping @Sendable () -> Void) -> TestClock.Wait? {
        // Written so that a span that is not a number counts as none.
        let span = if seconds > 0 { Milliseconds((min(seconds, 1e9) * 1000).rounded()) } else { 0 }
        guard phoneTime != nil, let wait = clock?.wait(span, then: action) else { return nil }
        if isTestCode { DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(span), execute: wait.end) }
        return wait
    }
}
