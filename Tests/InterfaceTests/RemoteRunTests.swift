import Foundation
import History
import Judging
import PD107
import Reports
import Scenarios
import Storage
import Synchronization
import TestSupport
import Testing
import Wire
import Workbench

@testable import Simulation

/// `--server` gives the embedded backend's result, or says that it has none.
struct RemoteRunTests {
    private func run(_ scenarios: [String]..., on link: any RemoteBackend) throws -> [ScenarioResult] {
        let text = scenarios.map { "Scenario: S\n" + $0.joined(separator: "\n") + "\n" }.joined()
        var environment = Environment(cache: testCache)
        environment.server = link
        return try Runner(setup: RunSetup(), environment: environment).run(scripts("Feature: F\n" + text))
    }

    private let staysOut = [
        "When the user opens the app", "And the user enters a wrong password", "Then the vault is closed",
    ]

    @Test func theShippedScenariosOnAccountsAndAuditGoAsTheyDoAlone() throws {
        let server = try RunningServer("--demo-accounts")
        let file = Project.root + "/scenarios/profiles/account.feature"
        let all = try scripts(TextFile.read(file)) + Project.scripts(in: "scenarios/audit")
        var environment = Environment(cache: testCache)
        environment.server = try PatientLink(url: server.url)
        let results = Runner(setup: RunSetup(), environment: environment).run(all)
        #expect(results.filter { ![.passed, .notJudged].contains($0.verdict) }.map(\.script.name) == [])
        #expect(results.count(where: \.passed) > all.count / 2)
    }

    @Test func aKeyInTheClearIsFoundAsItIsAlone() throws {
        let server = try RunningServer("--demo-accounts")
        let scenario = ["Given the plaintext profile", "And biometric unlock is set up", "Then the vault is open"]
        let result = try run(scenario, on: PatientLink(url: server.url))[0]
        #expect(result.verdict == .failed)
        #expect(result.findings.map(\.invariant.id).contains("INV-107-05"))
    }

    @Test func thePhoneStartsAtTheSameHourAsAlone() throws {
        let server = try RunningServer("--demo-accounts")
        #expect(try server.phone().screen.time == JudgedWorld().screen.time)
    }

    @Test func noRunSpoilsTheNext() throws {
        let server = try RunningServer("--demo-accounts")
        let spoils = [
            "Given the password is changed on the web to \"only this run knows\"", "And the account is suspended",
            "And biometric unlock is switched off remotely", "When the user opens the app",
            "And the user enters a wrong password 6 times", "Then throttled is shown",
        ]
        let setsUp = ["Given biometric unlock is set up", "Then biometric unlock is ENABLED"]
        for scenario in [spoils, setsUp, spoils, setsUp] {
            #expect(try run(scenario, on: PatientLink(url: server.url))[0].failureLines == [])
        }
    }

    @Test func norDoWrongPasswordsForAnAddressWithNoAccount() throws {
        let server = try RunningServer("--demo-accounts")
        let scenario = [
            "When the user opens the app", "And the user enters the address \"nobody@example.com\"",
            "And the user enters a wrong password 3 times", "Then ERR-107-040 is shown",
        ]
        #expect(try run(scenario, scenario, on: PatientLink(url: server.url)).map(\.verdict) == [.passed, .passed])
    }

