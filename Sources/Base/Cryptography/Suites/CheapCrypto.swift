import Basics
import CSodium

/// For the searches alone: a few multiplications stand in for every algorithm, and anyone could forge its signatures.
/// It protects nothing, but a wrong key, password or signer still fails, and what is sealed does not show.
package struct CheapCrypto: CryptoSuite {
    private static let tagSize: Int = 8
    private static let nonceSize: Int = 12

    package init() { Sodium.start() }

    package var isFullStrength: Bool { false }
    package var cache: CryptoCache? { nil }

    /// SipHash's 128 bits, which is how the search names a state.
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
        var mixer = Mixer()
        mixer.stir(message)
        return mixer.bytes(32)
    }

    package func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: String) -> Bytes {
        guard key.count == 32, nonce.count == Self.nonceSize else { return [] }
        let size = plain.count + Self.tagSize + Self.nonceSize
        return Bytes(count: size) { output in
            let text = UnsafeMutableRawBufferPointer(rebasing: output[..<plain.count])
            let tail = UnsafeMutableRawBufferPointer(rebasing: output[(size - Self.nonceSize)..<size])
            plain.withUnsafeBytes(text.copyMemory)
            nonce.withUnsafeBytes(tail.copyMemory)
            var mixer = Self.mixer(key: key, nonce: UnsafeRawBufferPointer(tail), context: context)
            var signer = mixer
            mixer.mask(text)
            signer.stir(UnsafeRawBufferPointer(text))
            output.storeBytes(of: signer.next(), toByteOffset: plain.count, as: UInt64.self)
        }
    }

    package func decrypt(_ sealed: Bytes, key: Secret, context: String) -> Bytes? {
        let length = sealed.count - Self.tagSize - Self.nonceSize
        guard key.count == 32, length >= 0 else { return nil }
        return sealed.withUnsafeBytes { input in
            let text = UnsafeRawBufferPointer(rebasing: input[..<length])
            let nonce = UnsafeRawBufferPointer(rebasing: input[(length + Self.tagSize)...])
            var mixer = Self.mixer(key: key, nonce: nonce, context: context)
            var signer = mixer
            signer.stir(text)
            guard signer.next() == input.loadUnaligned(fromByteOffset: length, as: UInt64.self) else { return nil }
            var plain = Bytes(text.assumingMemoryBound(to: UInt8.self))
            plain.withUnsafeMutableBytes { mixer.mask($0) }
            return plain
        }
    }

    package func derive(from secret: Secret, salt: Bytes, info: String) -> Secret {
        var mixer = Mixer()
        mixer.stir(secret)
        mixer.stir(salt)
        mixer.stir(info)
        return Secret(count: 32) { mixer.fill($0, count: 32) }
    }

    package func stretch(_ password: Secret, with parameters: StretchParameters) -> Secret {
        derive(from: password, salt: parameters.salt, info: "stretch")
    }

    package func signingKey(from seed: Secret) -> SigningKey {
        var mixer = Mixer()
        mixer.stir(seed)
        return SigningKey(secret: seed, publicKey: mixer.bytes(32))
    }

    package func sign(_ message: Bytes, with key: SigningKey) -> Bytes { signature(of: message, by: key.publicKey) }

    package func verify(_ signature: Bytes, of message: Bytes, by publicKey: Bytes) -> Bool {
        publicKey.count == 32 && signature == self.signature(of: message, by: publicKey)
    }

    private func signature(of message: Bytes, by publicKey: Bytes) -> Bytes {
        var mixer = Mixer()
        mixer.stir(publicKey)
        mixer.stir(message)
        return mixer.bytes(8)
    }

    private static func mixer(key: Secret, nonce: UnsafeRawBufferPointer, context: String) -> Mixer {
        var mixer = Mixer()
        mixer.stir(key)
        mixer.stir(nonce)
        mixer.stir(context)
        return mixer
    }
}

extension UnsafeMutableRawBufferPointer {
    fileprivate var bytePointer: UnsafeMutablePointer<UInt8>? { baseAddress?.assumingMemoryBound(to: UInt8.self) }
}
