import Foundation
import Synchronization

/// The main queue, as a test's step meets it. The step may be taken on it, on another thread, or inside its run loop.
package enum MainQueue {
    private static let marker: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        DispatchQueue.main.setSpecific(key: key, value: true)
        return key
    }()

    private static let pending: Mutex<[@MainActor () -> Void]> = Mutex([])
    /// Work goes from queue to queue, and each hop may come back to this one.
    private static let hops: Int = 3
    /// Other tests may keep the process busy, so it is not waited for long.
    private static let longestRest: Duration = .milliseconds(20)
    private static let longestBlock: DispatchTimeInterval = .seconds(10)

    /// Swift Testing may serve the main queue from any thread.
    package static var isCurrent: Bool { Thread.isMainThread || DispatchQueue.getSpecific(key: marker) == true }

    /// It is done later, or by the next `settle()`, in the order in which it was given.
    package static func add(_ work: @escaping @MainActor () -> Void) {
        pending.withLock { $0.append(work) }
        DispatchQueue.main.async(execute: doPendingWork)
    }

    /// At once if this is the main queue.
    package static func perform(_ work: @escaping @MainActor () -> Void) {
        if isCurrent { MainActor.assumeIsolated(work) } else { add(work) }
    }

    /// Lets the work that the code has started run until it rests.
    static func settle() {
        let start = ContinuousClock.now
        for _ in 0..<hops {
            drain()
            awaitSharedThreads()
        }
        while Threads.rest() == nil, ContinuousClock.now - start < longestRest { usleep(50) }
        drain()
    }

    /// Until all tasks and global work that came before have begun. Other tests may be holding every thread for them.
    private static func awaitSharedThreads() {
        // A task may be on the only such thread itself.
        guard withUnsafeCurrentTask(body: { $0 == nil }) else { return }
        let begun = DispatchGroup()
        begun.enter()
        Task.detached { begun.leave() }
        DispatchQueue.global().async(group: begun) {}
        // Those threads may be waiting for the main queue in turn.
        let deadline: DispatchTime = if isCurrent { .now() + longestBlock } else { .distantFuture }
        _ = begun.wait(timeout: deadline)
    }

    private static func drain() {
        guard isCurrent else {
            let drained = DispatchSemaphore(value: 0)
            DispatchQueue.main.async { drained.signal() }
            _ = drained.wait(timeout: .now() + longestBlock)
            return
        }
        MainActor.assumeIsolated(doPendingWork)
        // This serves the queue for XCTest. Inside one of the queue's own blocks nothing can.
        if Thread.isMainThread { _ = RunLoop.main.run(mode: .default, before: Date()) }
    }

    @MainActor private static func doPendingWork() {
        while let work = pending.withLock({ $0.isEmpty ? nil : $0.removeFirst() }) { work() }
    }
}
