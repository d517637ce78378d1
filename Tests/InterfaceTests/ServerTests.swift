import Basics
import Foundation
import Judging
import PD107
import Simulation
import Storage
import Synchronization
import TestSupport
import Testing
import VaultApp
import Wire

@Suite(.serialized)
struct ServerTests {
    /// Debian's own Python is the one that has python3-srp.
    @Test(Needs.pysrp) func stockPysrpLogsInAndAThousandHandshakesAgree() throws {
        let server = try RunningServer("--demo-accounts")
        let finished = try execute([
            "/usr/bin/python3", Project.root + "/Tests/InterfaceTests/pysrp-client.py", server.url, "1000",
        ])
        #expect(
            finished.output
                == "login 200 vault 200 owner@example.com\nwrong password 401\nall agree, with leading zeros among them\n",
            "\(finished.messages)")
        let ending = server.child.end(with: SIGTERM)
        #expect(ending.status == 0)
        #expect(ending.messages == "POST /v1/srp/finish 401 wrong-proof\n")
    }

    @Test(Needs.softHSM) func softHSMSignsALogThatVerifiesAcrossARotation() throws {
        let token = try SoftToken()
        let scratch = token.scratch
        let module = SoftToken.module
        let environment = token.environment
        let server = try token.server()
        var world = try server.phone()
        try world.take("biometric unlock is set up")
        #expect(
            try unlocksim("audit", "rotate", "--data", scratch["data"], "--pkcs11", module, environment: environment)
                .status == 0)
        try world.take("the user turns biometric unlock off")
        #expect(world.waitingEvents?.isEmpty == true)
        let log = try server.phoneEvents()
        #expect(log.count == 4)
        #expect(Set(log.map { $0["integrity"]?["signatureKeyId"]?.string }).count == 2)
        #expect(try Files.names(in: scratch["data"]).allSatisfy { !$0.hasPrefix("audit-hsm") })
        _ = server.child.end(with: SIGTERM)
        let wrong = try unlocksim(
            "serve", "--data", scratch["data"], "--port", "0", "--pkcs11", module,
            environment: environment.merging(["UNLOCKSIM_PKCS11_PIN": "0000"]) { $1 })
        #expect(wrong.status == 2)
        #expect(wrong.messages.contains("Check UNLOCKSIM_PKCS11_PIN"))
        #expect(try unlocksim("serve", "--data", scratch["data"], "--port", "0").messages.contains("--pkcs11"))
    }

    @Test func aKillDuringUploadsLosesAndDoublesNothing() throws {
        let first = try RunningServer("--demo-accounts")
        let phones = try (0..<3).map { _ in
            var world = try first.phone()
            try world.take("biometric unlock is set up", "the phone goes offline")
            for _ in 0..<60 { try world.take("the user leaves the app and comes back", "the owner is scanned") }
            return world
        }
        let links = phones.compactMap { $0.environment.server as? PatientLink }
        let interrupted = Mutex<[JudgedWorld]>([])
        for phone in phones {
            Thread.detachNewThread {
                var world = phone
                _ = try? world.take("the phone goes online")
                interrupted.withLock { $0.append(world) }
            }
        }
        func acknowledged() -> [String] { links.flatMap { $0.acknowledged.withLock { $0 } } }
        while acknowledged().count < 40, interrupted.withLock({ $0.count }) < 3 { usleep(200) }
        _ = first.child.end(with: SIGKILL)
        try #require(eventually { interrupted.withLock { $0.count == 3 } })
        let before = acknowledged()
        #expect((40..<189).contains(before.count))

        let second = try RunningServer("--demo-accounts", scratch: first.scratch, port: first.port)
        let survived = try second.verifiedLog().compactMap { $0["eventId"]?.string }
        #expect(Set(survived).isSuperset(of: before))
        #expect(Set(survived).count == survived.count)
        for var world in interrupted.withLock({ $0 }) { try world.take("1 second passes") }
        let all = try second.phoneEvents().compactMap { $0["eventId"]?.string }
        #expect(all.count == 3 * 63)
        #expect(Set(all).count == all.count)
    }

    @Test func aPasswordChangedInOneTerminalRevokesTheOther() throws {
        let server = try RunningServer("--demo-accounts")
        var other = try server.phone()
        try other.take("biometric unlock is set up")
        let file = try server.scratch.file(
            "change.feature",
            "Feature: F\nScenario: S\n* the password is changed on the web\n* the vault is closed\n"
        )
        #expect(try unlocksim("run", file, "--server", server.url).status == 0)
        try other.take("1 ms passes")
        #expect(other.app?.reason == .passwordChanged)
        #expect(other.lifecycle == .disabled)
        try other.take("the user enters the correct password")
        #expect(other.vaultIsOpen)
        #expect(other.violated.isEmpty)
    }

    @Test func aServerThatHangsIsOfflineAndTheScreenStaysAlive() throws {
        let server = try RunningServer("--demo-accounts")
        let tmux = try Tmux("--server \(server.url)")
        try tmux.see("Open the app.")
        try tmux.type("a\u{15}")
        try tmux.see("A real server cannot be rewound.")
        kill(server.child.id, SIGSTOP)
        try tmux.type("correct horse\r")
        try tmux.see("You are offline.")
        kill(server.child.id, SIGCONT)
        try tmux.type("correct horse\r")
        try tmux.see("Passport")
    }

    @Test func badInputIsRefusedAndStoresNothing() throws {
        let server = try RunningServer("--demo-accounts")
        var world = try server.phone()
        try world.take("biometric unlock is set up")
        let upload = try #require(world.network.lastAuditRequest?.json)
        func dump() throws -> [[[Database.Value]]] {
            let database = try Database(server.scratch["data/unlocksim.sqlite"], isReadOnly: true)
            return try database.query("SELECT name FROM sqlite_master WHERE type = 'table'").map {
                try database.query("SELECT * FROM \($0[0].text ?? "")")
            }
        }
        func start(_ body: String) -> Request { Request(.loginStart, bytes: Bytes(utf8: body)) }
        let foreign = upload.serialized.text.replacingOccurrences(of: "owner@", with: "partner@")
        let cases: [(Request, Int)] = [
            (start("{"), 400), (start("[]"), 400), (start(#"{"identity":"a","A":"xyz"}"#), 400),
            (start(#"{"identity":"a","A":"\#(String(repeating: "ff", count: 257))"}"#), 400),
            (start(#"{"identity":"a","A":1e999}"#), 400),
            (Request(.loginFinish, JSON(["handshake": "00", "M1": "00"])), 401), (Request(.vault), 401),
            (Request(.vault, token: [1]), 401),
            (Request(.auditEvent, upload.removing("signature").adding(JSON(["signature": Bytes(zeros: 64)]))), 401),
            (Request(.auditEvent, bytes: Bytes(utf8: foreign)), 403), (Request(.auditEvent, upload), 409),
        ]
        let before = try dump()
        for (request, status) in cases {
            let response = try server.send(request)
            #expect(
                response.status == status,
                "\(request.body.text.prefix(60))")
            #expect(
                response.json?["message"]?.string?.isEmpty == false,
                "\(request.body.text.prefix(60))")
        }
        let raw = """
            import socket, sys
            def answer(text):
                link = socket.create_connection(("127.0.0.1", int(sys.argv[1])), timeout=60)
                link.sendall(text)
                return link
            stalled = answer(b"POST /v1/feed HTTP/1.1\\r\\nContent-Length: 9\\r\\n\\r\\n{")
            for text in (b"POST /v1/feed HTTP/1.1\\r\\nContent-Length: 70000\\r\\n\\r\\n", b"PUT /healthz HTTP/1.1\\r\\nHost: a\\r\\n\\r\\n", b"GET /x HTTP/1.1\\r\\nHost: a\\r\\n\\r\\n"):
                print(answer(text).recv(12).decode())
            print(stalled.recv(1))
            """
        #expect(
            try execute(["python3", "-c", raw, server.port]).output == "HTTP/1.1 413\nHTTP/1.1 405\nHTTP/1.1 404\nb''\n"
        )
        #expect(try dump() == before)
    }

    @Test func withoutDemoAccountsTheirRouteIsGoneAndKeysArePrivate() throws {
        let server = try RunningServer()
        #expect(
            try server.send(Request(.demoAction, JSON(["identity": "owner@example.com", "action": "suspend"]))).status
                == 404)
        var world = try server.phone()
        try world.take("the user is signed in")
        #expect(!world.vaultIsOpen)
        for name in try Files.names(in: server.scratch["data"]) {
            #expect(mode(of: server.scratch["data/" + name]) == 0o600, "\(name)")
        }
        #expect(
            try unlocksim("serve", "--data", server.scratch["data"], "--port", "0").messages.contains("Another server"))
    }

    @Test(arguments: ["audit.jsonl", "hsm-public.pem"])
    func anExportOfTheLedgerOverwritesNoEditedFile(name: String) throws {
        let server = try RunningServer()
        _ = try server.verifiedLog()
        let edited = try TextFile.read(server.scratch["log/" + name]) + "my remark\n"
        let file = try server.scratch.file("log/" + name, edited)
        let finished = try unlocksim(
            "audit", "export", "--data", server.scratch["data"], "--output", server.scratch["log"])
        #expect(finished.status == 2)
        #expect(finished.messages.contains("was edited"))
        #expect(try TextFile.read(file) == edited)
    }

    @Test func aDatabaseFromANewerReleaseIsRefusedUntouched() throws {
        let scratch = try Scratch()
        try Database(scratch["unlocksim.sqlite"]).execute(script: "CREATE TABLE future (x); PRAGMA user_version = 3")
        let bytes = FileManager.default.contents(atPath: scratch["unlocksim.sqlite"])
        let finished = try unlocksim("serve", "--data", scratch.path, "--port", "0")
        #expect(finished.status == 2)
        #expect(finished.messages.contains("newer"))
        #expect(try Files.names(in: scratch.path) == ["unlocksim.sqlite"])
        #expect(FileManager.default.contents(atPath: scratch["unlocksim.sqlite"]) == bytes)
    }
}
