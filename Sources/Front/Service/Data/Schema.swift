import Storage

/// The server's tables. A new database is made as version 1 and then migrated, so the two kinds cannot differ.
enum Schema {
    static let version: Int = 2

    /// 0 for an empty one.
    static func version(of database: Database) throws(StorageError) -> Int {
        try database.query("PRAGMA user_version").first?[0].integer ?? 0
    }

    /// Refuses a foreign database, or one from a newer release, before anything is written to it.
    static func requireKnown(_ path: String) throws(StorageError) {
        let probe = try Database(path, isReadOnly: true)
        let found = try version(of: probe)
        guard found <= version else {
            throw StorageError(
                "\(path) has schema version \(found), from a newer unlocksim; this one reads version \(version). It was left untouched. Upgrade unlocksim."
            )
        }
        guard try probe.query("SELECT name FROM sqlite_master").isEmpty || found > 0 else {
            throw StorageError("\(path) is not a database of unlocksim. Choose another folder for --data.")
        }
    }

    /// In one transaction, so that a kill leaves the earlier version whole.
    static func migrate(_ database: Database, sealingWith seal: StorageSeal) throws(StorageError) {
        try database.transaction { () throws(StorageError) in
            let found = try version(of: database)
            if found < 1 { try database.execute(script: tables) }
            guard found < 2 else { return }
            try database.execute(script: changesOfVersion2)
            try database.query("INSERT INTO key_check VALUES (?)", .blob(seal.seal([], as: .keyCheck)))
            let secrets = try database.query("SELECT identity, totp_secret FROM accounts WHERE totp_secret NOT NULL")
            for row in secrets {
                let sealed = seal.seal(row[1].blob ?? [], as: .totpSecret(identity: row[0].text ?? ""))
                try database.query("UPDATE accounts SET totp_secret = ? WHERE identity = ?", .blob(sealed), row[0])
            }
            if !secrets.isEmpty { try database.execute(script: "CREATE TABLE needs_scrubbing (unused)") }
        }
        try scrub(database)
    }

    /// Unused parts of the file still hold the plain secrets. The table reminds the next start, if this one is killed.
    private static func scrub(_ database: Database) throws(StorageError) {
        guard try !database.query("SELECT 1 FROM sqlite_master WHERE name = 'needs_scrubbing'").isEmpty else { return }
        try database.execute(script: "VACUUM")
        let isHeldUpByReader = try database.query("PRAGMA wal_checkpoint(TRUNCATE)").first?[0].integer != 0
        if !isHeldUpByReader { try database.execute(script: "DROP TABLE needs_scrubbing") }
    }

    /// Version 1 ended a device's session whenever it would now lose trust, so a device without one is out.
    private static let changesOfVersion2: String = """
        ALTER TABLE accounts ADD COLUMN last_code_step INTEGER NOT NULL DEFAULT 0;
        ALTER TABLE devices ADD COLUMN distrust TEXT;
        ALTER TABLE devices ADD COLUMN last_feed_position INTEGER;
        UPDATE devices SET distrust = 'no-session',
            last_feed_position = (SELECT feed_position FROM accounts WHERE accounts.identity = devices.identity)
            WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE sessions.identity = devices.identity AND device_id = devices.id);
        CREATE TABLE held_events (number INTEGER PRIMARY KEY, sealed BLOB NOT NULL);
        CREATE TABLE key_check (sealed BLOB NOT NULL);
        PRAGMA user_version = 2;
        """

    private static let tables: String = """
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
        """
}
