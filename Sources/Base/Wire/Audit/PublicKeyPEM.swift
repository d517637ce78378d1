import Basics
import Foundation

/// Ed25519 public keys as `openssl` reads and writes them.
package enum PublicKeyPEM {
    /// The DER of a SubjectPublicKeyInfo up to the key itself (RFC 8410 section 4).
    private static let prefix: Bytes = [0x30, 0x2a, 0x30, 0x05, 0x06, 0x03, 0x2b, 0x65, 0x70, 0x03, 0x21, 0x00]
    private static let begin: String = "-----BEGIN PUBLIC KEY-----"
    private static let end: String = "-----END PUBLIC KEY-----"

    package static func text(of keys: [Bytes]) -> String {
        keys.map { "\(begin)\n\((prefix + $0).base64)\n\(end)\n" }.joined()
    }

    /// Blocks that hold another kind of key are passed over.
    package static func keys(in text: String) -> [Bytes] {
        text.components(separatedBy: begin).dropFirst().compactMap { block in
            let parts = block.components(separatedBy: end)
            guard parts.count > 1, let der = Bytes(base64: parts[0].filter { !$0.isWhitespace }),
                der.count == prefix.count + 32, der.starts(with: prefix)
            else { return nil }
            return Bytes(der.suffix(32))
        }
    }
}
