import Basics
import CSodium

/// SHA-256, AES-256-GCM, HKDF-SHA256, Argon2id and Ed25519.
package struct RealCrypto: CryptoSuite {
    package let cache: CryptoCache?

    package init(cache: CryptoCache? = nil) {
        Sodium.start()
        self.cache = cache
    }

    package var isFullStrength: Bool { true }

    package func hash(_ message: Bytes) -> Bytes { HashFunction.sha256.hash(message) }

    package func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: String) -> Bytes {
        AESGCM.encrypt(plain, key: key, nonce: nonce, context: Bytes(utf8: context)) + nonce
    }

    package func decrypt(_ sealed: Bytes, key: Secret, context: String) -> Bytes? {
        AESGCM.decrypt(
            Bytes(sealed.dropLast(12)), key: key, nonce: Bytes(sealed.suffix(12)), context: Bytes(utf8: context))
    }

    package func derive(from secret: Secret, salt: Bytes, info: String) -> Secret {
        HKDF.derive(from: secret, salt: salt, info: Bytes(utf8: info), count: 32)
    }

    package func stretch(_ password: Secret, with parameters: StretchParameters) throws(StretchFailure) -> Secret {
        let derive = { () throws(StretchFailure) in try Argon2id.derive(from: password, with: parameters) }
        guard let cache, parameters.areAcceptable else { return try derive() }
        return try cache.result(for: password, with: parameters, computing: derive)
    }

    package func signingKey(from seed: Secret) -> SigningKey {
        var publicKey = Bytes(zeros: 32)
        let secret = Secret(count: 64) { if seed.count == 32 { crypto_sign_seed_keypair(&publicKey, $0, seed.start) } }
        return SigningKey(secret: secret, publicKey: publicKey)
    }

    package func sign(_ message: Bytes, with key: SigningKey) -> Bytes {
        guard key.secret.count == 64 else { return [] }
        let sign = {
            var signature = Bytes(zeros: 64)
            crypto_sign_detached(&signature, nil, message, UInt64(message.count), key.secret.start)
            return signature
        }
        return cache?.signature(of: message, by: key, computing: sign) ?? sign()
    }

    package func verify(_ signature: Bytes, of message: Bytes, by publicKey: Bytes) -> Bool {
        guard signature.count == 64, publicKey.count == 32 else { return false }
        let verify = { crypto_sign_verify_detached(signature, message, UInt64(message.count), publicKey) == 0 }
        return cache?.isValid(signature, of: message, by: publicKey, verifying: verify) ?? verify()
    }
}
