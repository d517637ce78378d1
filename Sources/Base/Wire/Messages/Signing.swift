import Basics
import Cryptography

/// What a signature is for. The label is signed too, so one kind of signature never passes for another.
package enum SigningPurpose: String, Sendable {
    case login, upload
    case feedRequest = "feed-request"
    case feedAnswer = "feed-answer"
    case auditKey = "audit-key"

    package func sign(_ message: Bytes, with key: SigningKey, using crypto: any CryptoSuite) -> Bytes {
        crypto.sign(labeled(message), with: key)
    }

    package func verify(_ signature: Bytes?, of message: Bytes, by publicKey: Bytes, using crypto: any CryptoSuite)
        -> Bool
    {
        crypto.verify(signature ?? [], of: labeled(message), by: publicKey)
    }

    /// `body` with a `signature` member, made over its JCS.
    package func signed(_ body: JSON, with key: SigningKey, using crypto: any CryptoSuite) -> JSON {
        body.adding(JSON(["signature": sign(body.canonical, with: key, using: crypto)]))
    }

    package func verify(signed message: JSON, by publicKey: Bytes, using crypto: any CryptoSuite) -> Bool {
        verify(message["signature"]?.bytes, of: message.removing("signature").canonical, by: publicKey, using: crypto)
    }

    private func labeled(_ message: Bytes) -> Bytes {
        var output = ByteWriter()
        output.append(rawValue)
        output.append(":")
        output.append(message)
        return output.bytes
    }
}

extension CryptoSuite {
    /// A device is named after its key, so nobody can register under another's id.
    package func deviceID(of publicKey: Bytes) -> String { "device-" + Bytes(hash(publicKey).prefix(8)).hex }

    package func auditKeyID(of publicKey: Bytes) -> String { "audit-hsm-" + Bytes(hash(publicKey).prefix(8)).hex }
}
