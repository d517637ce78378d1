import Backend
import Basics
import Cryptography
import Foundation
import Storage
import TestSupport
import Testing
import Wire

/// Ends it, if a faulty server starts after all.
func refusedStart(on folder: String) throws -> Finished {
    let child = try Child([Project.program, "serve", "--data", folder, "--port", "0"])
    _ = eventually { !(child.output + child.messages).isEmpty }
    return child.output.isEmpty ? child.finish() : child.end(with: SIGKILL)
}

struct LedgerIntegrityTests {
    private static let unlock = "DROP TRIGGER ledger_is_never_cut;"
    private static let cutTail = "DELETE FROM ledger WHERE position = (SELECT max(position) FROM ledger);"

    private func serverWithRecords() throws -> RunningServer {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        for _ in 0..<3 { try device.upload() }
        return server
    }

    @Test(arguments: [
        (cutTail + "DELETE FROM ledger_head", "signed head is missing"),
        (cutTail, "counts 5 records, and it holds 4"),
        ("DELETE FROM ledger WHERE position = 2", "counts 5 records, and it holds 4"),
        ("DELETE FROM ledger; DELETE FROM ledger_head", "signed head is missing"),
        ("DELETE FROM ledger; DELETE FROM ledger_head; DELETE FROM audit_keys", "signed head is missing"),
        (
            cutTail
                + #"UPDATE ledger_head SET line = CAST(replace(CAST(line AS TEXT), '"count":5', '"count":4') AS BLOB)"#,
            "does not carry the audit key's signature"
        ),
        (cutTail + "INSERT INTO ledger SELECT 5, 'x', 'x', 1, record FROM ledger WHERE position = 4", "last record"),
    ])
    func aCutLedgerIsNeverSignedAgain(damage: String, finding: String) throws {
        let server = try serverWithRecords()
        _ = server.child.end(with: SIGTERM)
        try server.database().execute(script: Self.unlock + damage)
        let head = try server.database().query("SELECT * FROM ledger_head")
        let data = server.scratch["data"]
        for refusal in [try refusedStart(on: data), try unlocksim("audit", "rotate", "--data", data)] {
            #expect(refusal.status == 2, "\(refusal.messages)")
            #expect(refusal.messages.contains(finding), "\(refusal.messages)")
        }
        #expect(try server.database().query("SELECT * FROM ledger_head") == head)
    }

    @Test func aLedgerThatIsCutUnderARunningServerStopsIt() throws {
        let server = try serverWithRecords()
        var device = TestDevice(on: server)
        try device.logIn()
        try server.database().execute(script: Self.unlock + Self.cutTail + "DELETE FROM ledger_head")
        #expect(try device.upload().status == 503)
        #expect(try server.send(Request(.health)).status == 503)
        #expect(server.child.messages.contains("it held 6 records, and now holds 5"))
        #expect(try server.database().query("SELECT * FROM ledger_head").isEmpty)
    }

    @Test func aHoleThatIsMadeUnderARunningServerStopsIt() throws {
        let server = try serverWithRecords()
        try server.database().execute(script: Self.unlock + "DELETE FROM ledger WHERE position = 2")
        #expect(try server.send(Request(.health)).status == 503)
    }

    @Test func aPlantedTriggerCannotCutTheLedgerInsideTheServersOwnTransaction() throws {
        let server = try serverWithRecords()
        let before = try server.verifiedLog()
        let trigger = "CREATE TRIGGER cut AFTER INSERT ON held_events BEGIN DELETE FROM ledger WHERE position > 2; END"
        try server.database().execute(script: Self.unlock + trigger)
        _ = try TestDevice(on: server).failToLogIn(as: "nobody")
        #expect(try server.verifiedLog().dropLast() == before)
    }

    @Test func aHeadUnderAPlantedKeyIsRefused() throws {
        let server = try serverWithRecords()
        _ = server.child.end(with: SIGTERM)
        let crypto = RealCrypto()
        let key = crypto.signingKey(from: Secret(Bytes(zeros: 32)))
        var head = LogHead(count: 0, lastHash: Bytes(zeros: 32), keyID: crypto.auditKeyID(of: key.publicKey))
        head.signature = crypto.sign(head.signedBytes, with: key)
        try server.database().execute(script: Self.unlock + "DELETE FROM ledger")
        try server.database().query("INSERT INTO audit_keys VALUES (0, ?, NULL)", .blob(key.publicKey))
        try server.database().query("UPDATE ledger_head SET line = ?", .blob(head.json.serialized))
        #expect(try refusedStart(on: server.scratch["data"]).messages.contains("audit key's signature"))
    }

