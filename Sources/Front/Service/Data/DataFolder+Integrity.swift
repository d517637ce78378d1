import Basics
import Storage
import Wire

/// Whether the ledger is still the one that was last signed. A new head over a cut ledger would make the cut verify.
extension DataFolder {
    func requireLedger() throws(StorageError) {
        guard try isBlank else { return }
        try Self.requireNoEarlierKeys(in: path)
        throw StorageError("\(path) has no ledger yet. Start `unlocksim serve` on it once.")
    }

    /// Call it inside a transaction. It reads only the end: a record that was edited fails `audit verify` by itself.
    func requireWholeLedger() throws(StorageError) {
        let rows = try database.query("SELECT record FROM ledger ORDER BY position DESC LIMIT 1")
        let last = rows.first?[0].blob.flatMap { try? AuditRecord(JSON(message: $0)) }
        let line = try headLine()
        guard let head = try? LogHead(JSON(message: line)), try isSigned(head, after: last) else {
            throw damage("its head does not carry the audit key's signature")
        }
        let count = try database.query("SELECT count(*) FROM ledger").first?[0].integer ?? 0
        guard count == head.count else {
            throw damage("its signed head counts \(head.count) records, and it holds \(count)")
        }
        guard head.count == last?.position ?? 0, head.lastHash == last?.hash ?? ChainedEvent.firstPreviousHash else {
            throw damage("its last record is not the one that its head was signed for")
        }
    }

    func headLine() throws(StorageError) -> Bytes {
        guard let line = try database.query("SELECT line FROM ledger_head").first?[0].blob else {
            throw damage("its signed head is missing")
        }
        return line
    }

    func damage(_ finding: String) -> StorageError {
        StorageError(
            "The ledger in \(path) was cut or changed: \(finding). Nothing more is signed onto it. Keep the folder as evidence, and restore a backup or start anew in another folder."
        )
    }

    /// Only by the newest key, which the server must hold. Anyone who can write the database can list an earlier one.
    private func isSigned(_ head: LogHead, after last: AuditRecord?) throws(StorageError) -> Bool {
        let known = try keys().map(\.publicKey)
        guard let key = known.first(where: { crypto.auditKeyID(of: $0) == head.keyID }) else { return false }
        // Under schema 1, a rotation left the head as it was, under the key of the last record.
        let wasLeftByRotation = try Schema.version(of: database) == 1 && (last == nil || last?.keyID == head.keyID)
        return (key == known.last || wasLeftByRotation) && crypto.verify(head.signature, of: head.signedBytes, by: key)
    }
}
