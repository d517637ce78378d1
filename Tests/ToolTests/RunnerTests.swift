import Judging
import PD107
import Phone
import Reports
import Scenarios
import Simulation
import TestSupport
import Testing
import Text

struct RunnerTests {
    @Test func everyShippedScenarioPasses() throws {
        let results = Runner().run(try Project.scripts(in: "scenarios"))
        #expect(results.count > 100)
        for result in results { #expect(result.passed, "\(result.failureLines.joined(separator: "\n"))") }
    }

    @Test func everyShippedScenarioPassesWithTheScreensInFrench() throws {
        var setup = RunSetup()
        setup.apply(.screens(.french))
        let onScreen = try Project.scripts(in: "scenarios").filter {
            $0.lines.contains { $0.text.contains("the screen") }
        }
        #expect(onScreen.count > 10)
        #expect(Runner(setup: setup).run(onScreen).allSatisfy { $0.passed })
    }

    @Test(arguments: [
        ("the random seed is 1", "the screen shows \"Sign In\"", true),
        ("the random seed is 1", "the screen shows \"Connexion\"", true),
        ("the random seed is 1", "the screen does not show \"Sign In\"", false),
        ("the language is French", "the screen shows \"Sign In\"", false),
        ("the language is English", "the screen shows \"Connexion\"", false),
    ])
    func theLanguageOnShowChangesNoVerdict(first: String, check: String, passes: Bool) throws {
        var setup = RunSetup()
        setup.apply(.screens(.french))
        let script = try script(first, "the user opens the app", check)
        #expect(Runner(setup: setup).run([script])[0].passed == passes)
        #expect(try Evidence(script, setup: setup).result.passed == passes)
    }

    @Test func sharingBeginningsChangesNoTrace() throws {
        let scripts = try Project.scripts(in: "scenarios/core")
        let runner = Runner(keepsFrames: true)
        for (shared, script) in zip(runner.run(scripts), scripts) {
            #expect(shared.frames.map(\.trace) == runner.finalWorld(of: script).result.frames.map(\.trace))
        }
    }

    @Test func aFailureShowsThePlaceBothValuesAndWhy() throws {
        let results = Runner().run([
            try script("biometric unlock is set up", "31 minutes pass", "the app state is UNLOCKED")
        ])
        #expect(
            results[0].failureLines == [
                "test.feature:5: * the app state is UNLOCKED", "  expected: UNLOCKED",
                "  actual:   REQUIRE_PASSWORD because of timeout",
                "  why:      The password is required: the last activity is older than allowed, at 31 minutes; the limit is 30 minutes. (INV-107-09)",
            ])
    }

    @Test func anImpossibleStepFailsWithItsReason() throws {
        let result = Runner().run([try script("the owner is scanned")])[0]
        #expect(result.failure?.why == ["Nothing is waiting for a scan: no prompt is open."])
    }

    @Test func aViolationFailsOnlyUnchangedPD107AndOnlyUnlessAsserted() throws {
        let steps =
            "* the partner enrolls\n* biometric unlock is set up\n* the partner's enrollment is removed\n* the owner gets in\n"
        let text = """
            Feature: F
            Background:
            * an Android phone
            Scenario: unasserted
            \(steps)
            Scenario: asserted
            \(steps)* INV-107-07 is violated
            Scenario: changed
            * the setting max-failures is "2"
            \(steps)* the vault is open
            """
        let results = Runner().run(try scripts(text))
        #expect(results.map(\.passed) == [false, true, true])
        #expect(results.allSatisfy { $0.findings.map(\.invariant) == [.enrollmentChangeRevokes] })
        #expect(PrettyReport.text(of: results).contains("Departs from PD-107: profile pd107, max-failures = 2"))
    }

    @Test func aScenariosOwnSetupWins() throws {
        let runner = Runner(setup: RunSetup(.device(.android)))
        #expect(runner.finalWorld(of: try script("the user opens the app")).world.setup.model == .android)
        #expect(runner.finalWorld(of: try script("an iPhone with Touch ID")).world.setup.model == .touchID)
    }
}
