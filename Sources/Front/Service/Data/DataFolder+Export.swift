import Basics
import Cryptography
import Storage
import Wire

extension DataFolder {
    /// Writes `audit.jsonl` and `hsm-public.pem` from one snapshot, while a server may go on writing. Returns the count.
    ///
    /// The head was signed with the last record, so this needs no private key, and cannot vouch for a ledger that was cut since.
    package func export(to folder: String) throws -> Int {
        var count = 0
        try FolderUpdate.perform(in: folder) { draft in
            count = try writeSnapshot(to: draft)
            try requireReplaceable(in: folder, byLogOf: count)
            // The new keys verify the earlier log too.
            return FolderUpdate(index: "audit.jsonl")
        }
        return count
    }

    /// The server's own events that no export holds yet, because the HSM was down.
    package func unsignedEventCount() throws(StorageError) -> Int {
        guard try Schema.version(of: database) >= 2 else { return 0 }
        return try database.query("SELECT count(*) FROM held_events").first?[0].integer ?? 0
    }

    /// An earlier export gives way only if it is this ledger's, unedited, and the beginning of the new one.
    private func requireReplaceable(in folder: String, byLogOf count: Int) throws(StorageError) {
        let own = try keys().map(\.publicKey)
        let remedy = "Choose a new or empty folder, or move this one away."
        let log = Files.join(folder, "audit.jsonl")
        let pem = Files.join(folder, "hsm-public.pem")
        for file in [log, pem] { try Files.refuseDeadLink(at: file) }
        if Files.exists(log) {
            guard Files.size(of: log) != nil, let earlier = try? AuditLogVerifier(file: log, keys: own) else {
                throw StorageError("\(log) was edited, or is another server's. \(remedy)")
            }
            guard earlier.count <= count else {
                throw StorageError("\(log) holds more records than the ledger now does. \(remedy)")
            }
            let rows = try database.query("SELECT record FROM ledger WHERE position = ?", .integer(earlier.count))
            guard rows.first?[0].blob == earlier.last?.json.serialized else {
                throw StorageError("\(log) holds records that the ledger no longer does, so keep it. \(remedy)")
            }
        }
        guard Files.exists(pem) else { return }
        let text = try TextFile.read(pem)
        let listed = PublicKeyPEM.keys(in: text)
        guard listed.allSatisfy(own.contains), text == PublicKeyPEM.text(of: listed) else {
            throw StorageError("\(pem) was edited, or is another server's. \(remedy)")
        }
    }

    /// A reader holds up the server's commits, so each query stands alone. Records up to the head never change.
    private func writeSnapshot(to folder: String) throws(StorageError) -> Int {
        try requireLedger()
        let (head, end) = try headAndEnd()
        var count = 0
        var position = 0
        try Files.replace(Files.join(folder, "audit.jsonl")) { append throws(StorageError) in
            while true {
                let rows = try database.query(
                    "SELECT position, record FROM ledger WHERE position > ? AND position <= ? ORDER BY position LIMIT 500",
                    .integer(position), .integer(end))
                guard let last = rows.last?[0].integer else { return try append(head + [10]) }
                try append(rows.flatMap { ($0[1].blob ?? []) + [10] })
                count += rows.count
                position = last
            }
        }
        try Files.write(
            PublicKeyPEM.text(of: keys().reversed().map(\.publicKey)), to: Files.join(folder, "hsm-public.pem"))
        return count
    }

    private func headAndEnd() throws(StorageError) -> (head: Bytes, end: Int) {
        try database.execute(script: "BEGIN")
        defer { try? database.execute(script: "ROLLBACK") }
        return (try headLine(), try database.query("SELECT max(position) FROM ledger").first?[0].integer ?? 0)
    }
}
