import Basics
import Wire

/// Something that the server itself saw or did, before it is signed into the ledger.
package struct ServerEvent: Sendable, Equatable {
    package static let chainID: String = "server"
    /// Stands where a record has no account or no device to name. No new address can hold its space.
    package static let nobody: String = "(none known)"

    package var type: AuditEventType
    package var identity: String
    package var deviceID: String
    package var reason: String?
    /// Failures in a row.
    package var attemptCount: Int
    package var time: Milliseconds

    package init(
        _ type: AuditEventType, of identity: String?, on deviceID: String? = nil, reason: String? = nil,
        attemptCount: Int = 0, at time: Milliseconds
    ) {
        self.type = type
        self.identity = identity ?? Self.nobody
        self.deviceID = deviceID ?? Self.nobody
        self.reason = reason
        self.attemptCount = attemptCount
        self.time = time
    }
}
