import AppInterface
import Basics
import Foundation
import Synchronization

/// The time of a test's phone as the code under test meets it, and the work that waits for that time to move.
package final class TestClock: Sendable {
    /// Something to do once, when its time has come.
    package final class Wait: Sendable {
        fileprivate let due: Milliseconds
        private let action: Mutex<(@Sendable () -> Void)?>

        fileprivate init(due: Milliseconds, action: @escaping @Sendable () -> Void) {
            self.due = due
            self.action = Mutex(action)
        }

        fileprivate var isPending: Bool { action.withLock { $0 != nil } }

        package func end() { action.withLock { $0.take() }?() }
    }

    private struct State {
        var time: DeviceTime
        /// Since the phone was made. No restart and no setting changes it.
        var elapsed: Milliseconds = 0
        var lastMoved: ContinuousClock.Instant = .now
        var isFollowed: Bool = false
        var waits: [Wait] = []
        var strayClock: String?
    }

    private let state: Mutex<State>

    init(time: DeviceTime) { state = Mutex(State(time: time)) }

    /// Nil unless the code's clocks follow this one, which they do only while its test runs alone.
    package var time: DeviceTime? { state.withLock { state in if state.isFollowed { state.time } else { nil } } }

    /// In real time.
    package var sinceLastMoved: Duration { state.withLock { .now - $0.lastMoved } }

    /// The first clock that the code has used and that does not follow this one.
    var strayClock: String? { state.withLock { $0.strayClock } }

    var spanToNextWait: Milliseconds? {
        state.withLock { state in
            state.waits.removeAll { !$0.isPending }
            return state.waits.map { max(0, $0.due - state.elapsed) }.min()
        }
    }

    package func noteUse(ofStray clock: String) { state.withLock { $0.strayClock = $0.strayClock ?? clock } }

    /// Nil unless it is followed. Time must move between two firings of a timer, so the least span is a millisecond.
    package func wait(_ span: Milliseconds, then action: @escaping @Sendable () -> Void) -> Wait? {
        state.withLock { state in
            guard state.isFollowed else { return nil }
            let wait = Wait(due: state.elapsed + max(1, span), action: action)
            state.waits.append(wait)
            return wait
        }
    }

    func follow() {
        state.withLock { state in
            state.isFollowed = true
            state.lastMoved = .now
        }
    }

    /// What still waits goes on in real time, since it may be another test's.
    func release() {
        let (waits, elapsed) = state.withLock { state in
            state.isFollowed = false
            return (exchange(&state.waits, with: []), state.elapsed)
        }
        for wait in waits {
            DispatchQueue.global().asyncAfter(deadline: .now() + .milliseconds(wait.due - elapsed), execute: wait.end)
        }
    }

    func set(to time: DeviceTime, elapsed: Milliseconds) {
        state.withLock { state in
            if state.time != time { state.lastMoved = .now }
            state.time = time
            state.elapsed = elapsed
        }
    }

    /// The one that has been due for longest.
    func takeDueWait() -> Wait? {
        state.withLock { state in
            guard let next = state.waits.min(by: { $0.due < $1.due }), next.due <= state.elapsed else { return nil }
            state.waits.removeAll { $0 === next }
            return next
        }
    }
}
