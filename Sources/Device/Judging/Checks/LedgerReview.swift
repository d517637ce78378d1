import Backend
import Basics
import Wire

/// The ledger as an auditor has read it so far. It only grows, so asking again costs only what is new.
package struct LedgerReview: Sendable {
    private var position: Int = 0
    private var verifier: AuditLogVerifier?
    private var failure: AuditLogVerifier.Failure?
    private var counts: [AuditEventType: [String: Int]] = [:]

    /// Of one account, or of all.
    package func count(of type: AuditEventType, for identity: String? = nil) -> Int {
        let byAccount = counts[type] ?? [:]
        return identity.map { byAccount[$0] ?? 0 } ?? byAccount.values.reduce(0, +)
    }

    /// Without the backend's own, which are there whether or not the app sent anything.
    package var phoneEventCount: Int { AuditEventType.ofPhone.reduce(0) { $0 + count(of: $1) } }

    /// Why the log does not verify with this head, if it does not.
    package func failure(endingIn head: Bytes) -> AuditLogVerifier.Failure? {
        guard failure == nil, var verifier else { return failure }
        do {
            try verifier.read(line: head)
            try verifier.finish()
        } catch {
            return error
        }
        return nil
    }

    fileprivate mutating func catchUp(with world: JudgedWorld) {
        if verifier == nil, let signer = world.backend.embedded?.signer {
            verifier = AuditLogVerifier(keys: [signer.publicKey], crypto: world.environment.crypto)
        }
        for record in world.backend.ledger.dropFirst(position) {
            position += 1
            counts[record.chained.event.type, default: [:]][record.chained.userID, default: 0] += 1
            guard failure == nil else { continue }
            do { try verifier?.read(line: record.json.serialized) } catch { failure = error }
        }
    }
}

extension JudgedWorld {
    package var reviewedLedger: LedgerReview {
        var review = ledgerReview ?? LedgerReview()
        review.catchUp(with: self)
        return review
    }

    /// Changes no answer, and spares the next question the records so far.
    package mutating func keepLedgerReview() { ledgerReview = reviewedLedger }
}
