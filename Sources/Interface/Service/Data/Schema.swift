import Storage

/// The server's tables. A change takes a new version and a migration from each earlier one.
enum Schema {
    static let version: Int = 1

    /// One from a newer release is refused before anything is written to it.
    static func open(_ path: String, mayCreate: Bool) throws(StorageError) -> Database {
        if Files.exists(path) {
            let probe = try Database(path, isReadOnly: true)
            let found = try probe.query("PRAGMA user_version").first?[0].integer ?? 0
            guard found <= version else {
                throw StorageError(
                    "\(path) has schema version \(found), from a newer unlocksim; this one reads version \(version). It was left untouched. Upgrade unlocksim."
                )
            }
            guard try probe.query("SELECT name FROM sqlite_master").isEmpty || found == version else {
                throw StorageError("\(path) is not a database of unlocksim. Choose another folder for --data.")
            }
        } else if mayCreate {
            try Files.write([], to: path, isPrivate: true)
        } else {
            throw StorageError("There is no \(path). Name the folder that `unlocksim serve --data` used.")
        }
        let database = try Database(path)
        try database.execute(script: "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
        if try database.query("PRAGMA user_version").first?[0].integer == 0 { try database.execute(script: tables) }
        return database
    }

    private static let tables: String = """
        BEGIN IMMEDIATE;
        CREATE TABLE accounts (
            identity TEXT PRIMARY KEY, credentials BLOB NOT NULL, notes BLOB NOT NULL, totp_secret BLOB,
            roles TEXT NOT NULL, suspended INTEGER NOT NULL, must_reset INTEGER NOT NULL,
            biometrics_off INTEGER NOT NULL, feed_position INTEGER NOT NULL);
        CREATE TABLE throttles (key TEXT PRIMARY KEY, wrong_count INTEGER NOT NULL, until INTEGER NOT NULL);
        CREATE TABLE devices (identity TEXT, id TEXT, public_key BLOB NOT NULL, PRIMARY KEY (identity, id));
        CREATE TABLE sessions (
            id TEXT PRIMARY KEY, identity TEXT NOT NULL, device_id TEXT, expiry INTEGER,
            token BLOB NOT NULL UNIQUE, next_token BLOB UNIQUE, retired_token BLOB UNIQUE);
        CREATE INDEX sessions_by_identity ON sessions (identity);
        CREATE TABLE feed (identity TEXT, position INTEGER, kind TEXT NOT NULL, PRIMARY KEY (identity, position));
        CREATE TABLE ledger (
            position INTEGER PRIMARY KEY, event_id TEXT NOT NULL UNIQUE, chain_id TEXT NOT NULL,
            sequence INTEGER NOT NULL, record BLOB NOT NULL, UNIQUE (chain_id, sequence));
        CREATE TRIGGER ledger_is_never_changed BEFORE UPDATE ON ledger BEGIN SELECT RAISE(ABORT, 'append-only'); END;
        CREATE TRIGGER ledger_is_never_cut BEFORE DELETE ON ledger BEGIN SELECT RAISE(ABORT, 'append-only'); END;
        CREATE TABLE ledger_head (id INTEGER PRIMARY KEY CHECK (id = 1), line BLOB NOT NULL);
        CREATE TABLE nonces (nonce TEXT PRIMARY KEY) WITHOUT ROWID;
        CREATE TABLE audit_keys (number INTEGER PRIMARY KEY, public_key BLOB NOT NULL, token_object_id BLOB);
        PRAGMA user_version = \(version);
        COMMIT;
        """
}
