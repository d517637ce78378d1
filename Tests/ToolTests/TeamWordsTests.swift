import Scenarios
import TestSupport
import Testing
import Text

struct TeamWordsTests {
    private static let words = """
        Scenario: they are away for <time>
          * the user leaves the app
          * <time> pass
          * the user opens the app
        Scenario: When they lunch
          * they are away for 1 hour
        Scenario: they are known
          * the user is signed in
        Scenario: the vault is open
          * the vault is closed
        Scenario: they say <word>
          * the user enters the password "<word>"

        """

    @Test(arguments: [
        ("When They  lunch.", "the user leaves the app; 1 hour passes; the user opens the app"),
        ("Given they are known", "the user is signed in"), ("Then they are known", "?the user is signed in"),
        ("Then the vault is open", "?the vault is closed"),
        ("When they say <time> Été", "the user enters the password \"<time> Été\""),
    ])
    func aTeamsSentenceStandsForItsSteps(line: String, meaning: String) throws {
        #expect(try scenario(line, words: Self.words).readings.joined(separator: "; ") == meaning)
    }

    @Test func aFalseSentenceOfTheTeamsIsRedAtItsOwnLine() throws {
        let result = try scenario("When I open the app\nThen they are known", words: Self.words).run()
        #expect(result.failedLine == 4)
    }

    @Test(arguments: [
        ("Scenario: a\n* b\nScenario: b\n* a", "go in a circle"),
        ("Scenario: a\n* x a\nScenario: x <rest>\n* <rest>", "go in a circle"),
        ("Scenario: a", "has no steps yet"), ("Scenario: a\n* the cat purrs", "team.words:3: Unknown step"),
        ("Scenario: a\n* <time> pass", "Spell the two alike"), ("Scenario: <all>\n* 1 day passes", "needs some words"),
        ("Scenario: a\n* 1 day passes\nScenario: A.\n* 2 days pass", "has another meaning at team.words:2"),
    ])
    func aFaultOfTheFileIsRefusedWithItsPlace(words: String, message: String) {
        #expect { try scenario("When a", words: words) } throws: { "\($0)".contains(message) }
    }

    @Test func sentencesThatMultiplyAreRefusedAtTheLimit() {
        let doubling = (0..<30).map { "Scenario: level \($0)\n* level \($0 + 1)\n* level \($0 + 1)\n" }.joined()
        #expect { try scenario("When level 0", words: doubling + "Scenario: level 30\n* 1 day passes") } throws: {
            "\($0)".contains("over 10000 steps")
        }
    }

    @Test func anErrorEndsWithAFileThatWorksOnceItIsFilledIn() throws {
        let lines = "Given the cat purrs\nThen the dog sleeps"
        let error = try #require(throws: ScriptErrors.self) { try scenario(lines) }
        let template = try #require(error.description.split(separator: "Feature: Our words").last)
        #expect { try scenario(lines, words: String(template)) } throws: { "\($0)".contains("has no steps yet") }
        let filled = template.replacing("# * what is done", with: "* I log in")
            .replacing("# * what is checked", with: "* I see \"Passport\"")
        #expect(try scenario(lines, words: String(filled)).run().passed)
    }
}
