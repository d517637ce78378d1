import Basics
import Cryptography
import Wire

/// The service behind the app. It takes a request's bytes and the time, whether embedded or behind HTTP.
package struct Backend<Store: BackendStore, Signer: AuditSigner> {
    package var store: Store
    package let signer: Signer
    let options: BackendOptions
    let crypto: any CryptoSuite
    /// Gives the feed key, and the stable answers for identities that do not exist.
    let rootSecret: Secret
    let feedKey: SigningKey
    /// Each HSM key with the feed key's word for it, by which a phone trusts a key made after it signed in.
    let auditKeys: [(id: String, credentials: JSON)]
    var random: RandomSource
    var handshakes: ExpiringTable<Handshake> = ExpiringTable()
    var passwordGrants: ExpiringTable<PasswordGrant> = ExpiringTable()

    package init(
        store: Store, signer: Signer, rootSecret: Secret, options: BackendOptions, crypto: any CryptoSuite,
        random: RandomSource
    ) {
        self.store = store
        self.signer = signer
        self.rootSecret = rootSecret
        self.options = options
        self.crypto = crypto
        self.random = random
        let feedKey = crypto.signingKey(from: crypto.derive(from: rootSecret, salt: [], info: "feed key"))
        self.feedKey = feedKey
        auditKeys = signer.allKeys.map { key in
            let endorsement = SigningPurpose.auditKey.sign(key, with: feedKey, using: crypto)
            return (crypto.auditKeyID(of: key), JSON(["key": key, "endorsement": endorsement]))
        }
    }

    package mutating func respond(to request: Request, at now: Milliseconds) -> Response {
        do {
            switch request.route {
            case .health: return Response(JSON(["status": "ok"]))
            case .register: return Response(try register(request.payload.message()), status: 201)
            case .loginStart: return Response(try startLogin(request.payload.message(), at: now))
            case .loginFinish: return Response(try finishLogin(request.payload.message(), at: now))
            case .changePassword: return Response(try changePassword(request.payload.message(), at: now))
            case .vault: return Response(try vault(token: request.token, at: now))
            case .refreshToken: return Response(try refresh(token: request.token, at: now))
            case .endSession: return Response(try endSession(token: request.token))
            case .feed: return Response(try feed(request.payload.message()))
            case .auditEvent: return Response(try accept(upload: request.payload.message(), at: now))
            case .auditKey: return Response(status: 200, body: Bytes(utf8: PublicKeyPEM.text(of: signer.allKeys)))
            case .demoAction: return Response(try perform(demoAction: request.body))
            }
        } catch {
            return error.response
        }
    }

    /// The message must carry the signature of a device that this account registered.
    func requireDevice(_ deviceID: String, of identity: String, signed message: JSON, for purpose: SigningPurpose)
        throws(Problem)
    {
        guard let key = try store.deviceKey(deviceID, of: identity) else {
            throw Problem(.unknownDevice, "This device is not registered for this account. Sign in on it first.")
        }
        guard purpose.verify(signed: message, by: key, using: crypto) else {
            throw Problem(.unauthorized, "The device's signature does not match.")
        }
    }
}

extension Backend<MemoryStore, SoftwareSigner> {
    /// The same as `respond`. Only in this module can the compiler fit the generic code to these two types.
    package mutating func respondInMemory(to request: Request, at now: Milliseconds) -> Response {
        respond(to: request, at: now)
    }
}

extension Backend: Sendable where Store: Sendable, Signer: Sendable {}

/// How a backend for demonstrations differs from a strict one.
package struct BackendOptions: Sendable {
    /// The accounts on which a tester may act. With none, that route does not exist.
    package var demoIdentities: [String]
    /// Embedded, a blocked account says so before the password is judged. A server tells only a valid proof.
    package var revealsBlockEarly: Bool

    package init(demoIdentities: [String], revealsBlockEarly: Bool) {
        self.demoIdentities = demoIdentities
        self.revealsBlockEarly = revealsBlockEarly
    }
}
