import Foundation
import Storage
import TestSupport
import Testing
import Wire

/// A SoftHSM2 token of a test's own.
struct SoftToken {
    static let module = "/usr/lib/softhsm/libsofthsm2.so"

    let scratch: Scratch
    let environment: [String: String]

    init() throws {
        scratch = try Scratch()
        try #require(try execute([Project.root + "/scripts/setup-softhsm", scratch["hsm"]]).status == 0)
        let pin = try execute(["sh", "-c", ". \(scratch["hsm/env"]) && printf %s $UNLOCKSIM_PKCS11_PIN"]).output
        environment = ["SOFTHSM2_CONF": scratch["hsm/softhsm2.conf"], "UNLOCKSIM_PKCS11_PIN": pin]
    }

    func server() throws -> RunningServer {
        try RunningServer("--demo-accounts", "--pkcs11", Self.module, scratch: scratch, environment: environment)
    }

    func unplug() throws { try FileManager.default.moveItem(atPath: scratch["hsm/tokens"], toPath: scratch["away"]) }

    func plugIn() throws { try FileManager.default.moveItem(atPath: scratch["away"], toPath: scratch["hsm/tokens"]) }
}

struct OutageTests {
    @Test(Needs.softHSM) func anOutageOfTheHSMIsToldLoggedOnceAndOverWhenItIsBack() throws {
        let token = try SoftToken()
        let server = try token.server()
        var device = try server.signedInDevice()
        try token.unplug()
        #expect(try server.send(Request(.health)).status == 503)
        #expect(try (0..<5).map { _ in try device.upload().status } == Array(repeating: 503, count: 5))
        #expect((1...2).contains(server.child.messages.ranges(of: "CK_RV 0x").count), "\(server.child.messages)")
        let file = try token.scratch.file("open.feature", "Feature: F\nScenario: S\n* the user is signed in\n")
        #expect(
            try unlocksim("run", file, "--server", server.url).messages.contains("answers, but cannot store or sign"))
        try token.plugIn()
        #expect(try device.upload().status == 200)
        #expect(try server.send(Request(.health)).status == 200)
        #expect(try server.phoneEvents().count == 1)
        #expect(server.child.messages.contains("signs again"))
    }

    @Test(Needs.softHSM) func duringAnOutageLoginsAndThrottlesWorkAndAreSignedAfterwards() throws {
        let token = try SoftToken()
        let server = try token.server()
        var device = try server.signedInDevice()
        let before = try server.ownEvents()
        try token.unplug()
        try device.logIn()
        let answers = try (0..<6).map { _ in try device.failToLogIn(as: TestDevice.identity).status }
        #expect(answers == [401, 401, 401, 401, 401, 429])
        #expect(try server.act("suspend").status == 200)
        let export = try unlocksim("audit", "export", "--data", token.scratch["data"], "--output", token.scratch["log"])
        #expect(export.messages.contains("The log lacks 8 of the server's own events"))
        _ = server.child.end(with: SIGKILL)
        try token.plugIn()
        let after = try token.server().ownEvents().dropFirst(before.count)
        #expect(after.count == 8)
        #expect(after.first == "LOGIN_SUCCEEDED")
        #expect(after.last == "ACCOUNT_SUSPENDED suspend")
    }

    @Test(Needs.softHSM) func aRotationTakesTheKeyOutOfTheTokenOnlyIfAskedAndCanBeUndone() throws {
        let token = try SoftToken()
        let server = try token.server()
        let data = token.scratch["data"]
        #expect(try unlocksim("audit", "rotate", "--data", data).status == 2)
        #expect(try server.send(Request(.health)).status == 200)
        #expect(try unlocksim("audit", "rotate", "--data", data, "--to-file").messages.contains("answers 503"))
        #expect(try server.send(Request(.health)).status == 503)
        try unlocksim("audit", "rotate", "--data", data, "--pkcs11", SoftToken.module, environment: token.environment)
        #expect(try server.send(Request(.health)).status == 200)
    }

    @Test(Needs.softHSM) func aPINThatTheTokenRefusesIsNotTriedAgain() throws {
        let token = try SoftToken()
        let server = try token.server()
        try token.unplug()
        #expect(try server.send(Request(.health)).status == 503)
        try #require(try execute([Project.root + "/scripts/setup-softhsm", token.scratch["new"]]).status == 0)
        try FileManager.default.moveItem(atPath: token.scratch["new/tokens"], toPath: token.scratch["hsm/tokens"])
        #expect(try (0..<3).allSatisfy { _ in try server.send(Request(.health)).status == 503 })
        let messages = server.child.messages
        #expect(messages.contains("CKR_PIN_INCORRECT"), "\(messages)")
        #expect(messages.contains("has refused its PIN"), "\(messages)")
    }

    @Test(Needs.prlimit) func whileAWrongPasswordCannotBeCountedNoOtherIsJudged() throws {
        let server = try RunningServer(launcher: ["sh", "-c", "trap '' XFSZ; exec \"$@\"", "sh"])
        var device = TestDevice(on: server)
        try device.register(hasTwoFactor: true)
        func limitFiles(to size: String) throws {
            try #require(try execute(["prlimit", "--pid", String(server.child.id), "--fsize=\(size):"]).status == 0)
        }
        try limitFiles(to: "10000")
        #expect(try device.failToLogIn(as: TestDevice.identity).status == 503)
        let start = Request(.loginStart, JSON(["identity": TestDevice.identity, "A": "02"]))
        #expect(try server.send(start).status == 503)
        #expect(try server.send(Request(.health)).status == 503)
        try limitFiles(to: "unlimited")
        #expect(try server.send(Request(.health)).status == 200)
        try device.logIn(code: TestDevice.codes().present)
        #expect(try server.verifiedLog().last?["payload"]?["attemptCount"]?.integer == 1)
    }

    @Test func aBusyDatabaseIsCalledBusyAndHealthSaysSoWhileItLasts() throws {
        let server = try RunningServer()
        let other = try server.database()
        try other.execute(script: "BEGIN IMMEDIATE")
        #expect(try server.send(Request(.health)).status == 503)
        let rotation = try unlocksim("audit", "rotate", "--data", server.scratch["data"])
        for messages in [rotation.messages, server.child.messages] {
            #expect(messages.contains("is busy"))
            #expect(!messages.contains("permissions"))
        }
        try other.execute(script: "ROLLBACK")
        #expect(try server.send(Request(.health)).status == 200)
        #expect(try Files.names(in: server.scratch["data"]).count { $0.hasPrefix("audit-hsm") } == 1)
    }
}

