import Basics

/// All the cryptography that a world uses, as one value.
package protocol CryptoSuite: Sendable {
    /// False only for the state search's stand-in.
    var isFullStrength: Bool { get }
    /// Nil where nothing is remembered, as on a server.
    var cache: CryptoCache? { get }
    func hash(_ message: Bytes) -> Bytes
    /// The ciphertext, its tag, and then the nonce of 12 bytes.
    func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: String) -> Bytes
    func decrypt(_ sealed: Bytes, key: Secret, context: String) -> Bytes?
    func derive(from secret: Secret, salt: Bytes, info: String) -> Secret
    func stretch(_ password: Secret, with parameters: StretchParameters) throws(StretchFailure) -> Secret
    func signingKey(from seed: Secret) -> SigningKey
    func sign(_ message: Bytes, with key: SigningKey) -> Bytes
    func verify(_ signature: Bytes, of message: Bytes, by publicKey: Bytes) -> Bool
}

extension CryptoSuite {
    /// `context` is authenticated, so a blob opens only where it belongs.
    package func seal<Purpose>(
        _ plain: Bytes, with key: Key<Purpose>, context: String, random: inout RandomSource
    ) -> Bytes {
        encrypt(plain, key: key.secret, nonce: random.bytes(12), context: context)
    }

    package func open<Purpose>(_ sealed: Bytes, with key: Key<Purpose>, context: String) -> Bytes? {
        decrypt(sealed, key: key.secret, context: context)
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
