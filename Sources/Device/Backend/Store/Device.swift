import Basics

/// A phone's key, registered by a login to one account.
package struct Device: Sendable {
    /// Why a device is no longer trusted, until it logs in again.
    package struct Distrust: Sendable {
        package enum Reason: String, Sendable {
            case signedOut = "signed-out"
            case passwordChanged = "password-changed"
            case securityEvent = "security-event"
            /// Schema 1 kept no reason, only whether a device had a session.
            case noSession = "no-session"
        }

        package var reason: Reason
        /// The last position of the feed that it may read.
        package var feedPosition: Int

        package init(reason: Reason, feedPosition: Int) {
            self.reason = reason
            self.feedPosition = feedPosition
        }
    }

    package var id: String
    package var identity: String
    package var key: Bytes
    package var distrust: Distrust?

    package init(id: String, identity: String, key: Bytes, distrust: Distrust? = nil) {
        self.id = id
        self.identity = identity
        self.key = key
        self.distrust = distrust
    }
}
