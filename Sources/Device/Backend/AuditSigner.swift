import Basics
import Cryptography
import Wire

/// PD-107's HSM: it signs with an Ed25519 key that it never hands out.
package protocol AuditSigner {
    var publicKey: Bytes { get }
    /// Keys that signed before a rotation, oldest first.
    var earlierKeys: [Bytes] { get }
    func sign(_ message: Bytes) throws(Problem) -> Bytes
}

extension AuditSigner {
    package var allKeys: [Bytes] { [publicKey] + earlierKeys }

    package func head(count: Int, lastHash: Bytes?, using crypto: any CryptoSuite) throws(Problem) -> LogHead {
        var head = LogHead(
            count: count, lastHash: lastHash ?? ChainedEvent.firstPreviousHash, keyID: crypto.auditKeyID(of: publicKey))
        head.signature = try sign(head.signedBytes)
        return head
    }
}

/// Signs the ledger with a key that is in memory, where there is no HSM.
package struct SoftwareSigner: AuditSigner, Sendable {
    private let key: SigningKey
    private let crypto: any CryptoSuite
    package let earlierKeys: [Bytes]

    package init(seed: Secret, earlierKeys: [Bytes] = [], crypto: any CryptoSuite) {
        key = crypto.signingKey(from: seed)
        self.crypto = crypto
        self.earlierKeys = earlierKeys
    }

    package var publicKey: Bytes { key.publicKey }

    package func sign(_ message: Bytes) -> Bytes { crypto.sign(message, with: key) }
}
