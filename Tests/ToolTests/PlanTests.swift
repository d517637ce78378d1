import Basics
import Judging
import PD107
import Reports
import Scenarios
import Simulation
import TestSupport
import Testing
import Text
import VaultApp

@testable import Planning

struct PlanTests {
    private func manual(_ lines: String, in language: Language = .english) throws -> ManualCase {
        ManualCase(of: try scenario("Given biometric unlock is set up\n" + lines), under: RunSetup(), in: language)
    }

    @Test func aCheckBecomesWhatIsSeenAndAHiddenOneIsCounted() throws {
        let one = try manual(
            """
            When I leave the app for 31 minutes
            And I open the app
            Then the app state is REQUIRE_PASSWORD
            And the failure count is 0
            When I enter a wrong password
            Then ERR-107-040 is shown
            """)
        #expect(one.obstacle == nil)
        #expect(one.preconditions.last?.hasPrefix("Sign in, turn biometric unlock on") == true)
        #expect(one.rows.map(\.action)[1] == "Wait for 31 minutes, and leave the clock as it is.")
        #expect(one.rows[2].expected == ["The app asks for the password."])
        #expect(one.rows[3].expected == ["The screen says: “\(AppError.loginFailed.message.english)”"])
        #expect(one.notes == [Phrase.plan(.hiddenChecks(count: 1)).english])
    }

    @Test(arguments: [
        ("When the failure counter is edited\nThen the vault is closed", "jailbroken"),
        ("When keychain item \"x\" is read", "test app"),
        ("When I kill the app\nAnd the app is launched in the background", "the system decides"),
        ("When I cancel the prompt\nThen the vault is open", "line 4 is not possible"),
        ("When the clock is set back 61 seconds", "not that exact"),
        ("When 400 days pass\nThen the vault is closed", "400 days"),
        ("When a scan fails\nThen the failure count is 1", "can be seen"),
        ("When I leave the app\nThen the vault is closed", "can be seen"),
        ("When the partner enrolls\nThen biometric unlock is ENABLED", "can be seen"),
        ("When I leave the app for 30 minutes\nAnd I open the app\nThen a prompt is open", "not that exact"),
    ])
    func whatCannotBeDoneByHandSaysWhy(lines: String, why: String) throws {
        #expect(try manual(lines).obstacle?.contains(why) == true)
    }

