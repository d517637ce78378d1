import Explorer
import Judging
import PD107
import Phone
import Scenarios
import Simulation
import TestSupport
import Testing
import VaultApp

struct ExplorerTests {
    private func search(_ name: FocusPlan.Name, _ changes: [SetupChange] = [], threads: Int = 2, depth: Int? = nil)
        throws -> SearchResult
    {
        var setup = RunSetup()
        for change in changes { setup.apply(change) }
        var focus = try Focus(name, setup: setup)
        focus.depthLimit = depth ?? focus.depthLimit
        return Search(focus, options: Search.Options(threads: threads)).run()
    }

    @Test func theResultIsTheSameOnAnyNumberOfThreads() throws {
        let results = try [1, 3].map { try search(.lockout, [.setting(name: "max-failures", value: "4")], threads: $0) }
        #expect(results[0].states == results[1].states)
        #expect(results[0].transitions == results[1].transitions)
        #expect(results[0].counterexamples == results[1].counterexamples)
        #expect(!results[0].counterexamples.isEmpty)
    }

    @Test func aSearchIsCompleteOnlyWhenNoNewStateAppears() throws {
        let whole = try search(.prompts)
        #expect(whole.ending == .complete)
        #expect(whole.counterexamples.isEmpty)
        #expect(try search(.prompts, depth: 3).ending == .depthLimit(3))
        let halted = Search(try Focus(.prompts, setup: RunSetup()))
        #expect(halted.run { $0.states > 10 ? .interrupt : nil }.ending == .halted(.interrupt))
    }

