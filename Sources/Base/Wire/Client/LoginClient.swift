import Basics
import Cryptography
import SRP

/// Why a login gave no key.
package enum LoginFailure: Error, Sendable, Equatable {
    case offline, blocked, wrongPassword, wrongCode
    case throttled(Milliseconds)
    /// The backend's answers did not hold up: a zero B, a wrong M2, or nonsense.
    case brokenExchange
    /// Argon2id could not get its memory, so the password was never tried.
    case outOfMemory
}

/// What an accepted login gives the client.
package struct Login: Sendable {
    package let key: VaultKey
    package let grant: LoginGrant
    package let token: Bytes
    package let handshake: Bytes
    package let channel: LoginChannel
}

/// One SRP-6a exchange, in serialized messages (F-107-05).
package struct LoginClient: Sendable {
    package enum Proof: Sendable {
        case password(String)
        /// For the second factor: the exchange runs again, so the backend keeps nothing while the user finds the code.
        case keys(PasswordKeys, code: String)
    }

    package enum Outcome: Sendable {
        case accepted(Login)
        case needsCode(PasswordKeys)
    }

    package var identity: String
    package var deviceKey: SigningKey?
    package var resumesSession: Bool = false
    package var sessionLifetime: Milliseconds?
    package var isForPasswordChange: Bool = false
    package var code: String?

    package init(
        identity: String, deviceKey: SigningKey? = nil, resumesSession: Bool = false,
        sessionLifetime: Milliseconds? = nil, isForPasswordChange: Bool = false, code: String? = nil
    ) {
        self.identity = identity
        self.deviceKey = deviceKey
        self.resumesSession = resumesSession
        self.sessionLifetime = sessionLifetime
        self.isForPasswordChange = isForPasswordChange
        self.code = code
    }

    package func logIn(with proof: Proof, over transport: inout some Transport) throws(LoginFailure) -> Outcome {
        let crypto = transport.crypto
        let parameters = SRPParameters.matching(crypto)
        let secret = transport.random.bytes(parameters.exponentSize)
        let client = SRPClient(identity: identity, secret: secret, parameters: parameters)
        let purpose = isForPasswordChange ? "change-password" : nil
        let start = Request(.loginStart, JSON(["identity": identity, "A": client.publicValue, "purpose": purpose]))
        let challenge = try Self.body(of: transport.send(start))
        guard let handshake = challenge["handshake"]?.bytes, let salt = challenge["salt"]?.bytes,
            let serverValue = challenge["B"]?.bytes, let kdf = try? StretchParameters(challenge.object("kdf"))
        else { throw .brokenExchange }

        let (keys, code) = try keysAndCode(from: proof, kdf: kdf, crypto: crypto)
        guard let session = keys.srpSecret.withBytes({ try? client.respond(to: serverValue, salt: salt, password: $0) })
        else {
            throw .brokenExchange
        }
        let channel = LoginChannel(sharedKey: session.key, crypto: crypto)
        let claim = JSON([
            "deviceKey": deviceKey?.publicKey,
            "deviceSignature": deviceKey.map {
                SigningPurpose.login.sign(session.clientProof, with: $0, using: crypto)
            },
            "resume": resumesSession, "lifetimeMs": sessionLifetime, "code": code,
        ])
        let sealed = channel.seal(claim, .up, random: &transport.random)
        let response = transport.send(
            Request(.loginFinish, JSON(["handshake": handshake, "M1": session.clientProof, "sealed": sealed])))
        let needsCode = response?.problem == .codeRequired
        let answer: JSON? = if needsCode { response?.json } else { try Self.body(of: response) }
        guard answer?["M2"]?.bytes?.matchesInConstantTime(session.serverProof) == true, let answer else {
            throw .brokenExchange
        }
        if needsCode { return .needsCode(keys) }
        guard let grant = try? LoginGrant(channel.open(answer.hex("sealed", size: 1...4096), .down)),
            let key = keys.unwrap(grant.wrappedKey, crypto: crypto)
        else { throw .brokenExchange }
        transport.noteLogin(of: identity, giving: key)
        return .accepted(
            Login(key: key, grant: grant, token: answer["token"]?.bytes ?? [], handshake: handshake, channel: channel))
    }

    /// Throws what a refusal means for a login.
    package static func body(of response: Response?) throws(LoginFailure) -> JSON {
        guard let response, response.status < 500 else { throw .offline }
        guard let json = response.json else { throw .brokenExchange }
        if response.status == 200 { return json }
        switch response.problem {
        case .throttled: throw .throttled(response.retryWait)
        case .blocked: throw .blocked
        case .wrongProof: throw .wrongPassword
        case .wrongCode: throw .wrongCode
        default: throw .brokenExchange
        }
    }

    private func keysAndCode(from proof: Proof, kdf: StretchParameters, crypto: any CryptoSuite) throws(LoginFailure)
        -> (PasswordKeys, String?)
    {
        switch proof {
        case .keys(let keys, let code): return (keys, code)
        case .password(let password):
            do { return (try PasswordKeys(password: password, kdf: kdf, crypto: crypto), code) } catch {
                if error == .outOfMemory { throw .outOfMemory }
                throw .brokenExchange
            }
        }
    }
}
