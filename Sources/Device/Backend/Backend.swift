import Basics
import Cryptography
import Wire

/// The service behind the app. It takes a request's bytes and the time, whether embedded or behind HTTP.
package struct Backend<Store: BackendStore, Signer: AuditSigner> {
    package var store: Store
    package private(set) var signer: Signer
    let options: BackendOptions
    let crypto: any CryptoSuite
    /// Gives the feed key, and the stable answers for identities that do not exist.
    let rootSecret: Secret
    let feedKey: SigningKey
    /// Each HSM key with the feed key's word for it, by which a phone trusts a key made after it signed in.
    private(set) var auditKeys: [(id: String, credentials: JSON)] = []
    var random: RandomSource
    var handshakes: ExpiringTable<Handshake> = ExpiringTable()
    var passwordGrants: ExpiringTable<PasswordGrant> = ExpiringTable()
    var registrations: RegistrationBudget = RegistrationBudget()
    var freshDemoAccounts: [Account] = []
    var turn: DemoTurn?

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
        feedKey = crypto.signingKey(from: crypto.derive(from: rootSecret, salt: [], info: "feed key"))
        sign(with: signer)
    }

    /// After a rotation. Logins that are under way go on.
    package mutating func sign(with signer: Signer) {
        self.signer = signer
        auditKeys = signer.allKeys.map { key in
            let endorsement = SigningPurpose.auditKey.sign(key, with: feedKey, using: crypto)
            return (crypto.auditKeyID(of: key), JSON(["key": key, "endorsement": endorsement]))
        }
    }

    package mutating func respond(to request: Request, at now: Milliseconds) -> Response {
        if request.route != .health, request.route != .beginTurn { turn?.lastRequest = now }
        do {
            switch request.route {
            case .health: return Response(JSON(["status": "ok"]))
            case .register: return Response(try register(JSON(message: request.body), at: now), status: 201)
            case .loginStart: return Response(try startLogin(JSON(message: request.body), at: now))
            case .loginFinish: return Response(try finishLogin(JSON(message: request.body), at: now))
            case .changePassword: return Response(try changePassword(JSON(message: request.body), at: now))
            case .vault: return Response(try vault(token: request.token, at: now))
            case .refreshToken: return Response(try refresh(token: request.token, at: now))
            case .endSession: return Response(try endSession(token: request.token, at: now))
            case .feed: return Response(try feed(JSON(message: request.body)))
            case .auditEvent: return Response(try accept(upload: JSON(message: request.body), at: now))
            case .auditKey: return Response(status: 200, body: Bytes(utf8: PublicKeyPEM.text(of: signer.allKeys)))
            case .demoAction: return Response(try perform(demoAction: request.body, at: now))
            case .beginTurn: return Response(try beginTurn(at: now))
            case .endTurn: return Response(try endTurn(request.body))
            }
        } catch {
            return error.response
        }
    }
}

extension Backend<MemoryStore, SoftwareSigner> {
    /// With no disk and no HSM to fail, its own events are signed at once.
    package mutating func respondInMemory(to request: Request, at now: Milliseconds) -> Response {
        let response = respond(to: request, at: now)
        do { _ = try signHeldEvents(at: now) } catch { return error.response }
        return response
    }

    package mutating func provideInMemory(_ registration: JSON, at now: Milliseconds) throws(Problem) {
        try provideDemoAccount(registration, at: now)
        _ = try signHeldEvents(at: now)
    }
}

extension Backend: Sendable where Store: Sendable, Signer: Sendable {}