    @Test(arguments: [
        (FocusPlan.Name.lockout, SetupChange.setting(name: "max-failures", value: "4"), Invariant.threeFailures, 7),
        (.time, .setting(name: "inactivity-timeout", value: "31 minutes"), .thirtyMinutes, 2),
        (.time, .setting(name: "password-after-reboot", value: "off"), .passwordAfterStrongEvents, 5),
        (.revocation, .profile(.biometryAny), .enrollmentChangeRevokes, 3),
        (.tampering, .profile(.plaintext), .noSecretInTheClear, 1),
    ])
    func aFlawGivesAShortestScenarioThatPassesWithRealCryptography(
        name: FocusPlan.Name, flaw: SetupChange, invariant: Invariant, length: Int
    ) throws {
        let found = try search(name, [flaw], depth: length).counterexamples
        let counterexample = try #require(found.first { $0.property == .invariant(invariant) })
        #expect(counterexample.steps.count == length)
        #expect(counterexample.feature.hasSuffix("\(invariant.id) is violated\n"))
        for each in found { #expect(Runner().run(try scripts(each.feature)).map(\.passed) == [true]) }
    }

    @Test func theLockoutFocusWaitsOutEachBackoffUpToTheThirdFailure() throws {
        let focus = try Focus(.lockout, setup: RunSetup(.profile(.signin)))
        var world = JudgedWorld(setup: focus.setup, environment: Search.environment)
        try world.take("biometric unlock is set up", "the user locks the vault")
        for _ in 0..<3 {
            for move in focus.moves where move.applies(to: world) {
                if case .wait = move.action { try world.perform(Step(move.action)) }
            }
            try world.take("the user asks for biometric unlock", "the stranger is scanned")
        }
        #expect(world.app?.reason == .lockout)
        #expect(focus.surveyor.isWithinCaps(world, notes: nil))
    }

    @Test func aStateWithNoWayBackIsFound() throws {
        let waits = (0..<6).flatMap { _ in ["8 hours pass", "the user enters a wrong passcode"] }
        let steps = try (["the user locks the phone", "the user enters a wrong passcode 4 times"] + waits).map {
            try Step($0)
        }
        let world = try Search.world(after: steps, setup: RunSetup())
        for name in [FocusPlan.Name.account, .walks] {
            let result = Search(try Focus(name, after: steps, in: world), options: Search.Options(walks: 2)).run()
            #expect(result.counterexamples.map(\.property) == [.recovery])
        }
    }

    @Test func aFocusFromAScenarioFindsWhatItsOwnStepsCannot() throws {
        let setup = RunSetup(.setting(name: "password-after-reboot", value: "off"))
        let steps = try ["biometric unlock is set up", "the phone restarts", "the user enters the passcode"].map {
            try Step($0)
        }
        let focus = try Focus(.prompts, after: steps, in: try Search.world(after: steps, setup: setup))
        let finding = try #require(Search(focus).run().counterexamples.first)
        #expect(finding.steps == steps + [Step(.app(.open)), Step(.scan(.owner))])
        #expect(Runner().run(try scripts(finding.feature)).map(\.passed) == [true])
        #expect(try search(.prompts, [.setting(name: "password-after-reboot", value: "off")]).counterexamples.isEmpty)
    }

    @Test func aFocusFromAScenarioWithoutBiometricUnlockCanSetItUp() throws {
        let steps = [Step(.shortcut(.signIn))]
        let setup = RunSetup(.setting(name: "password-after-reboot", value: "off"))
        var focus = try Focus(.time, after: steps, in: try Search.world(after: steps, setup: setup))
        focus.depthLimit = 5
        #expect(Search(focus).run().counterexamples.contains { $0.property == .invariant(.passwordAfterStrongEvents) })
    }

    @Test func aViolationOnTheWayBackIsFound() throws {
        let setup = RunSetup(
            .setting(name: "background-grace", value: "5 minutes"), .setting(name: "enrollment-check", value: "off"))
        let steps = [Step(.shortcut(.setUpBiometrics)), Step(.enroll(.stranger))]
        var focus = try Focus(.lockout, after: steps, in: try Search.world(after: steps, setup: setup))
        focus.depthLimit = 0
        let result = Search(focus).run()
        #expect(result.transitions == 0)
        #expect(result.counterexamples.map(\.property) == [.invariant(.enrollmentChangeRevokes)])
    }

    @Test func aFocusFromATwoFactorFormCanEnterTheCode() throws {
        let steps = [Step(.app(.open)), Step(.enterPassword(.correct))]
        var focus = try Focus(.prompts, after: steps, in: try Search.world(after: steps, setup: RunSetup(.twoFactor)))
        focus.depthLimit = 1
        let result = CheckResult(searches: [Search(focus).run()], isWhole: false)
        #expect(result.actionsOnlySampled.contains(.enterCode(isCorrect: true)))
    }

    @Test func onlyTheFirstStepOfTheWayBackStandsForIt() throws {
        let before = try JudgedWorld("the user is signed in", "the account is suspended", "the phone goes offline")
        let advances = try [Action.account(.reinstate), .phone(.goOnline)].map { action in
            var after = before
            try after.perform(Step(action))
            return Recovery.advances(by: action, from: before, to: after)
        }
        #expect(advances == [true, false])
    }

    @Test func aScenarioThatEndsPastACapLeavesRoomToSearch() throws {
        let steps = try ["biometric unlock is set up", "the clock is set back 2 hours"].map { try Step($0) }
        var focus = try Focus(.prompts, after: steps, in: try Search.world(after: steps, setup: RunSetup()))
        focus.depthLimit = 3
        let result = Search(focus).run()
        #expect(result.ending == .depthLimit(3))
        #expect(result.cappedStates == 0)
    }

    @Test func eachInvariantSaysWhichFocusesCoverIt() throws {
        let searches = [try search(.lockout), try search(.tampering, depth: 6), try search(.password, depth: 2)]
        let result = CheckResult(searches: searches, isWhole: false)
        let coverage = result.coverage(of: .invariant(.threeFailures))
        #expect(coverage.complete == ["lockout"])
        #expect(coverage.sampled == ["tampering"])
        #expect(coverage.unreached == ["password"])
        #expect(result.actionsOnlySampled.contains(.tamper(.editCounter)))
        #expect(!result.actionsOnlySampled.contains(.scan(.stranger)))
    }

    @Test func anInvariantThatWasNeverTestedIsNoSuccess() throws {
        let result = CheckResult(searches: [try search(.prompts, [.device(.noSensor)])], isWhole: true)
        #expect(result.counterexamples.isEmpty)
        #expect(result.unreached.contains(.threeFailures))
        #expect(result.failed)
    }
}
