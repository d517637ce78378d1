import Basics
import Cryptography
import Wire

extension BackendStore {
    /// Signs the event as the next link of the server's own chain.
    package mutating func append(
        _ event: ServerEvent, signedBy signer: some AuditSigner, at now: Milliseconds, crypto: any CryptoSuite,
        random: inout RandomSource
    ) throws(Problem) {
        let last = try lastRecord(inChain: ServerEvent.chainID)
        let fields = AuditEvent(
            id: AuditEvent.makeID(at: event.time, random: &random), type: event.type, deviceID: event.deviceID,
            clientTime: CivilTime(event.time).iso8601, biometryType: .absent, attemptCount: event.attemptCount,
            reason: event.reason)
        let chained = ChainedEvent(
            event: fields, userID: event.identity, chainID: ServerEvent.chainID,
            sequence: (last?.chained.sequence ?? 0) + 1, previousHash: last?.hash ?? ChainedEvent.firstPreviousHash)
        let keyID = crypto.auditKeyID(of: signer.publicKey)
        try append(nextRecord(of: chained, hash: chained.hash(using: crypto), signedBy: signer, named: keyID, at: now))
    }

    func nextRecord(
        of chained: ChainedEvent, hash: Bytes, signedBy signer: some AuditSigner, named keyID: String,
        at now: Milliseconds
    ) throws(Problem) -> AuditRecord {
        var record = AuditRecord(
            chained: chained, hash: hash, position: try recordCount() + 1, serverTime: CivilTime(now).iso8601,
            keyID: keyID)
        record.signature = try signer.sign(record.signedBytes)
        return record
    }
}
