import Basics
import Cryptography
import Foundation
import Judging
import Storage
import TestSupport
import Testing
import Wire

/// From schema 1, as release 1.0.0 wrote it.
struct MigrationTests {
    private static let sample = Project.root + "/Tests/InterfaceTests/Released/1.0.0/"
    private static let token = Bytes(repeating: 7, count: 32)

    private let scratch: Scratch
    private let file: String
    private let ledger: [[Database.Value]]

    /// The sample holds no secret, so it gets new keys, and a session whose token is known.
    init() throws {
        scratch = try Scratch()
        file = scratch["data/unlocksim.sqlite"]
        _ = try scratch.file("data/server.key", String(repeating: "0", count: 64))
        let database = try Database(file)
        try database.execute(script: TextFile.read(Self.sample + "unlocksim.sql"))
        try database.query("PRAGMA journal_mode = WAL")
        try database.query("UPDATE sessions SET token = ?", .blob(RealCrypto().hash(Self.token)))
        ledger = try database.query("SELECT * FROM ledger")
        try #require(try unlocksim("audit", "rotate", "--data", scratch["data"]).status == 0)
        try #require(try database.query("PRAGMA user_version") == [[.integer(1)]])
    }

    /// Accounts with two-factor, and the plain secret that a deleted row leaves behind.
    private func addAccounts(copies: Int) throws {
        var device = try TestDevice(on: RunningServer())
        let database = try Database(file)
        try database.execute(script: "PRAGMA secure_delete = OFF")
        try database.query(
            """
            WITH RECURSIVE numbers(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
            INSERT INTO accounts SELECT iif(n = 0, ?, 'copy' || n), ?, X'', ?, 'member', 0, 0, 0, 0 FROM numbers
            """, .integer(copies + 20), .text(TestDevice.identity), .blob(device.credentials().json.serialized),
            TestDevice.totpSecret.withBytes(Database.Value.blob))
        try database.execute(script: "DELETE FROM accounts WHERE rowid > (SELECT max(rowid) - 20 FROM accounts)")
        try database.execute(script: "PRAGMA wal_checkpoint(TRUNCATE)")
    }

    private var holdsPlainSecret: Bool {
        get throws { try execute(["grep", "-rq", "twenty secret bytes!", scratch["data"]]).status == 0 }
    }

    private func expectWhole(on server: RunningServer) throws {
        #expect(try server.database().query("PRAGMA user_version") == [[.integer(2)]])
        #expect(try server.send(Request(.vault, token: Self.token)).json?["identity"]?.string == "owner@example.com")
        var device = TestDevice(on: server)
        #expect(throws: LoginFailure.wrongCode) { try device.logIn() }
        try device.logIn(code: TestDevice.codes().present)
        var world = try server.phone()
        try world.take("the user is signed in")
        #expect(world.vaultIsOpen)
        #expect(try server.database().query("SELECT * FROM ledger").starts(with: ledger))
        #expect(try server.verifiedLog().count > ledger.count)
        #expect(try !holdsPlainSecret)
    }

    @Test func accountsSessionsAndTheLedgerComeThroughWhole() throws {
        try addAccounts(copies: 0)
        #expect(try holdsPlainSecret)
        try expectWhole(on: RunningServer("--demo-accounts", scratch: scratch))
    }

    @Test func aKillHalfwayLeavesSchema1WholeAndTheNextStartFinishes() throws {
        try addAccounts(copies: 20_000)
        let accounts = try Database(file).query("SELECT * FROM accounts")
        // Changes spill into the write-ahead log long before the last account's turn.
        let watcher = """
            "$0" serve --data "$1" --port 0 &
            while kill -0 $! && [ $(wc -c <"$1/unlocksim.sqlite-wal" || echo 0) -lt 100000 ]; do :; done
            kill -9 $!; wait $!
            """
        let killed = try execute(["sh", "-c", watcher, Project.program, scratch["data"]])
        #expect(killed.status == 128 + SIGKILL)
        #expect(killed.output.isEmpty)

        #expect(try Database(file).query("PRAGMA user_version") == [[.integer(1)]])
        #expect(try Database(file).query("SELECT * FROM accounts") == accounts)
        try expectWhole(on: RunningServer("--demo-accounts", scratch: scratch))
    }

    @Test func plainSecretsThatOutliveAStartAreScrubbedByTheNextStart() throws {
        try addAccounts(copies: 0)
        // A reader keeps the old pages in the file.
        var reader: Database? = try Database(file)
        try reader?.execute(script: "BEGIN; SELECT count(*) FROM accounts")
        #expect(try refusedStart(on: scratch["data"]).messages.contains("is busy"))
        #expect(try holdsPlainSecret)
        reader = nil
        try expectWhole(on: RunningServer("--demo-accounts", scratch: scratch))
    }

    @Test func aDeviceStaysTrustedOnlyIfItHadASession() throws {
        var devices = try (0..<2).map { _ in try TestDevice(on: RunningServer()) }
        try addAccounts(copies: 0)
        let identity = Database.Value.text(TestDevice.identity)
        for device in devices {
            try Database(file).query(
                "INSERT INTO devices VALUES (?, ?, ?)", identity, .text(device.id), .blob(device.key.publicKey))
        }
        try Database(file).query(
            "INSERT INTO sessions VALUES ('id', ?, ?, NULL, X'01', NULL, NULL)", identity, .text(devices[0].id))
        let server = try RunningServer(scratch: scratch)
        for index in devices.indices { devices[index].server = server }
        #expect(try devices.indices.map { try devices[$0].readFeed().status } == [200, 403])
        for index in devices.indices { try devices[index].upload() }
        #expect(
            try server.phoneEvents().suffix(2).map { $0["integrity"]?["untrusted"]?.string } == [nil, "no-session"])
    }

    @Test func aHeadThatARotationLeftUnderTheOldKeyIsSignedAnew() throws {
        let head = try #require(TextFile.read(Self.sample + "audit.jsonl").split(separator: "\n").last)
        try Database(file).execute(script: "DROP TRIGGER ledger_is_never_cut; DELETE FROM ledger WHERE position > 7")
        try Database(file).query("UPDATE ledger_head SET line = ?", .blob(Bytes(head.utf8)))
        _ = try RunningServer(scratch: scratch).child.end(with: SIGTERM)
        #expect(try RunningServer(scratch: scratch).verifiedLog().count == 7)
    }

    @Test func anExportOrARefusedStartLeavesItAtSchema1() throws {
        let export = try unlocksim("audit", "export", "--data", scratch["data"], "--output", scratch["log"])
        #expect(export.output.contains("Wrote 8 records"))
        try Database(file).execute(script: "DELETE FROM ledger_head")
        #expect(try refusedStart(on: scratch["data"]).status == 2)
        #expect(try Database(file).query("PRAGMA user_version") == [[.integer(1)]])
    }
}
