import History
import Judging
import Phone
import Reports
import Scenarios
import TestSupport
import Testing
import Text
import Workbench

/// A saved run that rests on a rule which has been corrected since opens whole, and is no bug report.
struct ChangedRuleTests {
    private let saved = """
        Feature: A recorded run

          Scenario: The current branch
            When keychain item "a" is stored as WhenUnlocked
            When the user locks the phone
            When keychain item "a" is searched for
            Then the keychain answers errSecSuccess
            When the user enters the passcode
            Then the phone is unlocked

        """

    @Test func theScreenAndTheNextSaveSayThatARuleHasChanged() throws {
        let history = try History(resuming: saved)
        #expect(history.depth == 4)
        var workbench = Workbench(history: history, defaults: RunSetup())
        _ = workbench.handle(.resize(width: 160, height: 50))
        #expect(workbench.text.contains("A rule has changed since this run was saved"))
        #expect(workbench.feature.contains("a rule has changed since.\n    Then the keychain answers errSecSuccess"))
        #expect(!workbench.feature.contains("bug report"))
        #expect(try History(resuming: workbench.feature).feature(language: .english) == workbench.feature)
    }

    @Test func itStillFailsAsATestAndSaysWhy() throws {
        let result = Runner().run(try scripts(saved))[0]
        #expect(result.verdict == .failed)
        #expect(result.failureLines.last?.contains("A rule has changed") == true)
    }

    @Test(arguments: [
        "This did not hold, and was kept as a bug report.", "Ceci était faux, et a été gardé comme rapport de bogue.",
    ])
    func aBugReportStaysOne(comment: String) throws {
        let report = saved.replacing("    Then the keychain", with: "    # \(comment)\n    Then the keychain")
        let history = try History(resuming: report)
        #expect(history.remarkOnResuming?.english.hasPrefix("This does not hold") == true)
        #expect(history.feature(language: .english).contains("kept as a bug report"))
        #expect(!Runner().run(try scripts(report))[0].failureLines.joined().contains("A rule has changed"))
    }

    @Test func aStepThatIsNoLongerPossibleKeepsItsPlaceAndItsBranches() throws {
        let run = """
            Feature: A recorded run

              Scenario: The current branch
                When the user enters the passcode
                When the user locks the phone
                Then the phone is locked

              Scenario: Branch 2
                Given the first 1 step of "The current branch"
                When the user opens the app
            """
        var history = try History(resuming: run)
        #expect(history.depth == 2)
        #expect(history.tips.count == 2)
        #expect(history.remarkOnResuming?.english.contains("the user enters the passcode") == true)
        let again = history.feature(language: .english)
        #expect(again.contains("a rule has changed since.\n    When the user enters the passcode"))
        #expect(try History(resuming: again).feature(language: .english) == again)
        try history.jump(to: 1)
        #expect(!history.world.phone.isLocked)
    }
}
