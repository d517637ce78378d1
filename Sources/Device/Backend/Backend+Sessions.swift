import Basics
import Wire

extension Backend {
    private static var sessionLimit: Int { 32 }

    /// Called only after a valid SRP proof (INV-107-04). A device has one session, and an account a bounded number.
    mutating func openSession(for identity: String, deviceID: String?, lifetime: Milliseconds?, at now: Milliseconds)
        throws(Problem) -> Bytes
    {
        let earlier = try store.sessions(of: identity)
        for (index, session) in earlier.enumerated() {
            let isReplaced = deviceID != nil && session.deviceID == deviceID
            if isReplaced || !session.isLive(at: now) || earlier.count - index >= Self.sessionLimit {
                try store.endSession(session.id)
            }
        }
        let token = random.bytes(32)
        let expiry = [lifetime, options.longestSession].compactMap(\.self).min().map { now + max(0, $0) }
        try store.save(
            Session(
                id: random.bytes(6).hex, identity: identity, deviceID: deviceID, expiry: expiry,
                token: crypto.hash(token)))
        return token
    }

    mutating func vault(token: Bytes?, at now: Milliseconds) throws(Problem) -> JSON {
        let account = try authorize(token, at: now).account
        return JSON(["identity": account.identity, "roles": JSON.list(account.roles), "notes": account.notes])
    }

    mutating func refresh(token: Bytes?, at now: Milliseconds) throws(Problem) -> JSON {
        var session = try authorize(token, at: now).session
        let next = random.bytes(32)
        session.nextToken = crypto.hash(next)
        try store.save(session)
        return JSON(["token": next])
    }

    mutating func endSession(token: Bytes?, at now: Milliseconds) throws(Problem) -> JSON {
        guard let token, let session = try store.session(knowing: crypto.hash(token)) else { throw Self.noSession }
        try store.endSession(session.id)
        if let deviceID = session.deviceID { try noteSignOut(on: deviceID, of: session.identity) }
        try note(ServerEvent(.sessionEnded, of: session.identity, on: session.deviceID, reason: "signed-out", at: now))
        return .object([])
    }

    mutating func endSessions(of identity: String) throws(Problem) {
        for session in try store.sessions(of: identity) { try store.endSession(session.id) }
    }

    private mutating func authorize(_ token: Bytes?, at now: Milliseconds) throws(Problem) -> (
        session: Session, account: Account
    ) {
        guard let digest = token.map(crypto.hash), var session = try store.session(knowing: digest),
            session.isLive(at: now), let account = try activeAccount(session.identity)
        else { throw Self.noSession }
        guard digest != session.retiredToken else {
            try store.endSession(session.id)
            try note(
                ServerEvent(.sessionEnded, of: session.identity, on: session.deviceID, reason: "token-reused", at: now))
            throw Problem(.unauthorized, "This token was replaced, so its session is ended. Log in again.")
        }
        try requireUnblocked(account)
        if digest == session.nextToken {
            session.retiredToken = session.token
            session.token = digest
            session.nextToken = nil
            try store.save(session)
        }
        return (session, account)
    }

    private static var noSession: Problem {
        Problem(.unauthorized, "Send a live session's token as \"Authorization: Bearer TOKEN\".")
    }
}
