import Basics
import Cryptography
import Foundation
import Judging
import PD107
import SRP
import Storage
import TestSupport
import Testing
import VaultApp
import Wire

struct TwoFactorTests {
    @Test func aCodeGivesOneLoginEvenAcrossARestart() throws {
        let first = try RunningServer()
        var device = TestDevice(on: first)
        try device.register(hasTwoFactor: true)
        let codes = TestDevice.codes()
        try device.logIn(code: codes.present)
        #expect(throws: LoginFailure.wrongCode) { try device.logIn(code: codes.present) }
        _ = first.child.end(with: SIGKILL)
        device.server = try RunningServer(scratch: first.scratch)
        #expect(throws: LoginFailure.wrongCode) { try device.logIn(code: codes.present, toChangePassword: true) }
        try device.logIn(code: codes.next)
        #expect(throws: LoginFailure.wrongCode) { try device.logIn(code: codes.present) }
        #expect(try device.server.ownEvents().count { $0 == "LOGIN_FAILED reused-code" } == 3)
    }

    @Test func aLiveSessionSparesALoginTheCodeButNotAPasswordChange() throws {
        var device = try TestDevice(on: RunningServer())
        try device.register(hasTwoFactor: true)
        let codes = TestDevice.codes()
        try device.logIn(code: codes.present)
        try device.logIn(resumes: true)
        #expect(throws: LoginFailure.wrongCode) { try device.logIn(resumes: true, toChangePassword: true) }
        let grant = try device.logIn(code: codes.next, resumes: true, toChangePassword: true)
        #expect(try device.changePassword(with: grant).status == 200)
    }

    @Test func aSecurityEventEndsTheRightToChangeThePassword() throws {
        var device = try TestDevice(on: RunningServer("--demo-accounts"))
        let client = LoginClient(identity: "owner@example.com", isForPasswordChange: true)
        guard case .accepted(let grant) = try client.logIn(with: .password("correct horse"), over: &device) else {
            throw LoginFailure.wrongCode
        }
        try device.server.act("report-suspicious-activity")
        #expect(try device.changePassword(with: grant).problem == .unknownHandshake)
    }

    @Test func theSecretIsStoredSealedAndOneThatDoesNotOpenLetsNobodyIn() throws {
        let server = try RunningServer()
        var device = TestDevice(on: server)
        try device.register(hasTwoFactor: true)
        try device.register("other@example.com", hasTwoFactor: true)
        #expect(try execute(["grep", "-rq", "twenty secret bytes!", server.scratch["data"]]).status == 1)
        try server.database().execute(
            script: "UPDATE accounts SET totp_secret = (SELECT totp_secret FROM accounts WHERE identity LIKE 'other%')")
        #expect(throws: LoginFailure.offline) { try device.logIn(code: TestDevice.codes().present) }
        #expect(server.child.messages.contains("two-factor secret was changed"))
    }

    @Test func aScenarioThatWaitsForEachCodeLogsInAgainAndAgain() throws {
        var world = try JudgedWorld("the account has two-factor on", "the user is signed in")
        for _ in 0..<4 {
            try world.take(
                "30 seconds pass", "the password is changed on the web", "30 seconds pass",
                "the user enters the correct password", "the user enters the correct two-factor code")
            #expect(world.vaultIsOpen)
        }
    }
}

struct RegistrationTests {
    private static let group = SRPParameters.standard.group
    private static let openVerifiers = [
        [0], [0, 0], [1], group.prime.bytes, group.subtract(BigNumber([1]), from: group.prime).bytes,
    ]

    @Test func anAddressThatLooksLikeAnothersIsRefused() throws {
        var device = try TestDevice(on: RunningServer())
        let cases = [
            ("a@example.com ", "U+0020"), (" a@example.com", "U+0020"), ("a@example.com\n", "U+000A"),
            ("a@example.com\u{a0}", "U+00A0"), ("a\u{200b}@example.com", "U+200B"), ("a@example.com\0x", "U+0000"),
        ]
        for (identity, culprit) in cases {
            let response = try device.register(identity)
            #expect(response.status == 400)
            #expect(response.body.text.contains(culprit))
        }
        #expect(try device.register("zoé+1@例え.example").status == 201)
    }

