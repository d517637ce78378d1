import Basics
import Wire

/// The right to upload one new verifier. It is not a session, and opens nothing else.
struct PasswordGrant: Sendable {
    let identity: String
    let feedPosition: Int
    let channel: LoginChannel
}

extension Backend {
    /// Nil also for a demo account that an earlier start has left in the store.
    func activeAccount(_ identity: String) throws(Problem) -> Account? {
        guard !options.hides(identity) else { return nil }
        return try store.account(identity)
    }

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

    mutating func announce(_ kind: SecurityEvent.Kind, to account: inout Account) throws(Problem) {
        account.feedPosition += 1
        try store.append(SecurityEvent(position: account.feedPosition, kind: kind), to: account.identity)
        try endSessions(of: account.identity)
        try distrustDevices(of: account, because: kind == .passwordChanged ? .passwordChanged : .securityEvent)
    }
}
