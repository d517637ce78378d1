import Backend
import Basics
import Cryptography
import Wire

package typealias EmbeddedBackend = Backend<MemoryStore, SoftwareSigner>

/// The far side of the network: the backend, its true clock, and a second client that the owner uses in a browser.
package struct Web: Sendable, Transport {
    package let crypto: any CryptoSuite
    package var random: RandomSource
    package var backend: EmbeddedBackend?
    package let server: (any RemoteBackend)?
    package internal(set) var time: Milliseconds
    package private(set) var ownerPassword: String = DemoAccount.owner.firstPassword
    package private(set) var oldPassword: String?
    /// In the owner's authenticator, if two-factor is on.
    package let totpSecret: Secret?
    private let seed: Int
    private static let saltMark: Bytes = Bytes(utf8: "demo")
    private var passwordChanges: Int = 0
    private var knownSalt: Bytes = []
    private var vaultKeys: [(identity: String, key: VaultKey)] = []
    /// What passed during the present step.
    var exchanges: [Exchange] = []

    init(setup: WorldSetup, workshop: Workshop) {
        crypto = workshop.crypto
        server = workshop.server
        seed = setup.seed
        time = server?.startTime ?? World.startTime
        random = server == nil ? RandomSource(seed: seed, label: "web") : .system
        totpSecret = setup.hasTwoFactor ? Secret(random.bytes(20)) : nil
        guard server == nil else { return }
        var source = RandomSource(seed: seed, label: "backend")
        backend = Backend(
            store: MemoryStore(), signer: SoftwareSigner(seed: Secret(source.bytes(32)), crypto: crypto),
            rootSecret: Secret(source.bytes(32)),
            options: BackendOptions(demoIdentities: DemoAccount.all.map(\.identity), revealsBlockEarly: true),
            crypto: crypto,
            random: source)
    }

    package var twoFactorCode: String? { totpSecret.map { TOTP.code(for: $0, at: time) } }

    package var ownerStatus: AccountStatus {
        backend?.store.account(DemoAccount.owner.identity)?.status ?? AccountStatus()
    }

    /// How much longer the backend refuses the owner's password.
    package var ownerThrottle: Milliseconds {
        max(0, (backend?.store.throttle(Guess.password.key(for: DemoAccount.owner.identity)).until ?? 0) - time)
    }

    /// As the client that created the account knows it.
    package func vaultKey(of identity: String) -> VaultKey? { vaultKeys.first { $0.identity == identity }?.key }

    package func password(of identity: String) -> String? {
        identity == DemoAccount.owner.identity
            ? ownerPassword : DemoAccount.all.first { $0.identity == identity }?.firstPassword
    }

    package mutating func send(_ request: Request) -> Response? {
        let response = deliver(request)
        exchanges.append(Exchange(sender: .web, request: request, response: response))
        return response
    }

    mutating func deliver(_ request: Request) -> Response? {
        server?.send(request) ?? backend?.respond(to: request, at: time)
    }

    /// Argon2id is slow, so an account is made when first used. Returns its new K_encryption, for the monitors to watch.
    mutating func provide(_ identity: String) throws(Refusal) -> VaultKey? {
        guard let account = DemoAccount.all.first(where: { $0.identity == identity }), backend != nil,
            backend?.store.account(identity) == nil
        else { return nil }
        var source = RandomSource(seed: seed, label: identity)
        let secret = identity == DemoAccount.owner.identity ? totpSecret : nil
        let (request, key) = try account.registration(totpSecret: secret, crypto: crypto, random: &source)
        _ = deliver(request)
        vaultKeys.append((identity, key))
        return key
    }

    mutating func perform(_ control: AccountControl) throws(Refusal) {
        let action: AccountAction =
            switch control {
            case .suspend: .suspend
            case .reinstate: .reinstate
            case .forceReset: .forceReset
            case .reportSuspiciousActivity: .reportSuspiciousActivity
            case .switchOff: .switchBiometricsOff
            case .switchOn: .switchBiometricsOn
            }
        guard request(action)?.status == 200 else { throw Refusal(.serverRefused) }
    }

    private mutating func request(_ action: AccountAction) -> Response? {
        send(Request(.demoAction, JSON(["identity": DemoAccount.owner.identity, "action": action.rawValue])))
    }

    /// Proves the present password by SRP, rewraps K_encryption, and uploads a new verifier.
    mutating func changePassword(to chosen: String?) throws(Refusal) {
        let identity = DemoAccount.owner.identity
        learnOwnerPassword()
        let new = chosen ?? DemoAccount.owner.password(afterChanges: passwordChanges + 1)
        // The salt has a stream of its own, so that runs which differ elsewhere share one Argon2id derivation.
        var source = server == nil ? RandomSource(seed: seed, label: "password \(passwordChanges)") : .system
        let mark = server != nil && chosen == nil ? Self.saltMark + Bytes(bigEndian: passwordChanges + 1).suffix(2) : []
        let salt = Bytes((mark + source.bytes(16)).prefix(16))
        let client = LoginClient(identity: identity, isForPasswordChange: true, code: twoFactorCode)
        let outcome: LoginClient.Outcome
        do { outcome = try client.logIn(with: .password(ownerPassword), over: &self) } catch {
            throw error == .outOfMemory ? Refusal(.outOfMemory) : Refusal(.serverRefused)
        }
        guard case .accepted(let login) = outcome else { throw Refusal(.serverRefused) }
        guard let keys = try? PasswordKeys(password: new, kdf: StretchParameters(salt: salt), crypto: crypto) else {
            throw Refusal(.outOfMemory)
        }
        let credentials = keys.credentials(for: identity, wrapping: login.key, crypto: crypto, random: &random)
        let sealed = login.channel.seal(credentials.json, .up, random: &random)
        guard send(Request(.changePassword, JSON(["handshake": login.handshake, "sealed": sealed])))?.status == 200
        else { throw Refusal(.serverRefused) }
        oldPassword = ownerPassword
        ownerPassword = new
        passwordChanges = passwordChanges + 1
        knownSalt = salt
    }

    /// Terminals that share a server must agree on the demo password, which the server never sees.
    /// So a generated one has its number in its salt, where any of them can read it.
    mutating func learnOwnerPassword() {
        let question = JSON(["identity": DemoAccount.owner.identity, "A": "02", "purpose": "change-password"])
        guard let salt = server?.send(Request(.loginStart, question))?.json?["kdf"]?["salt"]?.bytes, salt.count == 16,
            salt != knownSalt
        else { return }
        let changes = salt.starts(with: Self.saltMark) ? Int(salt[4]) << 8 | Int(salt[5]) : 0
        let password = DemoAccount.owner.password(afterChanges: changes)
        if password != ownerPassword {
            oldPassword = ownerPassword
            ownerPassword = password
        }
        passwordChanges = changes
        knownSalt = salt
    }

    /// Undoes what a scenario did to a real server's demo account, so that the next starts from the same place.
    package mutating func tidyUp() {
        server?.beginAction(isFirstOfStep: true)
        _ = request(.clear)
        if ownerPassword != DemoAccount.owner.firstPassword { try? changePassword(to: DemoAccount.owner.firstPassword) }
    }
}
