import Backend
import Basics
import Cryptography
import Storage
import Wire

/// The backend on a data folder, with the real clock and the system's randomness. An answer leaves only after its commit.
package final class BackendService {
    private let folder: DataFolder
    private let token: Token?
    private let report: (StorageError) -> Void
    private var backend: Backend<SQLiteStore, ServerSigner>
    private let options: BackendOptions
    /// The ledger's length when it was last seen whole.
    private var recordCount: Int = 0
    /// SQLite's count of other connections' commits, as it stood then.
    private var dataVersion: Int?
    /// Since `/healthz` last wrote to the disk.
    private var hasFailed: Bool = false

    package init(folder: DataFolder, token: Token?, options: BackendOptions, report: @escaping (StorageError) -> Void)
        throws(StorageError)
    {
        self.folder = folder
        self.token = token
        self.report = report
        self.options = options
        try folder.prepare(token: token, report: report)
        backend = try Backend(
            store: folder.store(report: report), signer: folder.signer(token: token, report: report),
            rootSecret: folder.rootSecret(), options: options, crypto: folder.crypto, random: .system)
        if let longest = options.longestSession {
            try folder.database.query(
                "UPDATE sessions SET expiry = ?1 WHERE expiry IS NULL OR expiry > ?1",
                .integer(SystemClock.milliseconds + longest))
        }
        // It signs what an outage has left waiting.
        _ = respond(to: Request(.health))
    }

    var servesDemoAccounts: Bool { options.servesDemoAccounts }

    /// `register` draws the same at every start, so that a restart is no change of password to the phones.
    package func provideDemoAccount(named identity: String, register: (inout RandomSource) throws -> JSON) throws {
        var random = RandomSource(secret: try folder.rootSecret(), label: "demo account " + identity)
        let registration = try register(&random)
        let response = transaction { () throws(Problem) in
            try backend.provideDemoAccount(registration, at: SystemClock.milliseconds)
            return Response(.object([]))
        }
        guard response.status == 200 else {
            throw StorageError("The demo accounts could not be stored. Check the free disk space.")
        }
    }

    package func respond(to request: Request) -> Response {
        let isLogin = [.loginStart, .loginFinish].contains(request.route)
        let response = if isLogin { logIn(request) } else { answer(request) }
        if response.status >= 500 {
            hasFailed = true
        } else if request.route == .health {
            hasFailed = false
        }
        return response
    }

    private func answer(_ request: Request) -> Response {
        transaction { () throws(Problem) in
            if request.route == .health { try probe() }
            return backend.respond(to: request, at: SystemClock.milliseconds)
        }
    }

    /// No guess is judged until the last one is counted. Otherwise a full disk would switch the throttle off.
    private func logIn(_ request: Request) -> Response {
        if !backend.store.doubtfulThrottles.isEmpty {
            let retry = transaction { () throws(Problem) in
                for (key, throttle) in backend.store.doubtfulThrottles { try backend.store.save(throttle, for: key) }
                return Response(.object([]))
            }
            guard retry.status < 500 else { return retry }
        }
        let response = answer(request)
        if response.status < 500 { backend.store.doubtfulThrottles = [:] }
        return response
    }

    private func transaction(_ work: () throws(Problem) -> Response) -> Response {
        let store = backend.store
        do throws(Problem) {
            do throws(StorageError) { try folder.requireSameFile() } catch { throw store.failure(error) }
            try store.query("BEGIN IMMEDIATE")
            try followOtherWriters()
            let response = try work()
            guard response.status < 500 else {
                try store.query("ROLLBACK")
                return response
            }
            if try store.recordCount() != recordCount { try store.signHead(with: backend.signer) }
            try signHeldEventsIfPossible()
            let count = try store.recordCount()
            try store.query("COMMIT")
            recordCount = count
            return response
        } catch {
            try? folder.database.execute(script: "ROLLBACK")
            return error.response
        }
    }

    /// A full disk shows only to a write, so after a failure the head is written again.
    private func probe() throws(Problem) {
        let hasSigned = try backend.signHeldEvents(at: SystemClock.milliseconds)
        if hasFailed || hasSigned { return try backend.store.signHead(with: backend.signer) }
        _ = try backend.signer.sign(Bytes(utf8: "health"))
    }

    /// While the HSM is down they stay held, and the request goes through without them.
    private func signHeldEventsIfPossible() throws(Problem) {
        try backend.store.query("SAVEPOINT held")
        do throws(Problem) {
            let hasSigned = try backend.signHeldEvents(at: SystemClock.milliseconds)
            if hasSigned { try backend.store.signHead(with: backend.signer) }
        } catch {
            try backend.store.query("ROLLBACK TO held")
        }
    }

    /// `audit rotate` may add a key and a record beside the server. Anyone else who changes the ledger stops it.
    private func followOtherWriters() throws(Problem) {
        let version = try backend.store.query("PRAGMA data_version").first?[0].integer
        guard version != dataVersion else { return }
        let count = try backend.store.recordCount()
        do throws(StorageError) {
            if count < recordCount { throw folder.damage("it held \(recordCount) records, and now holds \(count)") }
            try folder.requireWholeLedger()
            if try folder.keys().last?.publicKey != backend.signer.publicKey {
                backend.sign(with: try folder.signer(token: token, report: report))
            }
            recordCount = count
            dataVersion = version
        } catch {
            report(error)
            throw Problem(.unavailable, "The audit ledger or its key cannot be used. The server's log says why.")
        }
    }
}
