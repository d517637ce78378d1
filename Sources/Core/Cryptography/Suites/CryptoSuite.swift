import Basics

/// All the cryptography that a world uses, as one value.
package protocol CryptoSuite: Sendable {
    /// False only for the state search's stand-in.
    var isFullStrength: Bool { get }
    func hash(_ message: Bytes) -> Bytes
    func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes
    func decrypt(_ sealed: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes?
    func derive(from secret: Secret, salt: Bytes, info: String) -> Secret
    func stretch(_ password: Secret, with parameters: StretchParameters) throws(StretchFailure) -> Secret
    func signingKey(from seed: Secret) -> SigningKey
    func sign(_ message: Bytes, with key: SigningKey) -> Bytes
    func verify(_ signature: Bytes, of message: Bytes, by publicKey: Bytes) -> Bool
}

extension CryptoSuite {
    /// The ciphertext, then the random nonce. `context` is authenticated, so a blob opens only where it belongs.
    package func seal<Purpose>(_ plain: Bytes, with key: Key<Purpose>, context: String, random: inout RandomSource)
        -> Bytes
    {
        let nonce = random.bytes(12)
        return encrypt(plain, key: key.secret, nonce: nonce, context: Bytes(utf8: context)) + nonce
    }

    package func open<Purpose>(_ sealed: Bytes, with key: Key<Purpose>, context: String) -> Bytes? {
        decrypt(
            Bytes(sealed.dropLast(12)), key: key.secret, nonce: Bytes(sealed.suffix(12)), context: Bytes(utf8: context))
    }

    package func wrap<Inner, Outer>(
        _ key: Key<Inner>, with outer: Key<Outer>, context: String, random: inout RandomSource
    ) -> Bytes {
        key.secret.withBytes { seal($0, with: outer, context: context, random: &random) }
    }

    package func unwrap<Inner, Outer>(_ wrapped: Bytes, with outer: Key<Outer>, context: String) -> Key<Inner>? {
        guard let bytes = open(wrapped, with: outer, context: context) else { return nil }
        return Key(bytes: consume bytes)
    }
}
