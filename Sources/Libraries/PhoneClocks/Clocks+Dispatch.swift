import Foundation
import TestPhone

extension Clocks {
    public func run(_ work: DispatchWorkItem, on queue: DispatchQueue, at deadline: DispatchTime) {
        guard phoneTime != nil else { return queue.asyncAfter(deadline: deadline, execute: work) }
        let seconds = seconds(until: deadline)
        guard seconds > 0 else { return queue.async(execute: work) }
        nonisolated(unsafe) let work = work
        let wait = wait(seconds) {
            if queue.label == DispatchQueue.main.label {
                MainQueue.perform { work.perform() }
            } else {
                queue.async(execute: work)
            }
        }
        if wait == nil { queue.asyncAfter(deadline: .now() + seconds, execute: work) }
    }

    /// A thread that is blocked waits in real time, since it may be the one that would take the next step.
    public func wait(for semaphore: DispatchSemaphore, until deadline: DispatchTime) -> DispatchTimeoutResult {
        semaphore.wait(timeout: realTime(of: deadline))
    }

    public func wait(for group: DispatchGroup, until deadline: DispatchTime) -> DispatchTimeoutResult {
        group.wait(timeout: realTime(of: deadline))
    }

    public func makeTimerSource(flags: DispatchSource.TimerFlags, queue: DispatchQueue?) -> any DispatchSourceTimer {
        noteUse(of: "a DispatchSourceTimer")
        return DispatchSource.makeTimerSource(flags: flags, queue: queue)
    }

    public var wallTime: DispatchWallTime {
        noteUse(of: "DispatchWallTime")
        return .now()
    }

    private func realTime(of deadline: DispatchTime) -> DispatchTime {
        guard phoneTime != nil, deadline != .distantFuture else { return deadline }
        return .now() + seconds(until: deadline)
    }

    private func seconds(until deadline: DispatchTime) -> TimeInterval {
        (TimeInterval(deadline.uptimeNanoseconds) - TimeInterval(dispatchTime.uptimeNanoseconds)) / 1e9
    }
}
