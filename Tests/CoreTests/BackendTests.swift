import Backend
import Basics
import Cryptography
import Judging
import PD107
import Simulation
import TestSupport
import Testing
import Wire

@testable import VaultApp

extension JudgedWorld {
    /// These tests forge what the app would send or store, so they look past the probes.
    fileprivate var insides: VaultApp? { simulation.host.app as? VaultApp }
}

struct BackendTests {
    private var world: JudgedWorld

    init() throws { world = try JudgedWorld("the signin profile", "biometric unlock is set up") }

    private mutating func send(_ request: Request) -> Response? {
        world.simulation.system.network.backend.deliver(request)
    }

    private mutating func upload(_ change: (inout ChainedEvent) -> Void) throws -> Response? {
        var chained = try #require(world.backend.ledger.last).chained
        change(&chained)
        let body = JSON(["event": chained.body, "nonce": world.simulation.system.random.bytes(16)])
        let key = try #require(world.insides).store.keys.signingKey
        return send(
            Request(.auditEvent, SigningPurpose.upload.signed(body, with: key, using: world.environment.crypto)))
    }

    @Test mutating func anEventIsStoredOnceAndOnlyAsItWas() throws {
        let count = world.backend.ledger.count
        let first = try #require(world.backend.ledger.last)
        try world.take("1 second passes")
        #expect(try upload { $0.chainID = "another" }?.json?["record"] == first.json)
        #expect(try upload { $0.event.attemptCount = 9 }?.problem == .eventConflict)
        #expect(try upload { $0.event.id = "new" }?.problem == .sequenceTaken)
        #expect(try upload { $0.userID = "partner@example.com" }?.problem == .unknownDevice)
        #expect(send(try #require(world.network.lastAuditRequest))?.problem == .replayed)
        #expect(world.backend.ledger.count == count)
    }

    @Test mutating func eventsCarryAUUIDv7TheServersTimeAndTheUnlocksDuration() throws {
        try world.take(
            "the user locks the vault", "the user asks for biometric unlock", "420 ms pass", "the owner is scanned")
        let record = try #require(world.backend.ledger.last)
        #expect(record.chained.event.unlockDuration == 420)
        #expect(record.serverTime == "2026-03-02T08:00:00.420Z")
        #expect(
            record.chained.event.id.wholeMatch(
                of: /[0-9a-f]{8}-[0-9a-f]{4}-7[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}/) != nil)
        #expect(Int(record.chained.event.id.prefix(13).filter(\.isHexDigit), radix: 16) == World.startTime + 420)
    }

    @Test mutating func aReplacedTokenWorksUntilTheNewOneIsUsedAndThenEndsTheSession() throws {
        let old = try #require(world.insides?.vault?.session?.token)
        let new = send(Request(.refreshToken, token: old))?.json?["token"]?.bytes
        #expect([old, new, old, new].map { send(Request(.vault, token: $0))?.status } == [200, 200, 401, 401])
    }

    @Test mutating func aScanTradesTheTokenWithoutExtendingTheSession() throws {
        let token = world.insides?.vault?.session?.token
        let session = try #require(world.backend.embedded?.store.sessions.first)
        try world.take("the user locks the vault", "1 day passes", "the owner gets in")
        let after = try #require(world.backend.embedded?.store.sessions)
        #expect(world.insides?.vault?.session?.token != token)
        #expect(after.map(\.id) == [session.id])
        #expect(after[0].expiry == session.expiry)
    }

    @Test mutating func anUnknownIdentityGetsAStableAnswerAndTheSameThrottle() throws {
        let start = Request(.loginStart, JSON(["identity": "Nobody@example.com", "A": "02"]))
        let answers = (0..<5).map { _ -> JSON? in
            let answer = send(start)?.json
            #expect(
                send(Request(.loginFinish, JSON(["handshake": answer?["handshake"], "M1": "00"])))?.problem
                    == .wrongProof)
            return answer
        }
        #expect(answers.allSatisfy { $0?["salt"] == answers[0]?["salt"] && $0?["kdf"] == answers[0]?["kdf"] })
        #expect(answers[0]?["salt"]?.bytes?.count == 16)
        #expect(send(start)?.problem == .throttled)
    }

    @Test mutating func aHandshakeIsUsedOnceExpiresAndGivesWayToNewOnes() throws {
        func start() -> Request {
            let handshake = send(Request(.loginStart, JSON(["identity": "owner@example.com", "A": "02"])))?.json?[
                "handshake"]
            return Request(.loginFinish, JSON(["handshake": handshake, "M1": "00"]))
        }
        let used = start()
        let expired = start()
        #expect([used, used].map { send($0)?.problem } == [.wrongProof, .unknownHandshake])
        try world.take("2 minutes pass")
        #expect(send(expired)?.problem == .unknownHandshake)
        let oldest = start()
        for _ in 0..<1024 { _ = start() }
        #expect(send(oldest)?.problem == .unknownHandshake)
    }

    @Test mutating func aFeedSignedByAnotherKeyIsAMissedEvent() throws {
        var account = try #require(world.insides?.store.account)
        account.feedKey = account.auditKey
        try world.take("the app is force-quit")
        world.simulation.system.setItem(.account, to: account.packed)
        try world.take("the user opens the app")
        #expect(world.app?.reason == .missedEvent)
        #expect(world.lifecycle == .disabled)
    }

    @Test func aDamagedQueueIsSetAside() throws {
        var world = try JudgedWorld("biometric unlock is set up", "the audit queue is damaged")
        let damaged = world.file(.auditQueue)
        try world.take("the user opens the app")
        #expect(world.file(.damagedQueue) == damaged)
        #expect(world.backend.ledger.last?.chained.event.type == .gap)
    }
}

