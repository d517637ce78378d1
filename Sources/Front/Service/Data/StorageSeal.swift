import Basics
import Cryptography

/// Seals values under a key from `server.key`, so that the database alone neither shows nor forges them.
struct StorageSeal {
    /// A value opens only as what it was sealed as.
    enum Content {
        case totpSecret(identity: String)
        case heldEvent
        /// Empty. It ties a database to its `server.key`.
        case keyCheck

        fileprivate var context: String {
            switch self {
            case .totpSecret(let identity): "totp secret of " + identity
            case .heldEvent: "held event"
            case .keyCheck: "key check"
            }
        }
    }

    private let crypto: RealCrypto = RealCrypto()
    private let key: Key<StorageSeal>

    init(rootSecret: Secret) { key = Key(crypto.derive(from: rootSecret, salt: [], info: "storage")) }

    func seal(_ plain: Bytes, as content: Content) -> Bytes {
        var random = RandomSource.system
        return crypto.seal(plain, with: key, context: content.context, random: &random)
    }

    func open(_ sealed: Bytes, as content: Content) -> Bytes? {
        crypto.open(sealed, with: key, context: content.context)
    }
}
