import Basics
import Cryptography
import Foundation
import Storage

/// What `--data` names: the database, the server's secret, and the audit keys.
package struct DataFolder {
    package enum Use { case serve, rotate, export }

    package let path: String
    let database: Database
    let crypto: RealCrypto = RealCrypto()
    private let file: String
    private let fileIdentity: [UInt64]?

    package init(_ path: String, for use: Use) throws(StorageError) {
        self.path = path
        file = Files.join(path, Self.databaseName)
        if use == .serve { try Files.makeFolder(path, isPrivate: true) }
        if Files.exists(file) {
            try Schema.requireKnown(file)
        } else if errno == EACCES {
            throw StorageError(cannot: .read, file)
        } else if use == .serve {
            try Self.requireNoEarlierKeys(in: path)
        } else {
            throw StorageError("There is no \(file). Name the folder that `unlocksim serve --data` used.")
        }
        if use == .serve { try Self.lock(path) }
        if !Files.exists(file) { try Files.write([], to: file, isPrivate: true) }
        database = try Database(file, isReadOnly: use == .export && !Database.isWritable(file))
        fileIdentity = Files.identity(of: file)
        database.ignoreTriggersAndViews()
        if use != .export { try database.execute(script: "PRAGMA synchronous = EXTRA") }
    }

    /// Sets a new folder up, or checks and migrates an earlier one. A refused folder stays as it was.
    func prepare(token: Token?, report: (StorageError) -> Void) throws(StorageError) {
        try keepSecretsPrivate(report: report)
        let marker = Files.join(path, Self.setupMarker)
        if try isBlank {
            try Self.requireNoEarlierKeys(in: path)
            try Files.write([], to: marker, isPrivate: true)
            try makeRootSecret()
            try Schema.migrate(database, sealingWith: StorageSeal(rootSecret: rootSecret()))
            _ = try makeAuditKey(token: token)
        } else {
            let isOlder = try Schema.version(of: database) < 2
            try database.transaction { () throws(StorageError) in
                try requireWholeLedger()
                // From schema 2 on, the head is always under the newest key.
                if isOlder { try signHead(after: nil, token: token) }
            }
            try Schema.migrate(database, sealingWith: StorageSeal(rootSecret: rootSecret()))
            if isOlder { report(StorageError("\(path) is now at schema 2, which version 1.0.0 cannot open.")) }
        }
        try commitToOwnFile()
        unlink(marker)
    }

    /// A restore or a copy often leaves them readable by everyone.
    func keepSecretsPrivate(report: (StorageError) -> Void) throws(StorageError) {
        let names = try Files.names(in: path).filter { Self.isKeyFile($0) || $0.hasPrefix(Self.databaseName) }
        for secret in names.map({ Files.join(path, $0) }) {
            var status = stat()
            guard stat(secret, &status) == 0, status.st_mode & 0o077 != 0 else { continue }
            // Some file systems take the call, and change nothing.
            guard chmod(secret, status.st_mode & 0o700) == 0, stat(secret, &status) == 0, status.st_mode & 0o077 == 0
            else {
                throw StorageError(
                    "Others can read \(secret), and that could not be changed. As its owner, run: chmod 600 \(secret.shellWord)"
                )
            }
            report(StorageError("Others could read \(secret). Now only its owner can."))
        }
    }

    /// With a write-ahead log, a copy of the database's file alone would lack the newest writes.
    private func commitToOwnFile() throws(StorageError) {
        guard try database.query("PRAGMA journal_mode = DELETE").first?[0].text == "delete" else {
            throw StorageError(FileText.busyDatabase(path: file))
        }
    }

    /// SQLite would go on writing to a file that no longer has a name.
    func requireSameFile() throws(StorageError) {
        guard Files.identity(of: file) != fileIdentity else { return }
        throw StorageError("\(file) was removed or replaced while the server ran. Put it back, or restart the server.")
    }

    func store(report: @escaping (StorageError) -> Void) throws(StorageError) -> SQLiteStore {
        SQLiteStore(database: database, seal: StorageSeal(rootSecret: try rootSecret()), report: report)
    }

    private static let databaseName: String = "unlocksim.sqlite"
    /// Lies there during the first start, so that one which was killed is not taken for a lost database.
    private static let setupMarker: String = "setup.unfinished"

    var isBlank: Bool {
        get throws(StorageError) {
            let anything =
                "SELECT 1 FROM audit_keys UNION ALL SELECT 1 FROM ledger UNION ALL SELECT 1 FROM accounts LIMIT 1"
            if try Schema.version(of: database) == 0 { return true }
            return try database.query(anything).isEmpty
        }
    }

    static func requireNoEarlierKeys(in path: String) throws(StorageError) {
        let names = try Files.names(in: path)
        guard let key = names.first(where: isKeyFile), !names.contains(setupMarker) else { return }
        throw StorageError(
            "\(path) holds \(key), but its database is missing or empty, so its ledger and accounts are gone. Restore the whole folder from a backup, or start anew in another folder."
        )
    }

    /// Held until the process ends. Handshakes live in memory, so two servers could not share a folder.
    private static func lock(_ path: String) throws(StorageError) {
        let file = Files.join(path, "server.lock")
        let lock = open(file, O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
        guard lock >= 0 else { throw StorageError(cannot: .write, file) }
        guard flock(lock, LOCK_EX | LOCK_NB) == 0 else {
            throw StorageError("Another server is using \(path). Stop it, or choose another folder.")
        }
        // A report may take the place of an empty file.
        _ = Files.write(Bytes(utf8: "A running server locks this file.\n"), to: lock)
    }
}