    @Test func anEventThatWasPlantedToWaitIsNotSignedAndHoldsNoOtherUp() throws {
        let server = try RunningServer()
        let event = ServerEvent(.passwordChanged, of: TestDevice.identity, at: 0)
        try server.database().query("INSERT INTO held_events VALUES (NULL, ?)", .blob(event.packed))
        _ = try server.signedInDevice()
        #expect(try server.ownEvents() == ["ACCOUNT_CREATED", "LOGIN_SUCCEEDED"])
        #expect(server.child.messages.contains("is not this server's"))
    }

    @Test(arguments: ["rm unlocksim.sqlite", ": > unlocksim.sqlite", "rm unlocksim.sqlite server.key"])
    func aLostDatabaseIsNotMadeAnewBesideItsKeys(loss: String) throws {
        let server = try RunningServer()
        _ = server.child.end(with: SIGTERM)
        let data = server.scratch["data"]
        try execute(["sh", "-c", "cd \"$0\" && rm -f unlocksim.sqlite-* && " + loss, data])
        let keys = try Files.names(in: data).filter { $0.hasSuffix(".key") }
        for _ in 0..<2 {
            let refusal = try refusedStart(on: data)
            #expect(refusal.status == 2)
            #expect(refusal.messages.contains("its database is missing or empty"))
        }
        #expect(try unlocksim("audit", "rotate", "--data", data).status == 2)
        #expect(try Files.names(in: data).filter { $0.hasSuffix(".key") } == keys)
    }

    @Test func anExportNeverReplacesTheEvidenceOfARollback() throws {
        let first = try serverWithRecords()
        let scratch = first.scratch
        try first.database().query("VACUUM INTO ?", .text(scratch["backup"]))
        _ = try TestDevice(on: first).failToLogIn(as: TestDevice.identity)
        _ = try first.verifiedLog()
        _ = first.child.end(with: SIGKILL)
        try execute([
            "sh", "-c", "cd \"$0\" && rm data/unlocksim.sqlite* && mv backup data/unlocksim.sqlite", scratch.path,
        ])
        var device = try TestDevice(on: RunningServer(scratch: scratch))
        for _ in 0..<2 { try device.logIn() }
        let export = try unlocksim("audit", "export", "--data", scratch["data"], "--output", scratch["log"])
        #expect(export.status == 2)
        #expect(export.messages.contains("records that the ledger no longer does"))
        #expect(try TextFile.read(scratch["log/audit.jsonl"]).contains("SERVER_LOGIN_FAILED"))
    }

    @Test func anotherFoldersServerKeyIsRefused() throws {
        let server = try RunningServer()
        _ = server.child.end(with: SIGTERM)
        let data = server.scratch["data"]
        _ = try server.scratch.file("data/server.key", String(repeating: "0", count: 64))
        for refusal in [try refusedStart(on: data), try unlocksim("audit", "rotate", "--data", data)] {
            #expect(refusal.status == 2)
            #expect(refusal.messages.contains("server.key belongs to another database"))
        }
        #expect(try Files.names(in: data).count { $0.hasPrefix("audit-hsm") } == 1)
    }

    @Test func aFirstStartThatWasKilledIsFinishedByTheNext() throws {
        let scratch = try Scratch()
        _ = try scratch.file("data/setup.unfinished", "")
        _ = try scratch.file("data/server.key", String(repeating: "0", count: 64))
        #expect(try RunningServer(scratch: scratch).verifiedLog().isEmpty)
        #expect(!Files.exists(scratch["data/setup.unfinished"]))
    }
}

struct ServerRecordTests {
    @Test func whatTheServerSeesAndDoesIsSignedOnItsOwnChain() throws {
        let server = try RunningServer("--demo-accounts")
        var device = try server.signedInDevice()
        _ = try server.send(Request(.endSession, token: device.token))
        try device.changePassword()
        for _ in 0..<7 { _ = try device.failToLogIn(as: TestDevice.identity) }
        for action in ["suspend", "clear", "force-reset"] { try server.act(action) }
        var world = try server.phone()
        try world.take("the user opens the app", "the user enters the correct password")
        let expected =
            Array(repeating: "ACCOUNT_CREATED", count: 3)
            + ["LOGIN_SUCCEEDED", "SESSION_ENDED signed-out", "LOGIN_SUCCEEDED change-password", "PASSWORD_CHANGED"]
            + Array(repeating: "LOGIN_FAILED wrong-password", count: 5)
            + ["LOGIN_THROTTLED wrong-password", "ACCOUNT_SUSPENDED suspend", "ACCOUNT_REINSTATED clear"]
            + ["ACCOUNT_CHANGED force-reset", "LOGIN_FAILED blocked"]
        #expect(try server.ownEvents() == expected)
        let login = try #require(server.verifiedLog().first { $0["eventType"]?.string == "SERVER_LOGIN_SUCCEEDED" })
        #expect(login["userId"]?.string == TestDevice.identity)
        #expect(login["deviceId"]?.string == device.id)
        let outside = try execute([
            "python3", Project.root + "/Tests/InterfaceTests/verify-log.py", server.scratch["log/audit.jsonl"],
            server.scratch["log/hsm-public.pem"],
        ])
        #expect(outside.output == "\(expected.count) records verify\n")
    }

