import Backend
import Foundation
import Storage
import Wire

/// The backend on a data folder, with the real clock and the system's randomness. An answer leaves only after its commit.
package final class BackendService {
    private let folder: DataFolder
    private let token: Token?
    private let report: (StorageError) -> Void
    private var backend: Backend<SQLiteStore, ServerSigner>
    private let options: BackendOptions

    package init(folder: DataFolder, token: Token?, demoIdentities: [String], report: @escaping (StorageError) -> Void)
        throws
    {
        // Held until the process ends. Handshakes live in memory, so two servers could not share a folder.
        let lock = open(Files.join(folder.path, "server.lock"), O_WRONLY | O_CREAT | O_CLOEXEC, 0o600)
        guard lock >= 0, flock(lock, LOCK_EX | LOCK_NB) == 0 else {
            throw StorageError("Another server is using \(folder.path). Stop it, or choose another folder.")
        }
        self.folder = folder
        self.token = token
        self.report = report
        options = BackendOptions(demoIdentities: demoIdentities, revealsBlockEarly: false)
        backend = try Self.backend(on: folder, token: token, options: options, report: report)
        if try folder.database.query("SELECT 1 FROM ledger_head").isEmpty { try signHead() }
    }

    var servesDemoActions: Bool { !options.demoIdentities.isEmpty }

    package func hasAccount(_ identity: String) -> Bool { (try? backend.store.account(identity)) != nil }

    package func respond(to request: Request) -> Response {
        let store = backend.store
        do throws(Problem) {
            try followRotation()
            try store.query(request.route.method == "GET" && request.token == nil ? "BEGIN" : "BEGIN IMMEDIATE")
            let count = try store.recordCount()
            let response = backend.respond(to: request, at: SystemClock.milliseconds)
            if response.status < 500, try store.recordCount() != count { try signHead() }
            try store.query(response.status < 500 ? "COMMIT" : "ROLLBACK")
            return response
        } catch {
            try? folder.database.execute(script: "ROLLBACK")
            return error.response
        }
    }

    private static func backend(
        on folder: DataFolder, token: Token?, options: BackendOptions, report: @escaping (StorageError) -> Void
    ) throws(StorageError) -> Backend<SQLiteStore, ServerSigner> {
        try Backend(
            store: SQLiteStore(database: folder.database, report: report), signer: folder.signer(token: token),
            rootSecret: folder.rootSecret(),
            options: options, crypto: folder.crypto, random: .system)
    }

    /// `audit rotate` may run beside the server.
    private func followRotation() throws(Problem) {
        do {
            guard try folder.keys().last?.publicKey != backend.signer.publicKey else { return }
            backend = try Self.backend(on: folder, token: token, options: options, report: report)
        } catch {
            report(error)
            throw Problem(.unavailable, "The audit key cannot be used. Try again later.")
        }
    }

    private func signHead() throws(Problem) {
        let count = try backend.store.recordCount()
        let head = try backend.signer.head(
            count: count, lastHash: backend.store.record(at: count)?.hash, using: folder.crypto)
        try backend.store.query("REPLACE INTO ledger_head VALUES (1, ?)", .blob(head.json.serialized))
    }
}
