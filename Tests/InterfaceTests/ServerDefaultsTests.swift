import Foundation
import Judging
import Simulation
import Storage
import TestSupport
import Testing
import Wire

/// What `serve` must do with no option given.
struct ServerDefaultsTests {
    @Test func demoAccountsEndWithTheirFlagAndComeBackWhole() throws {
        let first = try RunningServer("--demo-accounts")
        var world = try first.phone()
        let exchanges = try world.take("biometric unlock is set up").flatMap(\.exchanges)
        let token = exchanges.compactMap(\.token).last
        let feed = try #require(exchanges.last { $0.request.route == .feed }).request
        _ = first.child.end(with: SIGTERM)

        let second = try RunningServer(scratch: first.scratch)
        var stranger = try second.phone()
        try stranger.take("the user is signed in")
        #expect(!stranger.vaultIsOpen)
        #expect(try second.send(Request(.vault, token: token)).status == 401)
        #expect(try second.send(feed).problem == .unknownDevice)
        _ = second.child.end(with: SIGTERM)

        let third = try RunningServer("--demo-accounts", scratch: first.scratch)
        #expect(try third.send(Request(.beginTurn)).status == 200)
        #expect(try third.send(Request(.vault, token: token)).status == 200)
    }

    @Test func nobodyRegistersADemoAddress() throws {
        var device = try TestDevice(on: RunningServer())
        #expect(try device.register("Owner@example.com").problem == .identityTaken)
    }

    @Test(arguments: ["0.0.0.0", "::", "127.example.com", "192.0.2.1"])
    func demoAccountsAreRefusedOffLoopbackBeforeAnythingIsMade(host: String) throws {
        let scratch = try Scratch()
        let finished = try unlocksim("serve", "--data", scratch["data"], "--demo-accounts", "--host", host)
        #expect(finished.status == 2)
        #expect(finished.messages.contains("only for a loopback address"))
        #expect(!Files.exists(scratch["data"]))
    }

    @Test func keysAndADatabaseThatOthersCanReadAreTightened() throws {
        let first = try RunningServer()
        _ = first.child.end(with: SIGTERM)
        let secrets = try Files.names(in: first.scratch["data"]).filter { $0 != "server.lock" }
        for name in secrets { chmod(first.scratch["data/" + name], 0o644) }
        let second = try RunningServer(scratch: first.scratch)
        #expect(secrets.count == 3)
        #expect(secrets.allSatisfy { mode(of: first.scratch["data/" + $0]) == 0o600 })
        #expect(second.child.messages.contains("Others could read \(first.scratch["data/server.key"])"))
    }

    @Test func aCopyOfTheDatabaseFileAloneHoldsEveryAcknowledgedWrite() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        for count in 1...3 {
            try #require(try device.upload().status == 200)
            let copy = server.scratch["copy-\(count).sqlite"]
            try FileManager.default.copyItem(atPath: server.scratch["data/unlocksim.sqlite"], toPath: copy)
            let rows = try Database(copy).query("SELECT count(*) FROM ledger WHERE chain_id != 'server'")
            #expect(rows == [[.integer(count)]])
        }
    }

    @Test func aWriteThatCannotReachTheFileIsNotAcknowledged() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        let reader = try server.database()
        try reader.execute(script: "BEGIN; SELECT count(*) FROM ledger")
        #expect(try device.upload().status == 503)
        try reader.execute(script: "ROLLBACK")
        #expect(try device.upload().status == 200)
        #expect(try server.phoneEvents().count == 1)
    }

    @Test(Needs.softHSM) func aTokenWhoseKeyIsNotTheListedOneSignsNothing() throws {
        let token = try SoftToken()
        let data = token.scratch["data"]
        _ = try token.server().child.end(with: SIGTERM)
        try unlocksim("audit", "rotate", "--data", data, "--pkcs11", SoftToken.module, environment: token.environment)
        try Database(data + "/unlocksim.sqlite").query(
            "UPDATE audit_keys SET token_object_id = (SELECT token_object_id FROM audit_keys WHERE number = 1)")
        let start = try unlocksim(
            "serve", "--data", data, "--port", "0", "--pkcs11", SoftToken.module, environment: token.environment)
        #expect(start.status == 2)
        #expect(start.messages.contains("holds another key"))
    }

    @Test(arguments: [
        ("Content-Length: 2", 400), ("Host: a\r\nhost: a\r\nContent-Length: 2", 400),
        ("Host: a, b\r\nContent-Length: 2", 400), ("Host: a\r\nContent-Length: 2\r\nContent-Length: 2", 400),
        ("Host: a\r\nContent-Length: 2\r\nContent-Length: 0", 400), ("Host: a\r\nContent-Length : 2", 400),
        ("Host: a\r\nContent-Length: 2\r\nTransfer-Encoding: identity", 400),
        ("Host: a\r\nContent-Length: 2\r\nOrigin: http://a", 403),
        ("Host: a\r\nContent-Length: 2\r\nOrigin: null", 403),
        ("Host: a\r\nContent-Length: 2\r\nOrigin: OWN", 200), ("Host: a\r\nContent-Length: 2", 200),
    ])
    func anAmbiguousOrForeignRequestIsRefused(headers: String, status: Int) throws {
        let server = try RunningServer("--demo-accounts")
        let connection = try RawConnection(to: server)
        let own = headers.replacing("OWN", with: server.url)
        connection.send("POST /v1/demo/begin HTTP/1.1\r\nConnection: close\r\n\(own)\r\n\r\n{}")
        #expect(connection.readToEnd()?.hasPrefix("HTTP/1.1 \(status)") == true)
        let hasTakenTheTurn = try server.send(Request(.beginTurn)).status == 429
        #expect(hasTakenTheTurn == (status == 200))
    }

    @Test func aLengthBesideChunksIsRefusedAndEndsTheConnection() throws {
        let connection = try RawConnection(to: RunningServer())
        let head = "POST /v1/feed HTTP/1.1\r\nHost: a\r\nContent-Length: 40\r\nTransfer-Encoding: chunked\r\n\r\n"
        connection.send(head + "0\r\n\r\nGET /healthz HTTP/1.1\r\nHost: a\r\n\r\n")
        let answers = try #require(connection.readToEnd())
        #expect(answers.hasPrefix("HTTP/1.1 400"))
        #expect(answers.ranges(of: "HTTP/1.1").count == 1)
    }
}
