import Basics
import Cryptography

/// Seals two-factor secrets under a key from `server.key`, so that a copy of the database makes no codes.
struct SecretSeal {
    private let crypto: RealCrypto = RealCrypto()
    private let key: Key<SecretSeal>

    init(rootSecret: Secret) { key = Key(crypto.derive(from: rootSecret, salt: [], info: "totp secrets")) }

    /// It opens only for the same account.
    func seal(_ secret: Bytes, of identity: String) -> Bytes {
        var random = RandomSource.system
        return crypto.seal(secret, with: key, context: identity, random: &random)
    }

    func open(_ sealed: Bytes, of identity: String) -> Secret? {
        crypto.open(sealed, with: key, context: identity).map { Secret($0) }
    }
}
