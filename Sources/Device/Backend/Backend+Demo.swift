import Basics
import Wire

/// One scenario's sole use of the demo accounts.
struct DemoTurn: Sendable {
    /// After this long with no request, its runner is taken for dead.
    static let patience: Milliseconds = .seconds(10)

    let id: Bytes
    var lastRequest: Milliseconds
}

/// The demo accounts, and what a tester may do to them.
extension Backend {
    /// Creates the account unless it exists. Either way, each turn starts it from this registration.
    package mutating func provideDemoAccount(_ registration: JSON, at now: Milliseconds) throws(Problem) {
        let account = try newAccount(from: registration)
        if try store.account(account.identity) == nil { _ = try add(account, at: now) }
        freshDemoAccounts.append(account)
    }

    mutating func perform(demoAction body: Bytes, at now: Milliseconds) throws(Problem) -> JSON {
        let request = try demoRequest(body)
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
            try clearThrottles(of: identity)
        case .forceReset: account.status.mustReset = true
        case .reportSuspiciousActivity: try announce(.suspiciousActivity, to: &account)
        case .switchBiometricsOff, .switchBiometricsOn: account.status.biometricsAreOff = action == .switchBiometricsOff
        }
        try store.save(account)

        var type = AuditEventType.accountChanged
        if account.status.isSuspended, !wasSuspended { type = .accountSuspended }
        if wasSuspended, !account.status.isSuspended { type = .accountReinstated }
        try note(ServerEvent(type, of: identity, reason: action.rawValue, at: now))
        return .object([])
    }

    mutating func beginTurn(at now: Milliseconds) throws(Problem) -> JSON {
        try requireDemoAccounts()
        if let turn, now - turn.lastRequest < DemoTurn.patience {
            throw .throttled("Another scenario is using the demo accounts. Try again.", for: 100)
        }
        for fresh in freshDemoAccounts { try restore(fresh, at: now) }
        try store.forgetThrottlesOfUnknownAddresses()
        let id = random.bytes(16)
        turn = DemoTurn(id: id, lastRequest: now)
        return JSON(["turn": id])
    }

    mutating func endTurn(_ body: Bytes) throws(Problem) -> JSON {
        guard try demoRequest(body).hex("turn", size: 16...16) == turn?.id else {
            throw Problem(.turnLost, "The server restarted, or gave the demo accounts to another scenario.")
        }
        turn = nil
        return .object([])
    }

    /// Phones that are signed in stay so, unless the password has to change back.
    private mutating func restore(_ fresh: Account, at now: Milliseconds) throws(Problem) {
        try clearThrottles(of: fresh.identity)
        guard var account = try store.account(fresh.identity) else { return }
        let hasOtherPassword = account.credentials.verifier != fresh.credentials.verifier
        guard hasOtherPassword || account.status != fresh.status else { return }
        if hasOtherPassword {
            account.credentials = fresh.credentials
            account.notes = fresh.notes
            try announce(.passwordChanged, to: &account)
        }
        account.status = fresh.status
        try store.save(account)
        try note(ServerEvent(.accountChanged, of: account.identity, reason: "restored", at: now))
    }

    private mutating func clearThrottles(of identity: String) throws(Problem) {
        for guess in [Guess.password, .code, .webPassword] { try clearThrottle(on: guess, of: identity) }
    }

    private func demoRequest(_ body: Bytes) throws(Problem) -> JSON {
        try requireDemoAccounts()
        return try JSON(message: body)
    }

    private func requireDemoAccounts() throws(Problem) {
        guard options.servesDemoAccounts else { throw Problem(.notFound, "There is no such route.") }
    }
}