struct DataFolderTests {
    /// Root would write to anything.
    private static let boundByPermissions =
        getuid() == 0 ? ["setpriv", "--bounding-set=-dac_override,-dac_read_search", "--inh-caps=-all"] : []

    @Test(arguments: [
        (SIGTERM, "chmod -R a-w ."), (SIGTERM, "chmod a-w *"), (SIGTERM, "chmod a-w ."), (SIGKILL, "chmod -R a-w ."),
        (SIGKILL, "rm *-shm && chmod -R a-w ."),
    ])
    func aReadOnlyCopyExportsWholeAndIsLeftAsItWas(signal: Int32, freeze: String) throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        try device.upload()
        _ = try server.verifiedLog()
        _ = server.child.end(with: signal)
        let data = server.scratch["data"]
        try execute(["sh", "-c", "cd \"$0\" && " + freeze, data])
        defer { chmod(data, 0o700) }
        let names = try Files.names(in: data)
        let export = try execute(
            Self.boundByPermissions + [
                Project.program, "audit", "export", "--data", data, "--output", server.scratch["copy"],
            ])
        try #require(export.status == 0, "\(export.messages)")
        #expect(
            try TextFile.read(server.scratch["copy/audit.jsonl"]) == TextFile.read(server.scratch["log/audit.jsonl"]))
        #expect(try Files.names(in: data) == names)
    }

    @Test func aServerWhoseFolderIsReplacedAcknowledgesNothing() throws {
        let server = try RunningServer()
        try execute(["sh", "-c", "cd \"$0\" && mv data old && cp -r old data", server.scratch.path])
        var device = TestDevice(on: server)
        #expect(try device.register().status == 503)
        #expect(try server.send(Request(.health)).status == 503)
        #expect(server.child.messages.contains("was removed or replaced"))
    }

    @Test func aFolderThatMayNotBeReadIsNotCalledMissing() throws {
        let scratch = try Scratch()
        try #require(mkdir(scratch["data"], 0) == 0)
        defer { chmod(scratch["data"], 0o700) }
        let export = try execute(
            Self.boundByPermissions + [
                Project.program, "audit", "export", "--data", scratch["data"], "--output", scratch["log"],
            ])
        #expect(export.status == 2)
        #expect(export.messages.contains("Permission denied"))
    }

    @Test(arguments: ["file:d", "file:d?mode=memory", "a b%41#é"])
    func aFoldersNameIsOnlyAName(name: String) throws {
        let scratch = try Scratch()
        let inScratch = ["sh", "-c", "cd \"$0\" && exec \"$@\"", scratch.path]
        let server = try RunningServer("--data", name, scratch: scratch, launcher: inScratch)
        _ = try server.signedInDevice()
        _ = server.child.end(with: SIGTERM)
        #expect(try Files.names(in: scratch.path) == [name])
        let export = try unlocksim("audit", "export", "--data", scratch[name], "--output", scratch["log"])
        #expect(export.output.contains("Wrote 2 records"))
    }
}
