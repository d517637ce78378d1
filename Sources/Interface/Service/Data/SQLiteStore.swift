import Backend
import Basics
import Cryptography
import Storage
import Wire

/// The backend's store, in SQLite. Its caller wraps each request in a transaction.
struct SQLiteStore: BackendStore {
    /// Counts for identities that have no account are forgotten after this many later wrong tries.
    private static let throttleLimit: Int = 100_000

    let database: Database
    let report: (StorageError) -> Void

    func account(_ identity: String) throws(Problem) -> Account? {
        guard let row = try query("SELECT * FROM accounts WHERE identity = ?", .text(identity)).first else {
            return nil
        }
        return Account(
            identity: identity, credentials: try Credentials(JSON(message: row[1].blob ?? [])),
            notes: row[2].blob ?? [],
            totpSecret: row[3].blob.map { Secret($0) },
            roles: (row[4].text ?? "").split(separator: " ").map(String.init),
            status: AccountStatus(
                isSuspended: row[5].integer == 1, mustReset: row[6].integer == 1, biometricsAreOff: row[7].integer == 1),
            feedPosition: row[8].integer ?? 0)
    }

    func save(_ account: Account) throws(Problem) {
        let status = account.status
        try query(
            "REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", .text(account.identity),
            .blob(account.credentials.json.serialized),
            .blob(account.notes), account.totpSecret?.withBytes(Database.Value.blob) ?? .null,
            .text(account.roles.joined(separator: " ")),
            .integer(status.isSuspended ? 1 : 0), .integer(status.mustReset ? 1 : 0),
            .integer(status.biometricsAreOff ? 1 : 0), .integer(account.feedPosition))
    }

    func throttle(_ key: String) throws(Problem) -> Throttle {
        let row = try query("SELECT wrong_count, until FROM throttles WHERE key = ?", .text(key)).first
        return Throttle(wrongCount: row?[0].integer ?? 0, until: row?[1].integer ?? 0)
    }

    func save(_ throttle: Throttle, for key: String) throws(Problem) {
        try query(
            "REPLACE INTO throttles VALUES (?, ?, ?)", .text(key), .integer(throttle.wrongCount),
            .integer(throttle.until))
        try query(
            "DELETE FROM throttles WHERE rowid < last_insert_rowid() - ? AND substr(key, instr(key, ' ') + 1) NOT IN (SELECT identity FROM accounts)",
            .integer(Self.throttleLimit))
    }

    func deviceKey(_ deviceID: String, of identity: String) throws(Problem) -> Bytes? {
        try query("SELECT public_key FROM devices WHERE identity = ? AND id = ?", .text(identity), .text(deviceID))
            .first?[0].blob
    }

    func register(_ publicKey: Bytes, as deviceID: String, of identity: String) throws(Problem) {
        try query("INSERT OR IGNORE INTO devices VALUES (?, ?, ?)", .text(identity), .text(deviceID), .blob(publicKey))
    }

    func sessions(of identity: String) throws(Problem) -> [Session] {
        try query("SELECT * FROM sessions WHERE identity = ? ORDER BY rowid", .text(identity)).map(Self.session)
    }

    func session(knowing tokenDigest: Bytes) throws(Problem) -> Session? {
        try query(
            "SELECT * FROM sessions WHERE token = ?1 OR next_token = ?1 OR retired_token = ?1", .blob(tokenDigest)
        ).first.map(Self.session)
    }

    func save(_ session: Session) throws(Problem) {
        try query(
            "REPLACE INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?)", .text(session.id), .text(session.identity),
            session.deviceID.map(Database.Value.text) ?? .null, session.expiry.map(Database.Value.integer) ?? .null,
            .blob(session.token),
            session.nextToken.map(Database.Value.blob) ?? .null, session.retiredToken.map(Database.Value.blob) ?? .null)
    }

    func endSession(_ id: String) throws(Problem) { try query("DELETE FROM sessions WHERE id = ?", .text(id)) }

    func events(of identity: String, after position: Int) throws(Problem) -> [SecurityEvent] {
        try query(
            "SELECT position, kind FROM feed WHERE identity = ? AND position > ? ORDER BY position LIMIT 500",
            .text(identity), .integer(position)
        )
        .compactMap { row in
            SecurityEvent.Kind(rawValue: row[1].text ?? "").map {
                SecurityEvent(position: row[0].integer ?? 0, kind: $0)
            }
        }
    }

    func append(_ event: SecurityEvent, to identity: String) throws(Problem) {
        try query(
            "INSERT INTO feed VALUES (?, ?, ?)", .text(identity), .integer(event.position), .text(event.kind.rawValue))
    }

    func recordCount() throws(Problem) -> Int { try query("SELECT max(position) FROM ledger").first?[0].integer ?? 0 }

    func record(withEventID id: String) throws(Problem) -> AuditRecord? { try record("WHERE event_id = ?", .text(id)) }

    func lastRecord(inChain id: String) throws(Problem) -> AuditRecord? {
        try record("WHERE chain_id = ? ORDER BY sequence DESC LIMIT 1", .text(id))
    }

    func record(at position: Int) throws(Problem) -> AuditRecord? {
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

    /// The cause goes to the operator, and not to the client.
    @discardableResult
    func query(_ sql: String, _ values: Database.Value...) throws(Problem) -> [[Database.Value]] {
        do { return try database.query(sql, values: values) } catch {
            report(error)
            throw Problem(.unavailable, "The server's storage failed. Try again later.")
        }
    }

    private func record(_ condition: String, _ value: Database.Value) throws(Problem) -> AuditRecord? {
        guard let line = try query("SELECT record FROM ledger " + condition, value).first?[0].blob else { return nil }
        return try AuditRecord(JSON(message: line))
    }

    private static func session(_ row: [Database.Value]) -> Session {
        Session(
            id: row[0].text ?? "", identity: row[1].text ?? "", deviceID: row[2].text, expiry: row[3].integer,
            token: row[4].blob ?? [],
            nextToken: row[5].blob, retiredToken: row[6].blob)
    }
}
