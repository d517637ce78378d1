import Backend
import Basics
import Cryptography

/// What the embedded backend holds of each account.
struct BackendPane: Inspector {
    let stage: Stage
    let width: Int

    private var now: Milliseconds { world.trueTime }

    var lines: [Line] {
        guard let store = world.backend.store else {
            return remark(.remoteBackend(address: world.backend.remote?.address ?? ""))
        }
        var lines = [pair(say(.trueTime), CivilTime(now).date + " " + CivilTime(now).clock)]
        if store.accounts.isEmpty { lines += [[]] + remark(.noAccountYet) }
        for account in store.accounts {
            lines += [[], [Run(account.identity, .bold)], state(of: account, in: store)]
            lines +=
                credentials(of: account, in: store) + sessions(of: account, in: store) + feed(of: account, in: store)
        }
        return lines
    }

    private func state(of account: Account, in store: MemoryStore) -> Line {
        var states: [InspectorText] = []
        if account.status.isSuspended { states.append(.suspended) }
        if account.status.mustReset { states.append(.resetForced) }
        if account.status.biometricsAreOff { states.append(.biometricsOff) }
        if store.throttle(Guess.password.key(for: account.identity)).until > now { states.append(.throttled) }
        guard !states.isEmpty else { return pair(say(.accountState), say(.active)) }
        return pair(say(.accountState), states.map(say).joined(separator: ", "), .warning)
    }

    private func credentials(of account: Account, in store: MemoryStore) -> [Line] {
        let credentials = account.credentials
        let kdf = credentials.kdf
        var lines = [
            pair(say(.srpSalt), preview(credentials.salt)),
            pair(say(.srpVerifier), preview(credentials.verifier)),
            pair(say(.argonSalt), "\(preview(kdf.salt)) t=\(kdf.opslimit) \(kdf.memlimit >> 20) MiB"),
            pair(say(.wrappedKey), preview(credentials.wrappedKey)),
            pair(say(.wrongPasswords), String(store.throttle(Guess.password.key(for: account.identity)).wrongCount)),
        ]
        if account.totpSecret != nil { lines.append(pair(say(.twoFactorCode), world.twoFactorCode ?? "", .warning)) }
        return lines
    }

    private func sessions(of account: Account, in store: MemoryStore) -> [Line] {
        let live = store.sessions(of: account.identity).filter { $0.isLive(at: now) }
        let roles = account.roles.joined(separator: ", ")
        let rows = live.map { pair("  \($0.id) \(roles)", say(.token(preview: preview($0.token)))) }
        return [pair(say(.liveSessions), String(live.count))] + rows
    }

    /// Only for the account that the app is signed in to.
    private func feed(of account: Account, in store: MemoryStore) -> [Line] {
        guard let position = world.probe?.feedPosition(of: account.identity) else { return [] }
        let unread = account.feedPosition - position
        let events = store.events(of: account.identity, after: position)
        var lines = [pair(say(.unreadNews), String(unread), unread > 0 ? .warning : .faint)]
        lines += events.suffix(20).map { [Run("  \($0.position) \($0.kind.rawValue)", .warning)] }
        if events.count < unread { lines += remark(.newsWasLost) }
        return lines
    }
}
