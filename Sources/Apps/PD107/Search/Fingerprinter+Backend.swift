import Backend
import Basics
import Simulation
import VaultApp

/// What lies off the phone: the accounts, what their owner knows, and what an eavesdropper has kept.
extension Fingerprinter {
    func put(backendOf world: VaultProbe, into output: inout Packer) {
        let now = world.trueTime
        guard let store = world.backend.store else { return }
        output.put(store.losesNextEvent)
        output.put(world.backend.waitForCode)
        put(passwordsOf: world.simulation.owner, into: &output)
        for account in store.accounts {
            output.put(account.identity)
            output.put(flags: account.status.isSuspended, account.status.mustReset, account.status.biometricsAreOff)
            for guess in account.totpSecret == nil ? [Guess.password] : [.password, .code] {
                let throttle = store.throttle(guess.key(for: account.identity))
                output.put(throttle.wrongCount)
                output.put(max(0, throttle.until - now))
            }
            // Only the second factor and token refresh ask whether a session lives.
            guard account.totpSecret != nil || world.settings.sessionLifetime != nil else { continue }
            for session in store.sessions(of: account.identity) {
                output.put(optional: session.expiry.map { max(0, $0 - now) })
            }
        }
    }

    /// By what a replay would do: nothing, or put one of the waiting events into the ledger.
    func put(lastAuditRequestOf world: VaultProbe, queue: AuditQueue, into output: inout Packer) {
        var backend = world.backend
        let answer = world.network.lastAuditRequest.flatMap { backend.deliver($0) }
        output.put(optional: answer?.status)
        guard backend.ledger.count > world.backend.ledger.count, let id = backend.ledger.last?.chained.event.id else {
            return output.put(false)
        }
        output.put(true)
        output.put(optional: queue.waiting.firstIndex { $0.event.id == id })
        output.put(world.monitors.audit.unsentIDs.contains(id))
    }

    private func put(passwordsOf owner: Owner, into output: inout Packer) {
        if reads.oldPassword { output.put(flags: owner.oldPassword != nil, owner.oldPassword == owner.password) }
        for written in reads.writtenPasswords {
            output.put(flags: owner.password == written, reads.oldPassword && owner.oldPassword == written)
        }
    }
}
