import Foundation
import Synchronization
import TestPhone

extension Clocks {
    /// It stays on its caller's actor, so that a step which has waited for that actor knows that it has begun or ended.
    public nonisolated(nonsending) func sleep(for span: Duration) async throws {
        let alarm = Alarm()
        guard span > .zero, let wait = wait(span / .seconds(1), then: alarm.ring) else {
            return try await Task.sleep(for: span)
        }
        await withTaskCancellationHandler {
            await withCheckedContinuation(alarm.wake)
        } onCancel: {
            wait.end()
        }
        try Task.checkCancellation()
    }

    /// Since the machine or the phone started.
    var sinceBoot: Duration {
        phoneTime.map { .milliseconds($0.monotonic) } ?? .nanoseconds(DispatchTime.now().uptimeNanoseconds)
    }
}

/// Wakes one task, which may begin to sleep after the alarm has rung.
private final class Alarm: Sendable {
    private let state: Mutex<(hasRung: Bool, sleeper: CheckedContinuation<Void, Never>?)> = Mutex((false, nil))

    func wake(_ sleeper: CheckedContinuation<Void, Never>) {
        state.withLock { state in
            if state.hasRung { sleeper.resume() } else { state.sleeper = sleeper }
        }
    }

    @Sendable func ring() {
        state.withLock { state in
            state.hasRung = true
            state.sleeper.take()?.resume()
        }
    }
}
