import Basics
import CCrypto

/// Ed25519 public keys as `openssl` reads and writes them.
package enum PublicKeyPEM {
    package static func text(of keys: [Bytes]) -> String {
        let output = BIO_new(BIO_s_mem())
        defer { BIO_free(output) }
        for bytes in keys {
            guard let key = EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nil, bytes, bytes.count) else { continue }
            PEM_write_bio_PUBKEY(output, key)
            EVP_PKEY_free(key)
        }
        var text = Bytes(repeating: 0, count: BIO_ctrl_pending(output))
        BIO_read(output, &text, Int32(text.count))
        return text.text
    }

    /// Blocks that are damaged, or hold another kind of key, are passed over.
    package static func keys(in text: String) -> [Bytes] {
        // A key that was pasted from a ticket is often indented.
        let lines = text.split(whereSeparator: \.isNewline).map { $0.drop(while: \.isWhitespace) }
        let bytes = Bytes(utf8: lines.joined(separator: "\n"))
        let input = BIO_new(BIO_s_mem())
        defer { BIO_free(input) }
        BIO_write(input, bytes, Int32(clamping: bytes.count))
        var keys: [Bytes] = []
        while BIO_ctrl_pending(input) > 0 {
            var key = Bytes(repeating: 0, count: 32)
            if shim_read_ed25519_pem(input, &key) == 1 { keys.append(key) }
        }
        return keys
    }
}
