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

extension ServerEvent: Packable {
    package init(from input: inout Unpacker) {
        type = input.require(AuditEventType(rawValue: input.string()), else: .gap)
        identity = input.string()
        deviceID = input.string()
        if input.bool() { reason = input.string() }
        attemptCount = input.int()
        time = input.int()
    }

    package func pack(into output: inout Packer) {
        for text in [type.rawValue, identity, deviceID] { output.put(text) }
        output.put(reason != nil)
        if let reason { output.put(reason) }
        output.put(attemptCount)
        output.put(time)
    }
}
