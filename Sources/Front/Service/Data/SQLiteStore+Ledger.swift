import Backend
import Cryptography
import Storage
import Wire

/// The ledger, its signed head, and the server's events that wait for a signature.
extension SQLiteStore {
    func recordCount() throws(Problem) -> Int { try query("SELECT max(position) FROM ledger").first?[0].integer ?? 0 }

    func record(withEventID id: String) throws(Problem) -> AuditRecord? { try record("WHERE event_id = ?", .text(id)) }

    func lastRecord(inChain id: String) throws(Problem) -> AuditRecord? {
        try record("WHERE chain_id = ? ORDER BY sequence DESC LIMIT 1", .text(id))
    }

    private func record(at position: Int) throws(Problem) -> AuditRecord? {
        try record("WHERE position = ?", .integer(position))
    }

    func append(_ record: AuditRecord) throws(Problem) {
        let chained = record.chained
        try query(
            "INSERT INTO ledger VALUES (?, ?, ?, ?, ?)", .integer(record.position), .text(chained.event.id),
            .text(chained.chainID),
            .integer(chained.sequence), .blob(record.json.serialized))
    }

    func hasSeen(nonce: String) throws(Problem) -> Bool {
        try !query("SELECT 1 FROM nonces WHERE nonce = ?", .text(nonce)).isEmpty
    }

    func remember(nonce: String) throws(Problem) { try query("INSERT INTO nonces VALUES (?)", .text(nonce)) }

    func hold(_ event: ServerEvent) throws(Problem) {
        try query("INSERT INTO held_events VALUES (NULL, ?)", .blob(seal.seal(event.packed, as: .heldEvent)))
    }

    /// They are few enough that no request waits long for their signatures.
    func takeHeldEvents() throws(Problem) -> [ServerEvent] {
        let rows = try query("SELECT number, sealed FROM held_events ORDER BY number LIMIT 100")
        guard let last = rows.last else { return [] }
        try query("DELETE FROM held_events WHERE number <= ?", last[0])
        return rows.compactMap { row in
            let event = seal.open(row[1].blob ?? [], as: .heldEvent).flatMap(ServerEvent.init(packed:))
            if event == nil {
                report(StorageError("An event that waited for a signature is not this server's, and is left out."))
            }
            return event
        }
    }

    /// Over all that the ledger holds.
    func signHead(with signer: ServerSigner) throws(Problem) {
        let count = try recordCount()
        let head = try signer.head(count: count, lastHash: record(at: count)?.hash, using: RealCrypto())
        try query("REPLACE INTO ledger_head VALUES (1, ?)", .blob(head.json.serialized))
    }

    private func record(_ condition: String, _ value: Database.Value) throws(Problem) -> AuditRecord? {
        guard let line = try query("SELECT record FROM ledger " + condition, value).first?[0].blob else { return nil }
        guard let record = try? AuditRecord(JSON(message: line)) else {
            throw failure(
                StorageError("A record of the ledger cannot be read. `unlocksim audit verify` on an export finds it."))
        }
        return record
    }
}
