import Basics
import Cryptography
import Wire

/// The right to upload one new verifier. It is not a session, and opens nothing else.
struct PasswordGrant: Sendable {
    let identity: String
    let feedPosition: Int
    let channel: LoginChannel
}

extension Backend {
    mutating func changePassword(_ request: JSON, at now: Milliseconds) throws(Problem) -> JSON {
        let sealed = try request.hex("sealed", size: 1...4096)
        // Every security event moves the feed on, a change of password included, and so ends the grant.
        guard let grant = try passwordGrants.take(request.hex("handshake", size: 1...64), at: now),
            var account = try store.account(grant.identity), account.feedPosition == grant.feedPosition
        else { throw Problem(.unknownHandshake, "Prove the current password first, with the purpose change-password.") }
        account.credentials = try newCredentials(from: grant.channel.open(sealed, .up))
        account.status.mustReset = false
        try announce(.passwordChanged, to: &account)
        try store.save(account)
        try note(ServerEvent(.passwordChanged, of: account.identity, at: now))
        return .object([])
    }

    mutating func perform(demoAction body: Bytes, at now: Milliseconds) throws(Problem) -> JSON {
        guard !options.demoIdentities.isEmpty else { throw Problem(.notFound, "There is no such route.") }
        let request = try JSON(message: body)
        let identity = try request.text("identity").asIdentity
        let action: AccountAction = try request.choice("action")
        guard options.demoIdentities.contains(identity), var account = try store.account(identity) else {
            throw Problem(.notFound, "That is not a demo account.")
        }
        let wasSuspended = account.status.isSuspended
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

        var type = AuditEventType.accountChanged
        if account.status.isSuspended != wasSuspended { type = wasSuspended ? .accountReinstated : .accountSuspended }
        try note(ServerEvent(type, of: identity, reason: action.rawValue, at: now))
        return .object([])
    }

    private mutating func announce(_ kind: SecurityEvent.Kind, to account: inout Account) throws(Problem) {
        account.feedPosition += 1
        try store.append(SecurityEvent(position: account.feedPosition, kind: kind), to: account.identity)
        try endSessions(of: account.identity)
        try distrustDevices(of: account, because: kind == .passwordChanged ? .passwordChanged : .securityEvent)
    }
}