    @Test func aVerifierThatNeedsNoPasswordIsRefusedWhereverItComesIn() throws {
        var device = try RunningServer().signedInDevice()
        for verifier in Self.openVerifiers {
            var credentials = try device.credentials()
            credentials.verifier = verifier
            let account = credentials.json.adding(JSON(["identity": "new@example.com", "notes": ""]))
            #expect(try device.server.send(Request(.register, account)).problem == .malformed)
            #expect(try device.changePassword(verifier: verifier).problem == .malformed)
        }
    }

    /// With a verifier of zero, the shared secret is zero whatever the password.
    @Test func anAccountThatWasStoredWithAZeroVerifierOpensToNobody() throws {
        var device = try RunningServer().signedInDevice()
        var credentials = try device.credentials()
        credentials.verifier = [0]
        try device.server.database().query("UPDATE accounts SET credentials = ?", .blob(credentials.json.serialized))
        let start = try device.server.send(Request(.loginStart, JSON(["identity": TestDevice.identity, "A": "02"])))
            .json
        let forged = try SRPParameters.standard.session(
            identity: TestDevice.identity, salt: credentials.salt, client: BigNumber([2]),
            server: BigNumber(#require(start?["B"]?.bytes)), premaster: BigNumber([]))
        let finish = Request(.loginFinish, JSON(["handshake": start?["handshake"], "M1": forged.clientProof]))
        #expect(try device.server.send(finish).problem == .wrongProof)
    }

    @Test func byDefaultTenTakenAddressesUseUpTheHourAndThenNoneIsToldApart() throws {
        var device = try RunningServer().signedInDevice()
        let answers = try (0..<12).map { _ in try device.register().status }
        #expect(answers == Array(repeating: 409, count: 10) + [429, 429])
        #expect(try device.register("free@example.com").status == 429)
        try device.logIn()
    }

    @Test func theOperatorSetsTheRateOrClosesItAndDemoAccountsAreStillMade() throws {
        var limited = try TestDevice(on: RunningServer("--registrations-per-hour", "2", "--demo-accounts"))
        #expect(try (0..<3).map { try limited.register("user\($0)@example.com").status } == [201, 201, 429])
        var closed = try TestDevice(on: RunningServer("--close-registration", "--demo-accounts"))
        let answers = try ["owner@example.com", "free@example.com"].map { try closed.register($0) }
        #expect(answers[0].problem == .registrationClosed)
        #expect(answers[0] == answers[1])
        #expect(try closed.server.act("clear").status == 200)
    }

    @Test func theOperatorsCapEndsSessionsOldAndNewWhateverTheyAskedFor() throws {
        let first = try RunningServer()
        let earlier = try first.signedInDevice()
        _ = first.child.end(with: SIGTERM)
        let server = try RunningServer("--max-session-life", "1 second", scratch: first.scratch)
        let devices = try [nil, Milliseconds.days(30)].map { lifetime in
            var device = TestDevice(on: server)
            try device.logIn(lifetime: lifetime)
            return device
        }
        for device in devices + [earlier] {
            #expect(try eventually { try server.send(Request(.vault, token: device.token)).status == 401 })
        }
        let wrong = try unlocksim("serve", "--data", first.scratch["new"], "--max-session-life", "soon")
        #expect(wrong.status == 2)
        #expect(wrong.messages.contains("--max-session-life"))
        #expect(!Files.exists(first.scratch["new"]))
    }
}

struct DeviceTrustTests {
    @Test(arguments: ["signed-out", "password-changed"])
    func aDeviceThatIsOutDeliversMarkedRecordsUntilItLogsInAgain(reason: String) throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        try device.upload()
        if reason == "signed-out" { _ = try server.send(Request(.endSession, token: device.token)) }
        try device.changePassword()
        #expect(try device.upload().json?["record"]?["integrity"]?["untrusted"]?.string == reason)
        try device.logIn()
        try device.upload()
        #expect(try server.phoneEvents().map { $0["integrity"]?["untrusted"]?.string } == [nil, reason, nil])
        #expect(try server.ownEvents().contains("UNTRUSTED_UPLOAD " + reason))
    }

    @Test func theMarkCannotBeRemovedChangedOrAdded() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        try device.changePassword()
        try device.upload()
        _ = try server.verifiedLog()
        let log = try TextFile.read(server.scratch["log/audit.jsonl"])
        func verify(_ text: String) throws -> Finished {
            let file = try server.scratch.file("copy.jsonl", text)
            return try unlocksim("audit", "verify", file, "--key", server.scratch["log/hsm-public.pem"])
        }
        #expect(try verify(log).output.contains("1 record came from a device that was no longer trusted."))
        let mark = #","untrusted":"password-changed""#
        let unmarked = log.replacing(mark, with: "")
        let forgeries = [
            unmarked, log.replacing(mark, with: #","untrusted":"signed-out""#),
            log.replacing(#""position":1,"#, with: #""position":1"# + mark + ","),
            unmarked.split(separator: "\n").filter { !$0.contains("UNTRUSTED_UPLOAD") }.joined(separator: "\n"),
        ]
        #expect(try forgeries.map { try verify($0).status } == [1, 1, 1, 1])
    }

    @Test func signingOutOneDeviceLeavesTheOtherTrustedAndGivesItNoNews() throws {
        let server = try RunningServer()
        var gone = try server.signedInDevice()
        var other = TestDevice(on: server)
        try other.logIn()
        _ = try server.send(Request(.endSession, token: gone.token))
        #expect(try other.upload().json?["record"]?["integrity"]?["untrusted"] == nil)
        try other.changePassword()
        #expect(try gone.readFeed().problem == .deviceIsOut)
    }

    @Test func aDeviceWhoseSessionWasGoneIsOutOnceItReportsItsSignOut() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        try device.upload("SIGNED_OUT")
        #expect(try device.readFeed().status == 200)
        try server.database().execute(script: "DELETE FROM sessions")
        try device.upload("SIGNED_OUT")
        #expect(try device.upload().json?["record"]?["integrity"]?["untrusted"]?.string == "signed-out")
    }

    @Test func theFeedTellsWhatPutADeviceOutAndNothingLater() throws {
        let server = try RunningServer()
        var device = try server.signedInDevice()
        try device.changePassword()
        try device.changePassword()
        try server.database().execute(script: "UPDATE accounts SET suspended = 1, must_reset = 1, biometrics_off = 1")
        let answer = try FeedAnswer(#require(device.readFeed().json))
        #expect(answer.events == [SecurityEvent(position: 1, kind: .passwordChanged)])
        #expect(answer.position == 1)
        #expect(answer.status == AccountStatus())
        #expect(answer.out == "password-changed")
        #expect(try device.readFeed(after: 1).json?["events"] == .array([]))
    }

    @Test func aPhoneThatWasOutForTwoChangesNeedsTheNewPasswordOnceAndOwesNothing() throws {
        let server = try RunningServer("--demo-accounts")
        var world = try server.phone()
        try world.take(
            "biometric unlock is set up", "the password is changed on the web", "the password is changed on the web")
        #expect(world.app?.reason == .passwordChanged)
        #expect(world.waitingEvents?.isEmpty == true)
        try world.take("the user enters the correct password", "1 ms passes")
        #expect(world.vaultIsOpen)
        #expect(world.violated.isEmpty)
        try world.take("the password is changed on the web")
        #expect(!world.vaultIsOpen)
        #expect(world.app?.reason == .passwordChanged)
    }
}