struct WireTests {
    @Test func canonicalJSONFollowsRFC8785() throws {
        let json = try JSON(
            parsing: Bytes(
                utf8: #"{"\u20ac":1, "\r":"\u000F\/\"é", "\ufb33":[], "1":null, "\ud83d\ude00":true, "\u00f6":-2}"#))
        #expect(
            json.canonical.text.utf8.elementsEqual(
                "{\"\\r\":\"\\u000f/\\\"é\",\"1\":null,\"ö\":-2,\"€\":1,\"😀\":true,\"\u{fb33}\":[]}".utf8))
    }

    @Test(arguments: [
        "", "{", "[1,]", "{\"a\":1,\"a\":2}", "1.0", "01", "9007199254740992", "\"\\ud800\"", "\"\n\"", "1 2",
        String(repeating: "[", count: 9999),
    ])
    func doubtfulJSONIsRefused(text: String) {
        #expect(throws: JSONError.self) { try JSON(parsing: Bytes(utf8: text)) }
    }

    @Test func aRequestWrittenFromJSONStillMeetsTheParser() throws {
        var world = try JudgedWorld("biometric unlock is set up")
        let request = Request(.loginStart, JSON(["identity": "owner@example.com", "A": "02", "A": "03"]))
        #expect(world.simulation.system.network.backend.deliver(request)?.problem == .malformed)
    }

    @Test func anAnswerWrittenFromJSONStillMeetsTheParser() {
        #expect(Response(JSON(["count": 1 << 53])).json == nil)
    }

    @Test(arguments: [
        (0, "1970-01-01T00:00:00.000Z"), (951_868_799_999, "2000-02-29T23:59:59.999Z"),
        (4_107_542_400_000, "2100-03-01T00:00:00.000Z"), (-1, "1970-01-01T00:00:00.000Z"),
        (253_402_300_800_007, "10000-01-01T00:00:00.007Z"), (Int.max, "292278994-08-17T07:12:55.807Z"),
    ])
    func dates(time: Milliseconds, text: String) { #expect(CivilTime(time).iso8601 == text) }
}
