import AppInterface
import Synchronization

/// Which phone a system call reaches, and where it comes from.
package enum CurrentPhone {
    package typealias Finder = @Sendable () -> (any PhoneLink)?
    package typealias ClockFinder = @Sendable () -> TestClock?

    /// It wins over any other. An `LAContext` sets it, so that its reply reaches the phone that its call reached.
    @TaskLocal package static var pinned: (any PhoneLink)?
    /// The line of the team's code that is making a call.
    @TaskLocal package static var callSite: CallSite?

    private static let finders: Mutex<(phone: Finder, clock: ClockFinder)> = Mutex(({ nil }, { nil }))
    /// For code that installs none.
    private static let fresh: TestPhone = .unattended()

    package static var phone: any PhoneLink { pinned ?? finders.withLock { $0.phone }() ?? fresh }

    /// Nil outside a test that has a phone. In a guest, the process's own clocks are the phone's.
    package static var clock: TestClock? { (pinned as? TestPhone)?.clock ?? finders.withLock { $0.clock }() }

    /// Only the module that knows about tests, or about guests, can tell whose call it is.
    package static func find(with phone: @escaping Finder, clock: @escaping ClockFinder = { nil }) {
        finders.withLock { $0 = (phone, clock) }
    }

    package static func calling<Result>(from file: String, _ line: Int, _ call: () -> Result) -> Result {
        $callSite.withValue(CallSite(file: file, line: line), operation: call)
    }
}
