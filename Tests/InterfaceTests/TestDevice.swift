import Basics
import Cryptography
import Storage
import TestSupport
import Testing
import Wire

/// A client that speaks the protocol itself, and so can do what the app never would.
struct TestDevice: Transport {
    static let identity = "user@example.com"
    static let totpSecret = Secret(Bytes(utf8: "twenty secret bytes!"))
    /// Derived once, since Argon2id is slow.
    private static let keys = try? PasswordKeys(
        password: "secret", kdf: StretchParameters(salt: Bytes(zeros: 16)), crypto: RealCrypto())

    var server: RunningServer
    let crypto: any CryptoSuite = RealCrypto()
    var random = RandomSource.system
    let key: SigningKey
    private(set) var token: Bytes?
    private var lastLink: ChainedEvent?

    init(on server: RunningServer) {
        self.server = server
        key = crypto.signingKey(from: Secret(random.bytes(32)))
    }

    var id: String { crypto.deviceID(of: key.publicKey) }

    /// The code of this time step, and that of the next one.
    static func codes() -> (present: String, next: String) {
        let now = SystemClock.milliseconds
        return (TOTP.code(for: totpSecret, at: now), TOTP.code(for: totpSecret, at: now + .seconds(30)))
    }

    func send(_ request: Request) -> Response? { try? server.send(request) }

    mutating func credentials(for identity: String = identity) throws -> Credentials {
        try #require(Self.keys).credentials(
            for: identity, wrapping: VaultKey(random: &random), crypto: crypto, random: &random)
    }

    @discardableResult
    mutating func register(_ identity: String = identity, hasTwoFactor: Bool = false) throws -> Response {
        let secret = hasTwoFactor ? Self.totpSecret.withBytes { $0 } : nil
        let account = JSON(["identity": identity, "notes": "", "totpSecret": secret])
        return try server.send(Request(.register, account.adding(credentials(for: identity).json)))
    }

    @discardableResult
    mutating func logIn(
        code: String = "", resumes: Bool = false, lifetime: Milliseconds? = nil, toChangePassword: Bool = false
    ) throws -> Login {
        let client = LoginClient(
            identity: Self.identity, deviceKey: key, resumesSession: resumes, sessionLifetime: lifetime,
            isForPasswordChange: toChangePassword)
        guard case .accepted(let login) = try client.logIn(with: .keys(#require(Self.keys), code: code), over: &self)
        else { throw LoginFailure.wrongCode }
        if !toChangePassword { token = login.token }
        return login
    }

    /// The password stays the same, under a new salt, so that tests need no second derivation.
    @discardableResult
    mutating func changePassword(with grant: Login? = nil, verifier: Bytes? = nil) throws -> Response {
        let login = try grant ?? logIn(toChangePassword: true)
        var new = try credentials()
        new.verifier = verifier ?? new.verifier
        let sealed = login.channel.seal(new.json, .up, random: &random)
        return try server.send(Request(.changePassword, JSON(["handshake": login.handshake, "sealed": sealed])))
    }

    func failToLogIn(as identity: String) throws -> Response {
        let start = try server.send(Request(.loginStart, JSON(["identity": identity, "A": "02"])))
        guard start.status == 200 else { return start }
        return try server.send(Request(.loginFinish, JSON(["handshake": start.json?["handshake"], "M1": "00"])))
    }

    @discardableResult
    mutating func upload(_ type: String = "BIOMETRIC_AUTH_SUCCESS", after other: ChainedEvent? = nil) throws -> Response
    {
        let event = AuditEvent(
            id: AuditEvent.makeID(at: 0, random: &random), type: try #require(AuditEventType(rawValue: type)),
            deviceID: id, clientTime: "2026-01-01T00:00:00.000Z", biometryType: .faceID, attemptCount: 0)
        let last = other ?? lastLink
        let link = ChainedEvent(
            event: event, userID: Self.identity, chainID: last?.chainID ?? id, sequence: (last?.sequence ?? 0) + 1,
            previousHash: last?.hash(using: crypto) ?? ChainedEvent.firstPreviousHash)
        let response = try send(.auditEvent, JSON(["event": link.body, "nonce": random.bytes(16)]), for: .upload)
        if response.status == 200 { lastLink = link }
        return response
    }

    mutating func readFeed(after position: Int = 0) throws -> Response {
        let question = JSON([
            "deviceId": id, "identity": Self.identity, "nonce": random.bytes(16), "position": position,
        ])
        return try send(.feed, question, for: .feedRequest)
    }

    private func send(_ route: Route, _ body: JSON, for purpose: SigningPurpose) throws -> Response {
        try server.send(Request(route, purpose.signed(body, with: key, using: crypto)))
    }
}

extension RunningServer {
    /// Registers the account of `TestDevice`, and logs a device in to it.
    func signedInDevice() throws -> TestDevice {
        var device = TestDevice(on: self)
        try device.register()
        try device.logIn()
        return device
    }

    @discardableResult
    func act(_ action: String) throws -> Response {
        try send(Request(.demoAction, JSON(["identity": "owner@example.com", "action": action])))
    }

    /// Each as its type without "SERVER_", and its reason.
    func ownEvents() throws -> [String] {
        try verifiedLog().filter { $0["chainId"]?.string == "server" }.map { record in
            let words = [
                record["eventType"]?.string?.replacing("SERVER_", with: ""), record["payload"]?["reason"]?.string,
            ]
            return words.compactMap(\.self).joined(separator: " ")
        }
    }

    func database() throws -> Database { try Database(scratch["data/unlocksim.sqlite"]) }
}
