import Backend
import Basics
import Cryptography
import Storage
import Wire

/// The backend's store, in SQLite. Its caller wraps each request in a transaction.
struct SQLiteStore: BackendStore {
    /// Counts for identities that have no account are forgotten after this many later wrong tries.
    private static let throttleLimit: Int = 100_000
    /// Of a throttle's key. It is cut as bytes, since as text an identity would end at a zero byte, and pass for an account's.
    private static let isOfNoAccount: String =
        "CAST(substr(CAST(key AS BLOB), instr(key, ' ') + 1) AS TEXT) NOT IN (SELECT identity FROM accounts)"

    let database: Database
    let seal: StorageSeal
    let report: (StorageError) -> Void
    /// Saved, but perhaps not committed. The caller empties it.
    var doubtfulThrottles: [String: Throttle] = [:]

    func account(_ identity: String) throws(Problem) -> Account? {
        guard let row = try query("SELECT * FROM accounts WHERE identity = ?", .text(identity)).first else {
            return nil
        }
        var account = try Account(
            identity: identity, credentials: Credentials(JSON(message: row[1].blob ?? [])),
            notes: row[2].blob ?? [],
            totpSecret: row[3].blob.map { sealed throws(Problem) in try totpSecret(sealed, of: identity) },
            roles: (row[4].text ?? "").split(separator: " ").map(String.init),
            status: AccountStatus(
                isSuspended: row[5].integer == 1, mustReset: row[6].integer == 1, biometricsAreOff: row[7].integer == 1),
            feedPosition: row[8].integer ?? 0)
        account.lastCodeStep = row[9].integer ?? 0
        return account
    }

    func save(_ account: Account) throws(Problem) {
        let status = account.status
        let sealed = account.totpSecret?.withBytes { seal.seal($0, as: .totpSecret(identity: account.identity)) }
        try query(
            "REPLACE INTO accounts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", .text(account.identity),
            .blob(account.credentials.json.serialized),
            .blob(account.notes), sealed.map(Database.Value.blob) ?? .null,
            .text(account.roles.joined(separator: " ")),
            .flag(status.isSuspended), .flag(status.mustReset),
            .flag(status.biometricsAreOff), .integer(account.feedPosition), .integer(account.lastCodeStep))
    }

    func throttle(_ key: String) throws(Problem) -> Throttle {
        let row = try query("SELECT wrong_count, until FROM throttles WHERE key = ?", .text(key)).first
        return Throttle(wrongCount: row?[0].integer ?? 0, until: row?[1].integer ?? 0)
    }

    mutating func save(_ throttle: Throttle, for key: String) throws(Problem) {
        doubtfulThrottles[key] = throttle
        try query(
            "REPLACE INTO throttles VALUES (?, ?, ?)", .text(key), .integer(throttle.wrongCount),
            .integer(throttle.until))
        try query(
            "DELETE FROM throttles WHERE rowid < last_insert_rowid() - ? AND " + Self.isOfNoAccount,
            .integer(Self.throttleLimit))
    }

    func forgetThrottlesOfUnknownAddresses() throws(Problem) {
        try query("DELETE FROM throttles WHERE instr(key, ' ') > 0 AND " + Self.isOfNoAccount)
    }

    func device(_ id: String, of identity: String) throws(Problem) -> Device? {
        try query("SELECT * FROM devices WHERE identity = ? AND id = ?", .text(identity), .text(id)).first.map(
            Self.device)
    }

    func trustedDevices(of identity: String) throws(Problem) -> [Device] {
        try query("SELECT * FROM devices WHERE identity = ? AND distrust IS NULL", .text(identity)).map(Self.device)
    }

    func save(_ device: Device) throws(Problem) {
        try query(
            "REPLACE INTO devices VALUES (?, ?, ?, ?, ?)", .text(device.identity), .text(device.id), .blob(device.key),
            device.distrust.map { .text($0.reason.rawValue) } ?? .null,
            device.distrust.map { .integer($0.feedPosition) } ?? .null)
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

    @discardableResult
    func query(_ sql: String, _ values: Database.Value...) throws(Problem) -> [[Database.Value]] {
        do { return try database.query(sql, values: values) } catch { throw failure(error) }
    }

    /// The cause goes to the operator, and not to the client.
    func failure(_ cause: StorageError) -> Problem {
        report(cause)
        return Problem(.unavailable, "The server's storage failed. Try again later.")
    }

    private func totpSecret(_ sealed: Bytes, of identity: String) throws(Problem) -> Secret {
        guard let secret = seal.open(sealed, as: .totpSecret(identity: identity)) else {
            throw failure(
                StorageError("An account's two-factor secret was changed, and does not open. Restore a backup.")
            )
        }
        return Secret(secret)
    }

    private static func device(_ row: [Database.Value]) -> Device {
        let distrust = row[3].text.map { reason in
            Device.Distrust(
                reason: Device.Distrust.Reason(rawValue: reason) ?? .noSession, feedPosition: row[4].integer ?? 0)
        }
        return Device(id: row[1].text ?? "", identity: row[0].text ?? "", key: row[2].blob ?? [], distrust: distrust)
    }

    private static func session(_ row: [Database.Value]) -> Session {
        Session(
            id: row[0].text ?? "", identity: row[1].text ?? "", deviceID: row[2].text, expiry: row[3].integer,
            token: row[4].blob ?? [],
            nextToken: row[5].blob, retiredToken: row[6].blob)
    }
}
