import Basics
import CSodium

/// For the state search alone: ChaCha20 and SipHash stand in for everything, and anyone could forge its signatures.
/// It protects nothing, but a wrong key, password or signer still fails.
package struct CheapCrypto: CryptoSuite {

    package init() { Sodium.start() }

    package var isFullStrength: Bool { false }

    /// SipHash's 128 bits, which is also how the search names a state.
    package static func digest(_ message: Bytes) -> SIMD2<UInt64> {
        var digest = SIMD2<UInt64>()
        var key = SIMD2<UInt64>()
        withUnsafeMutableBytes(of: &digest) { output in
            withUnsafeMutableBytes(of: &key) { key in
                guard let output = output.bytePointer, let key = key.bytePointer else { return }
                crypto_shorthash_siphashx24(output, message, UInt64(message.count), key)
            }
        }
        return digest
    }

    package func hash(_ message: Bytes) -> Bytes {
        let digest = Self.digest(message)
        return withUnsafeBytes(of: SIMD4(lowHalf: digest, highHalf: digest)) { Bytes($0) }
    }

    package func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes {
        guard key.count == 32, nonce.count == 12 else { return [] }
        return Bytes(unsafeUninitializedCapacity: plain.count + 28) { output, count in
            guard let start = output.baseAddress else { return }
            crypto_stream_chacha20_ietf_xor(start, plain, UInt64(plain.count), nonce, key.start)
            tag(start, count: plain.count, key: key, nonce: nonce, context: context, into: start + plain.count)
            count = plain.count + 16
        }
    }

    package func decrypt(_ sealed: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes? {
        guard key.count == 32, nonce.count == 12, sealed.count >= 16 else { return nil }
        let length = sealed.count - 16
        var isAuthentic = false
        let plain = Bytes(unsafeUninitializedCapacity: sealed.count) { output, count in
            guard let start = output.baseAddress else { return }
            tag(sealed, count: length, key: key, nonce: nonce, context: context, into: start + length)
            isAuthentic = (length..<sealed.count).allSatisfy { start[$0] == sealed[$0] }
            crypto_stream_chacha20_ietf_xor(start, sealed, UInt64(length), nonce, key.start)
            count = length
        }
        return isAuthentic ? plain : nil
    }

    package func derive(from secret: Secret, salt: Bytes, info: String) -> Secret {
        Secret(secret.withBytes { hash($0 + salt + info.utf8) })
    }

    package func stretch(_ password: Secret, with parameters: StretchParameters) -> Secret {
        derive(from: password, salt: parameters.salt, info: "stretch")
    }

    package func signingKey(from seed: Secret) -> SigningKey {
        SigningKey(secret: seed, publicKey: seed.withBytes(hash))
    }

    package func sign(_ message: Bytes, with key: SigningKey) -> Bytes { signature(of: message, by: key.publicKey) }

    package func verify(_ signature: Bytes, of message: Bytes, by publicKey: Bytes) -> Bool {
        publicKey.count == 32 && signature == self.signature(of: message, by: publicKey)
    }

    private func signature(of message: Bytes, by publicKey: Bytes) -> Bytes {
        var output = Bytes(zeros: 16)
        crypto_shorthash_siphashx24(&output, message, UInt64(message.count), publicKey)
        return output
    }

    /// Each part's hash is the key for the next.
    private func tag(
        _ text: UnsafePointer<UInt8>, count: Int, key: Secret, nonce: Bytes, context: Bytes,
        into output: UnsafeMutablePointer<UInt8>
    ) {
        crypto_shorthash_siphashx24(output, nonce, 12, key.start)
        crypto_shorthash_siphashx24(output, context, UInt64(context.count), output)
        crypto_shorthash_siphashx24(output, text, UInt64(count), output)
    }
}

extension UnsafeMutableRawBufferPointer {
    fileprivate var bytePointer: UnsafeMutablePointer<UInt8>? { baseAddress?.assumingMemoryBound(to: UInt8.self) }
}
