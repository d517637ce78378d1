import Basics
import Cryptography

/// An event at its place in a chain: all that the phone knows and hashes.
package struct ChainedEvent: Sendable, Equatable {
    package static let firstPreviousHash: Bytes = Bytes(zeros: 32)

    package var event: AuditEvent
    package var userID: String
    package var chainID: String
    package var sequence: Int
    package var previousHash: Bytes

    package init(event: AuditEvent, userID: String, chainID: String, sequence: Int, previousHash: Bytes) {
        self.event = event
        self.userID = userID
        self.chainID = chainID
        self.sequence = sequence
        self.previousHash = previousHash
    }

    package init(body: JSON) throws(Problem) {
        let payload = try body.object("payload")
        event = try AuditEvent(
            id: body.text("eventId", limit: 64), type: body.choice("eventType"), deviceID: body.text("deviceId"),
            clientTime: body.text("tsClient", limit: 32), biometryType: payload.choice("biometryType"),
            attemptCount: payload.count("attemptCount"), unlockDuration: nil, reason: nil)
        if payload.has("unlockDurationMs") { event.unlockDuration = try payload.count("unlockDurationMs") }
        if payload.has("reason") { event.reason = try payload.text("reason") }
        userID = try body.text("userId")
        chainID = try body.text("chainId", limit: 64)
        sequence = try body.count("sequence")
        previousHash = try body.hex("prevHash", size: 32...32)
    }

    /// The members that a log line and the hashed body share.
    var fields: JSON {
        let payload = JSON([
            "biometryType": event.biometryType.rawValue, "attemptCount": event.attemptCount,
            "unlockDurationMs": event.unlockDuration, "reason": event.reason,
        ])
        return JSON([
            "eventId": event.id, "eventType": event.type.rawValue, "userId": userID, "deviceId": event.deviceID,
            "storyId": "PD-107", "chainId": chainID, "sequence": sequence, "tsClient": event.clientTime,
            "payload": payload,
        ])
    }

    package var body: JSON { fields.adding(JSON(["prevHash": previousHash])) }

    package func hash(using crypto: any CryptoSuite) -> Bytes { crypto.hash(body.canonical) }
}

extension ChainedEvent: Packable {
    package init(from input: inout Unpacker) {
        event = AuditEvent(from: &input)
        userID = input.string()
        chainID = input.string()
        sequence = input.int()
        previousHash = input.bytes()
    }

    package func pack(into output: inout Packer) {
        event.pack(into: &output)
        output.put(userID)
        output.put(chainID)
        output.put(sequence)
        output.put(previousHash)
    }
}
