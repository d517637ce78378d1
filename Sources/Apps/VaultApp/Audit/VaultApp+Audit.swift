import AppInterface
import Basics
import Wire

extension VaultApp {
    private enum Delivery { case stored, storedInEarlierChain, chainRefused, failed }

    /// The event is stored by the next `commit`, ahead of its effect.
    mutating func log(
        _ type: AuditEventType, reason: String? = nil, duration: Milliseconds? = nil, _ system: inout some System
    ) {
        store.log(event(type, reason: reason, duration: duration, &system))
    }

    func event(
        _ type: AuditEventType, reason: String?, duration: Milliseconds? = nil, _ system: inout some System
    ) -> AuditEvent {
        let wall = system.now.wall
        return AuditEvent(
            id: AuditEvent.makeID(at: wall, random: &system.random), type: type, deviceID: store.keys.deviceID,
            clientTime: CivilTime(wall).iso8601, biometryType: capability.biometryType,
            attemptCount: store.record.failureCount, unlockDuration: duration, reason: reason)
    }

    mutating func commit(_ system: inout some System) {
        if store.commit(&system) { shouldSendQueue = true }
    }

    /// Sends in order, and drops an event only for a receipt that verifies.
    mutating func sendQueue(_ system: inout some System) {
        shouldSendQueue = false
        guard store.queueCondition == .sound, !store.queue.waiting.isEmpty, let account = store.account,
            account.identity == store.queue.userID
        else {
            retry = nil
            return
        }
        let total = store.queue.waiting.count
        var hasNewChain = false
        var stored = 0
        sending: while stored < store.queue.waiting.count {
            let next = store.queue.waiting[stored]
            let delivery = upload(next, account: account, &system)
            switch delivery {
            case .stored: stored += 1
            case .failed: break sending
            case .chainRefused where hasNewChain && next.sequence == 1: break sending
            case .chainRefused, .storedInEarlierChain:
                // The backend lacks this link, so the events behind it would leave a hole in the chain.
                store.queue.drop(delivery == .chainRefused ? stored : stored + 1)
                store.queue.startChain(for: account.identity, crypto: system.crypto, random: &system.random)
                hasNewChain = true
                stored = 0
            }
        }
        store.queue.drop(stored)
        let waiting = store.queue.waiting.count
        if waiting < total || hasNewChain { store.saveQueue(&system) }
        if waiting < total { system.note(.sent(total - waiting)) }
        guard waiting > 0 else {
            retry = nil
            return
        }
        system.note(.sendFailed(waiting: waiting))
        if retry == nil { system.note(.showed(.auditDelayed)) }
        retry = retry ?? RetryTimer(now: system.now.monotonic)
    }

    private func upload(_ chained: ChainedEvent, account: AccountRecord, _ system: inout some System) -> Delivery {
        let crypto = system.crypto
        let body = JSON(["event": chained.body, "nonce": system.random.bytes(16)])
        let request = Request(
            .auditEvent, SigningPurpose.upload.signed(body, with: store.keys.signingKey, using: crypto))
        guard let response = system.send(request) else { return .failed }
        if response.problem == .sequenceTaken { return .chainRefused }
        guard response.status == 200, let receipt = response.json,
            let record = try? AuditRecord(receipt.object("record")),
            let key = receipt["key"]?.bytes, record.chained.event == chained.event,
            key == account.auditKey
                || SigningPurpose.auditKey.verify(
                    receipt["endorsement"]?.bytes, of: key, by: account.feedKey, using: crypto),
            record.isSigned(by: key, using: crypto)
        else { return .failed }
        return if record.chained == chained { .stored } else { .storedInEarlierChain }
    }
}
