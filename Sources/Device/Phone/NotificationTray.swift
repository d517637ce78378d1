import AppInterface

/// The installed app's notifications that nobody has tapped.
package struct NotificationTray: Sendable {
    /// The oldest gives way to a new one.
    package static let capacity: Int = 9

    /// Oldest first.
    package private(set) var waiting: [AppNotification] = []
    /// The newest lies above whatever is in front, until the next touch.
    package var showsBanner: Bool = false
    /// The newest was tapped on the lock screen, and opens at the unlock.
    package var awaitsUnlock: Bool = false

    package mutating func post(_ notification: AppNotification) {
        waiting = waiting.suffix(Self.capacity - 1) + [notification]
        showsBanner = true
        awaitsUnlock = false
    }

    package mutating func takeNewest() -> AppNotification? {
        showsBanner = false
        awaitsUnlock = false
        return waiting.popLast()
    }
}
