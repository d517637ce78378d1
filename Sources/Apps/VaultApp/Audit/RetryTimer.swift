import Basics

/// When the queue is next sent: after 1 second, doubling to 5 minutes.
package struct RetryTimer: Sendable, Equatable {
    private static let longestDelay: Milliseconds = .minutes(5)

    /// On the monotonic clock.
    package private(set) var due: Milliseconds
    package private(set) var delay: Milliseconds = .seconds(1)

    init(now: Milliseconds) { due = now + delay }

    /// Counts every try up to `time` as failed.
    mutating func fail(through time: Milliseconds) {
        while due <= time, delay < Self.longestDelay {
            delay = min(delay * 2, Self.longestDelay)
            due += delay
        }
        if due <= time { due += ((time - due) / delay + 1) * delay }
    }
}