    @Test func twoRunsAtOnceTakeTurns() throws {
        let server = try RunningServer("--demo-accounts")
        let scenario = """
            Scenario: S
              Given biometric unlock is set up
              When the account is suspended
              Then the password is required because of account-blocked

            """
        let file = try server.scratch.file("a.feature", "Feature: F\n" + String(repeating: scenario, count: 5))
        let runs = try (0..<2).map { _ in try Child([Project.program, "run", file, "--server", server.url]) }
        for finished in runs.map({ $0.finish() }) { #expect(finished.output.hasSuffix("5 passed, 0 failed\n")) }
    }

    @Test(arguments: [Route.beginTurn, .loginStart, .loginFinish, .endTurn])
    func oneUnansweredRequestLeavesAScenarioNotJudged(route: Route) throws {
        let server = try RunningServer("--demo-accounts")
        let result = try run(staysOut, on: PatientLink(url: server.url, dropping: route))[0]
        #expect(result.verdict == .notJudged)
        #expect(result.failureLines.joined().contains("does not answer"))
    }

    @Test func aServerWithoutDemoAccountsJudgesNothingAndTheScreenSaysWhy() throws {
        let server = try RunningServer()
        let result = try run(staysOut, on: PatientLink(url: server.url))[0]
        #expect(result.verdict == .notJudged)
        var workbench = try workbench(on: PatientLink(url: server.url))
        workbench.type("acorrect horse")
        _ = workbench.handle(.key(.enter))
        #expect(workbench.text.contains("does not offer the demo accounts"))
    }

    @Test(arguments: [
        ["Given the user is signed in"], ["When the user is signed in"],
        ["Given the user is signed in", "When 1 minute passes"],
    ])
    func aRefusedLoginGivesItsCause(steps: [String]) throws {
        let server = try RunningServer("--demo-accounts")
        let scenario = ["Given the account is suspended"] + steps + ["Then the vault is open"]
        let result = try run(scenario, on: PatientLink(url: server.url))[0]
        #expect(result.failureLines.joined().contains("refuses an account that is suspended"))
    }

    @Test func aPasswordThatAnotherTerminalChoseIsGivenAsTheCause() throws {
        let server = try RunningServer("--demo-accounts")
        var other = try server.phone()
        try other.take("the password is changed on the web to \"their own\"")
        var world = try server.phone()
        #expect(try world.take("the user is signed in")[0].serverTrouble == ServerText.passwordWasChanged)
    }

    @Test(arguments: [("1 second passes", ScenarioResult.Verdict.passed), ("30 seconds pass", .notJudged)])
    func aThrottleThatOnlyThePhoneWaitedOutIsNotJudged(wait: String, verdict: ScenarioResult.Verdict) throws {
        let server = try RunningServer("--demo-accounts")
        let scenario = [
            "When the user opens the app", "And the user enters a wrong password 5 times", "And " + wait,
            "And the user enters the correct password", "Then the vault is closed",
        ]
        #expect(try run(scenario, on: PatientLink(url: server.url))[0].verdict == verdict)
    }

    @Test(arguments: [
        "Given the account has two-factor on", "When the next security event is lost",
        "Then \"the next security event is lost\" is not possible", "Then \"the user is signed in\" is possible",
    ])
    func whatNeedsTheEmbeddedBackendIsNotJudgedAndSendsNothing(sentence: String) throws {
        let server = try RunningServer("--demo-accounts")
        let link = try PatientLink(url: server.url)
        #expect(try run([sentence, "Then the vault is closed"], on: link)[0].verdict == .notJudged)
        #expect(link.routes.withLock { $0 } == [.beginTurn, .endTurn])
    }

    @Test func noMenuSendsAnythingAndNoneOffersUndo() throws {
        let server = try RunningServer("--demo-accounts")
        let link = try PatientLink(url: server.url)
        var workbench = try workbench(on: link)
        workbench.type("l")
        #expect(!workbench.text.contains(/undo|redo/.ignoresCase()))
        link.routes.withLock { $0 = [] }
        for keys in ["W", "A", "P", "B", "F", "t", "?", ":", ":do"] {
            workbench.type(keys)
            #expect(!workbench.text.contains(/undo|redo/.ignoresCase()), "\(keys)")
            _ = workbench.handle(.key(.escape))
        }
        #expect(link.routes.withLock { $0 } == [])
    }

    private func workbench(on link: any RemoteBackend) throws -> Workbench {
        var environment = Environment(cache: testCache)
        environment.server = link
        var workbench = Workbench(history: History(setup: RunSetup(), environment: environment), defaults: RunSetup())
        _ = workbench.handle(.resize(width: 160, height: 60))
        return workbench
    }
}