    @Test func aRotationIsRecordedAndALoginUnderWayGoesOn() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        let grant = try device.logIn(toChangePassword: true)
        let rotation = try unlocksim("audit", "rotate", "--data", server.scratch["data"])
        let id = try #require(rotation.output.firstMatch(of: /audit-hsm-\w+/)).output
        #expect(try server.ownEvents().last?.wholeMatch(of: Regex("KEY_ROTATED from audit-hsm-\\w+ to " + id)) != nil)
        #expect(try device.changePassword(with: grant).status == 200)
        #expect(try server.verifiedLog().last?["integrity"]?["signatureKeyId"]?.string == String(id))
    }

    @Test func noDeviceWritesUnderTheServersTypesOrOnItsChain() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        #expect(try device.upload("SERVER_LOGIN_SUCCEEDED").problem == .malformed)
        let last = try AuditRecord(#require(server.verifiedLog().last))
        #expect(try device.upload(after: last.chained).problem == .sequenceTaken)
    }

    @Test func madeUpAddressesAreCountedTogetherAndNeverNamed() throws {
        let server = try RunningServer()
        let device = TestDevice(on: server)
        for number in 0..<300 { #expect(try device.failToLogIn(as: "hunter\(number)").status == 401) }
        let log = try server.verifiedLog()
        #expect(log.map { $0["payload"]?["attemptCount"]?.integer } == Array(1...10) + [16, 32, 64, 128, 256])
        #expect(log.allSatisfy { !$0.serialized.text.contains("hunter") })

        try server.database().execute(script: "UPDATE throttles SET until = until - 2 * 86400000 WHERE until > 0")
        _ = try device.failToLogIn(as: "later")
        #expect(try server.verifiedLog().last?["payload"]?["attemptCount"]?.integer == 1)
    }

    @Test func onlyTheCountsOfRealAccountsAreKeptForGood() throws {
        let server = try RunningServer()
        let device = try server.signedInDevice()
        for identity in [TestDevice.identity, "nobody", TestDevice.identity + "\0 1"] {
            _ = try device.failToLogIn(as: identity)
        }
        try server.database().execute(
            script: "INSERT INTO throttles (rowid, key, wrong_count, until) VALUES (200000, 'x', 0, 0)")
        _ = try device.failToLogIn(as: "later")
        let kept = try server.database().query("SELECT key FROM throttles WHERE rowid < 200000")
        #expect(kept == [[.text("password " + TestDevice.identity)]])
    }

    @Test func aRightPasswordWithoutItsCodeLeavesARecord() throws {
        let server = try RunningServer()
        var device = TestDevice(on: server)
        try device.register(hasTwoFactor: true)
        let outcome = try LoginClient(identity: TestDevice.identity).logIn(with: .password("secret"), over: &device)
        guard case .needsCode = outcome else { throw LoginFailure.brokenExchange }
        #expect(try server.ownEvents() == ["ACCOUNT_CREATED", "LOGIN_FAILED code-required"])
    }

    @Test func aLongRunOfGuessesAtOneAccountIsThinnedAndItsLengthIsRecorded() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        let database = try server.database()
        for _ in 0..<40 {
            #expect(try device.failToLogIn(as: TestDevice.identity).status == 401)
            try database.execute(script: "UPDATE throttles SET until = 0")
        }
        try device.logIn()
        let log = try server.verifiedLog()
        let failures = log.filter { $0["eventType"]?.string == "SERVER_LOGIN_FAILED" }
        #expect(failures.map { $0["payload"]?["attemptCount"]?.integer } == Array(1...10) + [16, 32])
        #expect(log.last?["payload"]?["attemptCount"]?.integer == 40)
    }
}
