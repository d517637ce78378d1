import Foundation
import TestPhone

extension NotificationCenter {
    /// The compiler prefers this to Linux's own where a queue is named. That one waits for ever if it is on the main queue and
    /// not on the main thread, as under Swift Testing.
    @discardableResult @preconcurrency
    public func addObserver(
        forName name: Notification.Name?, object: Any?, queue: OperationQueue,
        using block: @escaping @Sendable (Notification) -> Void
    ) -> any NSObjectProtocol {
        guard queue === OperationQueue.main else {
            return addObserver(forName: name, object: object, queue: Optional(queue), using: block)
        }
        return addObserver(forName: name, object: object, queue: nil) { notification in
            nonisolated(unsafe) let notification = notification
            if MainQueue.isCurrent { block(notification) } else { DispatchQueue.main.sync { block(notification) } }
        }
    }

    /// Those that are posted from now on.
    public func notifications(named name: Notification.Name, object: AnyObject? = nil) -> AsyncStream<Notification> {
        AsyncStream { continuation in
            nonisolated(unsafe) let token = addObserver(forName: name, object: object, queue: nil) { notification in
                nonisolated(unsafe) let notification = notification
                continuation.yield(notification)
            }
            continuation.onTermination = { _ in self.removeObserver(token as Any) }
        }
    }
}
