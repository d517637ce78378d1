import Backend
import Basics
import Cryptography
import VaultApp
import Wire

/// INV-107-10: every outcome has its event, and every event is signed once or reported lost.
package struct AuditMonitor: Sendable {
    /// Recorded, and not in the ledger yet.
    package private(set) var unsentIDs: [String] = []
    package private(set) var gapWasRecorded: Bool = false
    /// Since the vault closed.
    package private(set) var passwordWasTried: Bool = false
    /// Since the last password.
    package private(set) var faultWasRecorded: Bool = false
    /// Set by a launch, since files may have changed while the app was not running.
    package private(set) var queueIsUnexamined: Bool = false
    private var ledgerCount: Int = 0
    private var chains: [String: (sequence: Int, hash: Bytes)] = [:]

    mutating func judge(
        _ action: Action, opened: Bool, unlocked: Bool, app: VaultApp?, surroundings: Surroundings,
        _ verdict: inout Verdict
    ) {
        let witness = surroundings.witness
        if witness.keychainWasReplaced {
            // Nothing is left to report a loss, and the app's memory of what it recorded may have gone back in time.
            unsentIDs = []
            passwordWasTried = true
            faultWasRecorded = true
        }
        if witness.recorded.contains(where: { $0.type == .integrityFault }) { faultWasRecorded = true }
        if witness.recorded.contains(where: { $0.type == .gap }) { gapWasRecorded = true }
        let owed = owedEvents(after: action, opened: opened, reason: app?.reason, witness: witness)
        let missing = witness.unrecorded ?? owed.first { type in !witness.recorded.contains { $0.type == type } }
        verdict.tested.add(.everyEventIsSigned, if: !owed.isEmpty)
        verdict.require(
            .everyEventIsSigned, missing == nil, else: .eventNotRecorded(type: missing?.rawValue ?? ""))
        if case .enterPassword = action, !witness.vaultWasOpen { passwordWasTried = true }
        if unlocked, !witness.crashed { passwordWasTried = false }
        if witness.loginCompleted { faultWasRecorded = false }

        guard let backend = surroundings.web.backend else { return }
        unsentIDs += witness.recorded.map(\.id)
        judgeLedger(of: backend, crypto: surroundings.crypto, &verdict)
        // A short queue is also looked at after each event. Doing so for a long one would cost more with every step.
        if !witness.appWasRunning || witness.queueWasRewritten || (!witness.recorded.isEmpty && unsentIDs.count <= 8) {
            queueIsUnexamined = true
        }
        if queueIsUnexamined, let app, app.presence == .front {
            judgeQueue(of: app, ledger: backend.store.ledger, surroundings, &verdict)
        }
    }

    private func owedEvents(after action: Action, opened: Bool, reason: PasswordReason?, witness: Witness)
        -> [AuditEventType]
    {
        var owed: [AuditEventType] = []
        if !witness.vaultWasOpen {
            switch witness.promptResult {
            case .success: if opened { owed.append(.biometricSuccess) }
            case .authenticationFailed, .biometryLockout: owed.append(.biometricFailure)
            case .noVerdict: owed.append(.canceled)
            case nil: break
            }
        }
        if case .enterPassword = action, !passwordWasTried, let before = witness.reasonBefore,
            ![.signedOut, .reinstalled, .notEnabled].contains(before)
        {
            owed.append(.fallback)
        }
        if witness.loginCompleted { owed.append(.passwordSuccess) }
        if witness.loginFailed { owed.append(.passwordFailure) }
        if action == .tap(.signOut) { owed.append(.signedOut) }
        if reason == .tampered || reason == .clock, !faultWasRecorded { owed.append(.integrityFault) }
        return owed
    }

    private mutating func judgeLedger(of backend: EmbeddedBackend, crypto: any CryptoSuite, _ verdict: inout Verdict) {
        let ledger = backend.store.ledger
        for index in ledgerCount..<ledger.count {
            let record = ledger[index]
            let chained = record.chained
            let previous = chains[chained.chainID] ?? (0, ChainedEvent.firstPreviousHash)
            verdict.require(
                .everyEventIsSigned,
                ledger.firstIndex(key: chained.event.id) == index
                    && record.isSigned(by: backend.signer.publicKey, using: crypto)
                    && chained.sequence == previous.sequence + 1 && chained.previousHash == previous.hash,
                else: .brokenLedger)
            chains[chained.chainID] = (chained.sequence, record.hash)
            if let place = unsentIDs.firstIndex(of: chained.event.id) { unsentIDs.remove(at: place) }
        }
        ledgerCount = ledger.count
    }

    private mutating func judgeQueue(
        of app: VaultApp, ledger: AppendLog<AuditRecord>, _ surroundings: Surroundings, _ verdict: inout Verdict
    ) {
        defer {
            gapWasRecorded = false
            queueIsUnexamined = false
        }
        guard !unsentIDs.isEmpty else { return }
        let queue = surroundings.file(.auditQueue).flatMap {
            AuditQueue(file: $0, key: app.store.keys.queueKey, crypto: surroundings.crypto)
        }
        let queued = Set(queue?.waiting.map(\.event.id) ?? [])
        verdict.require(
            .everyEventIsSigned,
            gapWasRecorded || unsentIDs.allSatisfy { queued.contains($0) || ledger.firstIndex(key: $0) != nil },
            else: .eventsLost)
        unsentIDs.removeAll { !queued.contains($0) }
    }
}
