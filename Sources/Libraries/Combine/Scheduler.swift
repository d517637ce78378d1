import Foundation

/// A place where work can be done later.
public protocol Scheduler {
    func schedule(_ action: @escaping () -> Void)
}

extension DispatchQueue: Scheduler {
    public func schedule(_ action: @escaping () -> Void) { async(execute: DispatchWorkItem(block: action)) }
}

extension RunLoop: Scheduler {
    public func schedule(_ action: @escaping () -> Void) {
        // A test's main thread may serve the main queue with no run loop.
        guard self !== RunLoop.main else { return DispatchQueue.main.schedule(action) }
        nonisolated(unsafe) let action = action
        perform { action() }
    }
}
