import Basics
import Cryptography

/// A line of the ledger: a chained event, and what the backend added and the HSM signed.
package struct AuditRecord: Sendable, Equatable, JSONRepresentable {
    package var chained: ChainedEvent
    package var hash: Bytes
    package var position: Int
    package var serverTime: String
    package var keyID: String
    package var signature: Bytes = []
    /// Why its device was no longer trusted. The server's record just before it signs for this, because phones check
    /// a receipt's signature over a fixed list of members.
    package var untrusted: String?

    package init(
        chained: ChainedEvent, hash: Bytes, position: Int, serverTime: String, keyID: String, signature: Bytes = []
    ) {
        self.chained = chained
        self.hash = hash
        self.position = position
        self.serverTime = serverTime
        self.keyID = keyID
        self.signature = signature
    }

    package init(_ json: JSON) throws(Problem) {
        let integrity = try json.object("integrity")
        chained = try ChainedEvent(body: Self.body(of: json))
        hash = try integrity.hex("hash", size: 32...32)
        position = try integrity.count("position")
        serverTime = try json.text("tsServer")
        keyID = try integrity.text("signatureKeyId")
        signature = try Bytes(base64: integrity.text("signature")) ?? []
        if integrity.has("untrusted") { untrusted = try integrity.text("untrusted") }
    }

    /// What `integrity.hash` covers: every member of the line, known to us or not.
    static func body(of line: JSON) -> JSON {
        line.removing("tsServer", "integrity").adding(JSON(["prevHash": line["integrity"]?["prevHash"]]))
    }

    package var signedBytes: Bytes {
        JSON(["hash": hash, "position": position, "signatureKeyId": keyID, "tsServer": serverTime]).canonical
    }

    package var json: JSON {
        let integrity = JSON([
            "hash": hash, "prevHash": chained.previousHash, "position": position, "signature": signature.base64,
            "signatureKeyId": keyID, "untrusted": untrusted,
        ])
        return chained.fields.adding(JSON(["tsServer": serverTime, "integrity": integrity]))
    }

    package func isSigned(by publicKey: Bytes, using crypto: any CryptoSuite) -> Bool {
        hash == chained.hash(using: crypto) && crypto.verify(signature, of: signedBytes, by: publicKey)
    }
}

/// The last line of an exported log. Without it, nobody could tell that the tail was cut.
package struct LogHead: Sendable, JSONRepresentable {
    package var count: Int
    package var lastHash: Bytes
    package var keyID: String
    package var signature: Bytes = []

    package init(count: Int, lastHash: Bytes, keyID: String, signature: Bytes = []) {
        self.count = count
        self.lastHash = lastHash
        self.keyID = keyID
        self.signature = signature
    }

    /// From the log's last line.
    package init(_ line: JSON) throws(Problem) {
        let head = try line.object("head")
        count = try head.count("count")
        lastHash = try head.hex("lastHash", size: 32...32)
        keyID = try head.text("signatureKeyId")
        signature = try Bytes(base64: head.text("signature")) ?? []
    }

    private var fields: JSON { JSON(["count": count, "lastHash": lastHash, "signatureKeyId": keyID]) }

    package var signedBytes: Bytes { fields.canonical }

    package var json: JSON { JSON(["head": fields.adding(JSON(["signature": signature.base64]))]) }
}
