import Basics
import Cryptography
import Wire

/// The right to upload one new verifier. It is not a session, and opens nothing else.
struct PasswordGrant: Sendable {
    let account: Account
    let channel: LoginChannel
}

extension Backend {
    mutating func register(_ request: JSON) throws(Problem) -> JSON {
        let account = try Account(
            identity: request.text("identity").asIdentity, credentials: Credentials(request),
            notes: request.hex("notes", size: 0...16384),
            totpSecret: request["totpSecret"] == nil ? nil : Secret(request.hex("totpSecret", size: 16...64)))
        guard try store.account(account.identity) == nil else {
            throw Problem(.identityTaken, "An account with this identity exists. Log in, or choose another.")
        }
        try store.save(account)
        return JSON(["identity": account.identity])
    }

    mutating func changePassword(_ request: JSON, at now: Milliseconds) throws(Problem) -> JSON {
        let sealed = try request.hex("sealed", size: 1...4096)
        guard let grant = try passwordGrants.take(request.hex("handshake", size: 1...64), at: now),
            var account = try store.account(grant.account.identity), account.credentials == grant.account.credentials
        else { throw Problem(.unknownHandshake, "Prove the current password first, with the purpose change-password.") }
        account.credentials = try Credentials(grant.channel.open(sealed, .up))
        account.status.mustReset = false
        try announce(.passwordChanged, to: &account)
        try store.save(account)
        return .object([])
    }

    mutating func perform(demoAction body: Bytes) throws(Problem) -> JSON {
        guard !options.demoIdentities.isEmpty else { throw Problem(.notFound, "There is no such route.") }
        let request = try JSON(message: body)
        let identity = try request.text("identity").asIdentity
        let action: AccountAction = try request.choice("action")
        guard options.demoIdentities.contains(identity), var account = try store.account(identity) else {
            throw Problem(.notFound, "That is not a demo account.")
        }
        switch action {
        case .suspend, .reinstate: account.status.isSuspended = action == .suspend
        case .clear:
            account.status = AccountStatus()
            for guess in [Guess.password, .code, .webPassword] {
                try store.save(Throttle(), for: guess.key(for: identity))
            }
        case .forceReset: account.status.mustReset = true
        case .reportSuspiciousActivity: try announce(.suspiciousActivity, to: &account)
        case .switchBiometricsOff, .switchBiometricsOn: account.status.biometricsAreOff = action == .switchBiometricsOff
        }
        try store.save(account)
        return .object([])
    }

    func feed(_ request: JSON) throws(Problem) -> JSON {
        let identity = try request.text("identity")
        let nonce = try request.hex("nonce", size: 16...16)
        let position = try request.count("position")
        try requireDevice(request.text("deviceId"), of: identity, signed: request, for: .feedRequest)
        guard let account = try store.account(identity) else { throw Problem(.notFound, "The account is gone.") }
        let events = try store.events(of: identity, after: position)
        let answer = FeedAnswer(nonce: nonce, events: events, position: account.feedPosition, status: account.status)
        return SigningPurpose.feedAnswer.signed(answer.json, with: feedKey, using: crypto)
    }

    private mutating func announce(_ kind: SecurityEvent.Kind, to account: inout Account) throws(Problem) {
        account.feedPosition += 1
        try store.append(SecurityEvent(position: account.feedPosition, kind: kind), to: account.identity)
        try endSessions(of: account.identity)
    }
}
