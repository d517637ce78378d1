import Basics
import Cryptography
import SRP
import Wire

/// What the backend remembers of a login between its two requests.
struct Handshake: Sendable {
    let identity: String
    let guess: Guess
    let verifier: Bytes
    let server: SRPServer
}

extension Backend {
    mutating func startLogin(_ request: JSON, at now: Milliseconds) throws(Problem) -> JSON {
        let identity = try request.text("identity").asIdentity
        let clientValue = try request.hex("A", size: 0...256)
        var guess = Guess.password
        if request["purpose"]?.string == "change-password" { guess = .webPassword }
        try requireNoThrottle(on: guess, of: identity, at: now)
        let account = try activeAccount(identity)
        let credentials = account?.credentials ?? decoy(for: identity)
        let parameters = SRPParameters.matching(crypto)
        guard
            let server = try? SRPServer(
                identity: identity, salt: credentials.salt, verifier: credentials.verifier, clientValue: clientValue,
                secret: random.bytes(parameters.exponentSize), parameters: parameters)
        else {
            try countWrong(guess, of: identity, reason: "zero-public-value", at: now)
            throw Problem(.wrongProof, "A must not be zero modulo N.")
        }
        let id = random.bytes(16)
        handshakes.insert(
            Handshake(identity: identity, guess: guess, verifier: credentials.verifier, server: server), as: id, at: now
        )
        return JSON(["handshake": id, "salt": credentials.salt, "B": server.publicValue, "kdf": credentials.kdf])
    }

    mutating func finishLogin(_ request: JSON, at now: Milliseconds) throws(Problem) -> JSON {
        let id = try request.hex("handshake", size: 1...64)
        let proof = try request.hex("M1", size: 1...64)
        var sealed: Bytes?
        if request.has("sealed") { sealed = try request.hex("sealed", size: 1...2048) }
        guard let handshake = handshakes.take(id, at: now) else {
            throw Problem(.unknownHandshake, "This handshake is unknown, used or expired. Start again.")
        }
        // Checked again, or handshakes opened ahead of time would dodge the throttle.
        try requireNoThrottle(on: handshake.guess, of: handshake.identity, at: now)
        guard let accepted = try? handshake.server.accept(clientProof: proof),
            let account = try activeAccount(handshake.identity), account.credentials.verifier == handshake.verifier,
            SRPParameters.matching(crypto).needsPassword(verifier: handshake.verifier)
        else {
            try countWrong(handshake.guess, of: handshake.identity, reason: "wrong-password", at: now)
            throw Problem(.wrongProof, "The identity or the password is wrong.")
        }
        let channel = LoginChannel(sharedKey: Secret(accepted.sharedKey), crypto: crypto)
        let claim = try sealed.map { sealed throws(Problem) in try channel.open(sealed, .up) } ?? .object([])
        let isForPasswordChange = handshake.guess == .webPassword
        if !isForPasswordChange, account.status.isBlocked {
            try noteRefusal(of: account.identity, reason: "blocked", at: now)
            try requireUnblocked(account)
        }
        let device = try provenDevice(in: claim, of: account.identity, proof: proof)
        try requireSecondFactor(
            of: account, claim: claim, resuming: isForPasswordChange ? nil : device?.id,
            serverProof: accepted.serverProof, at: now)
        try noteLogin(by: handshake.guess, of: account.identity, on: device?.id, at: now)

        var grant = LoginGrant(
            wrappedKey: account.credentials.wrappedKey, feedKey: feedKey.publicKey, auditKey: signer.publicKey,
            feedPosition: account.feedPosition, biometricsAreOff: account.status.biometricsAreOff)
        var token: Bytes?
        if isForPasswordChange {
            let right = PasswordGrant(identity: account.identity, feedPosition: account.feedPosition, channel: channel)
            passwordGrants.insert(right, as: id, at: now)
        } else {
            if let device { grant.feedStoppedAt = try trust(device)?.feedPosition }
            token = try openSession(
                for: account.identity, deviceID: device?.id, lifetime: claim["lifetimeMs"]?.integer, at: now)
        }
        return JSON([
            "M2": accepted.serverProof, "token": token, "sealed": channel.seal(grant.json, .down, random: &random),
        ])
    }

    func requireUnblocked(_ account: Account) throws(Problem) {
        if account.status.isBlocked { throw Problem(.blocked, "The account is suspended, or awaits a password reset.") }
    }

    /// A device proves that it holds its key by signing this login's M1.
    private func provenDevice(in claim: JSON, of identity: String, proof: Bytes) throws(Problem) -> Device? {
        guard claim["deviceKey"] != nil else { return nil }
        let key = try claim.hex("deviceKey", size: 32...32)
        guard SigningPurpose.login.verify(claim["deviceSignature"]?.bytes, of: proof, by: key, using: crypto) else {
            throw Problem(.unauthorized, "The device's signature does not match.")
        }
        return Device(id: crypto.deviceID(of: key), identity: identity, key: key)
    }

    /// Only a login to a device's live session needs no code.
    private mutating func requireSecondFactor(
        of account: Account, claim: JSON, resuming deviceID: String?, serverProof: Bytes, at now: Milliseconds
    ) throws(Problem) {
        guard let secret = account.totpSecret else { return }
        if let deviceID, claim["resume"]?.bool == true,
            try store.sessions(of: account.identity).contains(where: { $0.deviceID == deviceID && $0.isLive(at: now) })
        {
            return
        }
        guard let code = claim["code"]?.string else {
            try noteRefusal(of: account.identity, reason: "code-required", at: now)
            throw Problem(.codeRequired, "Log in again with the two-factor code.", details: JSON(["M2": serverProof]))
        }
        try requireNoThrottle(on: .code, of: account.identity, at: now)
        guard let step = TOTP.step(of: code, for: secret, near: now) else {
            try countWrong(.code, of: account.identity, reason: "wrong-code", at: now)
            throw Problem(.wrongCode, "The two-factor code is wrong.")
        }
        try spendCode(ofStep: step, of: account, at: now)
        try clearThrottle(on: .code, of: account.identity)
    }

    /// RFC 6238 section 5.2. A code older than the last one is spent too.
    private mutating func spendCode(ofStep step: Int, of account: Account, at now: Milliseconds) throws(Problem) {
        guard step > account.lastCodeStep else {
            try countWrong(.code, of: account.identity, reason: "reused-code", at: now)
            throw Problem(.wrongCode, "This two-factor code was used already. Wait for the next one.")
        }
        var account = account
        account.lastCodeStep = step
        try store.save(account)
    }

    /// Stable and plausible, so that the answer does not tell whether an account exists.
    private func decoy(for identity: String) -> Credentials {
        func bytes(_ info: String) -> Bytes {
            crypto.derive(from: rootSecret, salt: Bytes(utf8: identity), info: info).withBytes { $0 }
        }
        let salts = bytes("decoy salts")
        return Credentials(
            salt: [max(1, salts.first ?? 1)] + salts.dropFirst().prefix(15), verifier: bytes("decoy verifier"),
            kdf: StretchParameters(salt: Bytes(salts.suffix(16))), wrappedKey: [])
    }
}
