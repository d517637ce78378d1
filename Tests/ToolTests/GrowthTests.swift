import Coverage
import Gherkin
import Judging
import PD107
import Scenarios
import Simulation
import TestSupport
import Testing
import Text

/// What keeps large inputs quick must not change an answer.
struct GrowthTests {
    @Test func itemsOnManyPagesAreFoundChangedAndDeleted() throws {
        var world = JudgedWorld(setup: RunSetup())
        for number in 0..<200 { try world.take("keychain item \"\(number)\" is stored as WhenUnlocked") }
        for number in 60..<130 { try world.take("keychain item \"\(number)\" is deleted") }
        let before = world.phone.keychain.table
        try world.take("keychain item \"150\" is updated")

        let found = (0..<200).filter { TesterApp.item(named: String($0), on: world.phone) != nil }
        #expect(found == Array(0..<60) + Array(130..<200))
        let written = world.phone.keychain.table.rows(writtenSince: before).map(\.value)
        #expect(written == [TesterApp.item(named: "150", on: world.phone)])
    }

    @Test(arguments: [("I take break17 for 31 minutes", false), ("I take break17 for 3 minutes", true), ("go 2", true)])
    func aSentenceWithValuesIsFoundAmongManyAlike(sentence: String, staysOpen: Bool) throws {
        let others = (0..<40).map {
            "Scenario: I take break\($0) for <span>\nWhen \($0 == 17 ? "<span>" : "0 ms") pass"
        }
        let words = (["Feature: W", "Scenario: go <n>\nWhen <n> seconds pass"] + others).joined(separator: "\n")
        let script = try scenario(
            "Given biometric unlock is set up\nWhen \(sentence)\nThen the vault is open", words: words)
        #expect(script.problems.isEmpty)
        #expect(script.run().passed == staysOpen)
    }

    @Test(arguments: [(10_000, true), (10_001, false)])
    func aProfileAndAListOfRequirementsHaveTenThousandLines(count: Int, isRead: Bool) {
        let profile = String(repeating: "\n", count: count - 1) + "profile = pd107"
        let list = (0..<count).map { "PAY-\($0),Title\n,\n" }.joined()
        #expect(((try? ProfileFile.changes(in: profile, file: "", terms: Vocabulary.pd107.terms)) != nil) == isRead)
        #expect(((try? RequirementList(list, file: "")) != nil) == isRead)
    }

    @Test func aFilterRemembersAVerdictOnlyForTheSameTags() throws {
        var filter = try TagFilter("@a and not @b")
        let verdicts = [["@a", "@x"], ["@a", "@b"], ["@y", "@a"], ["@x"]].map { filter.admits($0) }
        #expect(verdicts == [true, false, true, false])
    }

    @Test(arguments: [(30, 30), (31, 30), (100_000, 30)])
    func marksPastThirtyOnALetterAreDropped(given: Int, kept: Int) {
        let text = "e" + String(repeating: "\u{301}", count: given) + "é"
        #expect(text.withFewMarks.unicodeScalars.count == kept + 2)
    }

    @Test(arguments: [(50, ScenarioResult.Verdict.passed), (51, .notJudged)])
    func aScenarioWithTooManyAcceptedBreaksIsNotJudged(count: Int, verdict: ScenarioResult.Verdict) throws {
        let theft = "When the user leaves the app\nAnd the stranger opens the app\nAnd the owner takes the phone\n"
        let steps =
            "Given biometric unlock is set up\n" + String(repeating: theft, count: count) + "Then the phone is unlocked"
        #expect(try scenario(steps).run(under: .shipped("notes")).verdict == verdict)
    }
}
