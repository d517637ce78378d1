import Foundation
import Synchronization

/// One call of `addObserver(_:selector:name:object:)`, as the block that stands for it.
private struct Registration: @unchecked Sendable {
    let center: NotificationCenter
    weak var observer: AnyObject?
    let name: Notification.Name?
    weak var sender: AnyObject?
    let token: any NSObjectProtocol

    static let all: Mutex<[Registration]> = Mutex([])

    func isEnded(by leaver: AnyObject, name: Notification.Name?, sender: Any?) -> Bool {
        guard observer === leaver else { return false }
        if let name, name != self.name { return false }
        if let sender, sender as AnyObject !== self.sender { return false }
        return true
    }
}

extension NotificationCenter {
    /// The observer is not kept alive.
    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        nonisolated(unsafe) weak let target: AnyObject? = observer as AnyObject
        let token = addObserver(forName: name, object: object, queue: nil) { notification in
            if let target { selector.call(on: target, with: notification) }
        }
        let registration = Registration(
            center: self, observer: target, name: name, sender: object.map { $0 as AnyObject }, token: token)
        Registration.all.withLock { $0.append(registration) }
    }

    /// Linux's own takes `Any`, and knows only the tokens of blocks. For an object, the compiler prefers this one.
    public func removeObserver(_ observer: some AnyObject) { removeObserver(observer, name: nil, object: nil) }

    public func removeObserver(_ observer: some AnyObject, name: Notification.Name?, object: Any?) {
        removeObserver(observer as Any, name: name, object: object)
        Registration.all.withLock { registrations in
            registrations.removeAll { registration in
                guard registration.center === self else { return false }
                let isEnded =
                    registration.observer == nil || registration.isEnded(by: observer, name: name, sender: object)
                if isEnded { removeObserver(registration.token as Any) }
                return isEnded
            }
        }
    }
}