    @Test func aWaitWellInsideALimitCanBeDoneByHand() throws {
        #expect(
            try manual("When I leave the app for 29 minutes\nAnd I open the app\nThen a prompt is open").obstacle == nil
        )
    }

    @Test func aStepWithNoCheckExpectsWhatAPersonWouldSeeAtAPersonsPace() throws {
        let one = try manual("When I leave the app for 30 minutes\nAnd I open the app")
        #expect(one.rows.last?.expected == ["The app asks for the password."])
    }

    @Test func theKeypadsOfAPasscodeChangeAreToldApart() throws {
        let one = try manual(
            """
            When the user opens the phone's settings
            And the user taps "Face ID & Passcode"
            And the user enters the passcode
            And the user taps "Change Passcode"
            And the user enters the passcode
            And the user enters the passcode
            And the user enters a wrong passcode
            And the user enters the passcode
            And the user enters the passcode
            """)
        let actions = [
            "Type the passcode on the keypad.", "Choose a new passcode, and type it.",
            "Type a code that differs from the new one.", "Choose a new passcode, and type it.",
            "Type the new passcode again.",
        ]
        #expect(one.rows.suffix(5).map(\.action) == actions)
    }

    @Test func aLockThatHangsOnAFewSecondsIsNotPromised() throws {
        let one = try manual("When the phone locks itself after 30 seconds\nAnd 29 seconds pass\nAnd 2 seconds pass")
        #expect(one.rows[1].expected == ["The phone is about to lock itself, or has just done so."])
        #expect(one.rows[2].expected == ["The phone shows its lock screen."])
    }

    @Test func aCheckLeftToAPersonBeforeTheFirstActionIsAPrecondition() throws {
        let script = try scenario("# by hand: It is charged.\nGiven an Android phone\nWhen I open the app")
        #expect(ManualCase(of: script, under: RunSetup(), in: .english).preconditions.contains("It is charged."))
    }

    @Test func aCaseSaysWhereTheSimulatorOrARealPromptDisagrees() throws {
        let failing = try manual("When I log out\nThen the vault is open")
        #expect(failing.failsInSimulator)
        #expect(failing.notes == [Phrase.plan(.failsInSimulator(line: 5)).english])
        let lockout = try manual("When a scan fails 3 times\nThen the password is required")
        #expect(lockout.notes == [Phrase.plan(.realPromptsDiffer).english])
    }

    @Test func aFrenchPlanQuotesFrenchScreensUnlessTheScenarioQuotesEnglishOnes() throws {
        let wrong = "When I lock the app\nAnd I log in with a wrong password\n"
        let french = try manual(wrong + "Then ERR-107-040 is shown", in: .french)
        #expect(french.rows.last?.expected == ["L'écran affiche : « Impossible de vous authentifier. »"])
        let english = try manual(wrong + "Then I see \"Password\"", in: .french)
        #expect(english.preconditions.contains("Le téléphone est en anglais."))
    }

    @Test(arguments: Language.allCases)
    func everyStepHasAnInstructionOrAnObstacle(language: Language) throws {
        for step in Vocabulary.pd107.steps.examples where !step.action.isSetup {
            let text = (step.obstacle(in: language).map(Phrase.plan) ?? step.instruction(timeTaken: .hours(1)))[
                language]
            #expect(text.hasSuffix("."), "\(text)")
            #expect(!text.contains("Text."), "\(text)")
            #expect(!text.contains("verbatim"), "\(text)")
        }
    }

    @Test(arguments: Language.allCases)
    func theFourDemandedTestsComeFirstAndNoCaseNamesAState(language: Language) throws {
        let all =
            try Project.scripts(in: "scenarios/stories")
            + Project.scripts(in: "scenarios").filter {
                $0.file.hasSuffix("real-device.feature")
            }
        let plan = TestPlan(of: all, under: RunSetup(), in: language)
        #expect(plan.cases.prefix { $0.isDemanded }.count == 4)
        #expect(plan.cases.count + plan.notByHand.count == all.count)
        #expect(plan.cases[3].rows.last?.expected.last?.contains("1 second") == true)
        let csv = PlanReport(in: language).csv(of: plan)
        #expect(csv.split(separator: "\r\n").count == 1 + plan.cases.flatMap(\.rows).count)
        #expect(plan.cases.flatMap(\.rows).allSatisfy { !$0.expected.isEmpty })
        let names =
            AppState.allCases.map(\.rawValue) + Lifecycle.allCases.map(\.rawValue) + ["ERR-", "Text.", "verbatim"]
        let texts = plan.cases.flatMap { $0.preconditions + $0.notes + $0.rows.flatMap { [$0.action] + $0.expected } }
        #expect(!names.contains(where: texts.joined().contains))
    }

    @Test func aUsersTextStaysTextAndCasesKeepApart() throws {
        let twice = String(repeating: "Scenario: =1|<b>\nWhen I open the app\nThen I do not see \"a|b\"\n", count: 2)
        let plan = TestPlan(of: try scripts("Feature: F\n" + twice), under: RunSetup(), in: nil)
        let markdown = PlanReport(in: .english).markdown(of: plan)
        #expect(markdown.contains("a\\|b"))
        #expect(!markdown.contains("<b>"))
        #expect(cells(of: plan).map { $0[1] } == ["Title", "'=1|<b>", "'=1|<b>-2"])
    }

    @Test func emptyScenariosDoNotMakeAPlanFrench() throws {
        #expect(TestPlan(of: try scripts("Feature: F\nScenario: S\n"), under: RunSetup(), in: nil).language == .english)
    }

    @Test func aCaseHasItsIDInEveryRowAndItsTitleInTheFirst() throws {
        let steps = "When I open the app\nAnd I leave the app\nThen the vault is closed\nWhen I open the app\n"
        let long = String(repeating: "é", count: 300)
        let scenarios = ["One", long].map { "Scenario: \($0)\n\(steps)Then the password is required\n" }
        let rows = cells(of: TestPlan(of: try scripts("Feature: F\n" + scenarios.joined()), under: RunSetup(), in: nil))
        #expect(rows.dropFirst().map { $0[0] } == ["1", "1", "1", "2", "2", "2"])
        #expect(rows[1...3].map { $0[1...2] } == [["One", "Manual"], ["", ""], ["", ""]])
        #expect(rows[4][1].count == 240)
    }

    private func cells(of plan: TestPlan) -> [[Substring]] {
        let rows = PlanReport(in: .english).csv(of: plan).split(separator: "\r\n")
        return rows.map { $0.split(separator: ",", omittingEmptySubsequences: false) }
    }
}
