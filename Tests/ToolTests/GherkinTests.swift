import Foundation
import Gherkin
import PD107
import Scenarios
import Simulation
import Storage
import TestSupport
import Testing
import Text

private func conformanceFiles(_ folder: String) -> [String] {
    Project.conformance.flatMap { try? Files.find(suffix: ".feature", under: "\($0)/gherkin/\(folder)") } ?? []
}

private func objects(in path: String, under key: String) throws -> [[String: Any]] {
    try ((try? TextFile.read(path)) ?? "").split(separator: "\n").compactMap {
        (try JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any])?[key] as? [String: Any]
    }
}

private func errors(in text: String) -> [GherkinError] {
    do { _ = try GherkinParser.pickles(in: text) } catch { return error.all }
    return []
}

@Suite(.enabled(if: Project.conformance != nil, "UNLOCKSIM_CONFORMANCE is not set"))
struct GherkinConformanceTests {
    private let otherLanguages = [
        "i18n_emoji": "em", "i18n_no": "no", "prefixed-keywords": "ht", "spaces_in_language": "en-lol",
    ]

    @Test func theFilesAreThere() {
        #expect(conformanceFiles("good").count >= 40)
        #expect(conformanceFiles("bad").count >= 10)
    }

    @Test(arguments: conformanceFiles("good"))
    func agreesWithCucumber(path: String) throws {
        let text = try TextFile.read(path)
        if let language = otherLanguages.first(where: { path.hasSuffix("/\($0.key).feature") })?.value {
            #expect(errors(in: text).first?.message.contains("\"\(language)\" is not supported") == true)
            return
        }
        let pickles = try GherkinParser.pickles(in: text)
        let expected = try objects(in: path + ".pickles.ndjson", under: "pickle")
        #expect(pickles.count == expected.count)
        for (pickle, expected) in zip(pickles, expected) {
            let steps = expected["steps"] as? [[String: Any]] ?? []
            let arguments = steps.map { $0["argument"] as? [String: [String: Any]] }
            let tables = arguments.map { argument in
                (argument?["dataTable"]?["rows"] as? [[String: [[String: String]]]])?.map {
                    $0["cells"]?.compactMap { $0["value"] } ?? []
                }
            }
            #expect(pickle.name == expected["name"] as? String)
            #expect(pickle.line == (expected["location"] as? [String: Int])?["line"])
            #expect(pickle.tags == (expected["tags"] as? [[String: String]])?.compactMap { $0["name"] })
            #expect(pickle.steps.map(\.text) == steps.map { $0["text"] as? String })
            #expect(pickle.steps.map(\.docString) == arguments.map { $0?["docString"]?["content"] as? String })
            #expect(pickle.steps.map(\.table) == tables)
        }
    }

    @Test(arguments: conformanceFiles("bad"))
    func rejectsAtTheSameLines(path: String) throws {
        let expected = try objects(in: path + ".errors.ndjson", under: "parseError").compactMap {
            (($0["source"] as? [String: Any])?["location"] as? [String: Int])?["line"]
        }
        #expect(errors(in: try TextFile.read(path)).map(\.line) == expected)
    }
}

struct GherkinTests {
    @Test func frenchKeywordsNeedNoHeader() throws {
        let text =
            "Fonctionnalité : F\n  Scénario : S\n    Étant donné que the user opens the app\n    Lorsqu’the user leaves the app\n"
        #expect(try scripts(text)[0].steps.map(\.description) == ["the user opens the app", "the user leaves the app"])
    }

    @Test(arguments: [
        (
            "Scenario: S\nGven the user opens the app",
            "test.feature:3: \"Gven the user opens the app\" reads like a step"
        ),
        ("Scenario: S\nthe user opens the app", "has no keyword"),
        ("Scenario S\nGiven the user opens the app", "outside any scenario"),
    ])
    func aMistypedStepIsNeverTakenForADescription(body: String, message: String) {
        #expect { try scripts("Feature: F\n" + body) } throws: { "\($0)".contains(message) }
    }

    @Test func aValueThatLooksLikeAPlaceholderStaysText() throws {
        let text = "Feature: F\nScenario Outline: <a> <b>\n* x\nExamples:\n| a | b |\n| <b> | 1 |\n"
        #expect(try GherkinParser.pickles(in: text).map(\.name) == ["<b> 1"])
    }

    @Test func limitsAreRefusedBeforeExpansion() {
        let rows = String(repeating: "|1|\n", count: GherkinLimit.scenarios + 2)
        #expect(errors(in: "Feature: F\nScenario Outline: S\n* x\nExamples:\n" + rows).map(\.line) == [2])
        #expect(
            errors(in: "Feature: F\n# " + String(repeating: "x", count: GherkinLimit.lineLength)).map(\.line) == [2])
    }

    @Test(arguments: [
        ("@a", true), ("not @a", false), ("@c or @a and @b", true), ("(@c or @a) and not @b", false),
        ("not not @b", true), ("", true),
    ])
    func tagExpressions(text: String, matches: Bool) throws {
        #expect(try TagExpression(text).matches(["@a", "@b"]) == matches)
    }

    @Test(arguments: ["@a and", "(@a", "@a @b", "a", "@a)", String(repeating: "(", count: 100_000)])
    func malformedTagExpressions(text: String) {
        #expect(throws: TagExpression.Malformed.self) { try TagExpression(text) }
    }
}

/// What Cucumber passes over in silence, although nothing would be checked.
struct SilentGapTests {
    @Test(arguments: [
        "1. Given biometric unlock is set up", "2) then the vault is shut", "- Then the vault is closed",
        "• the vault is closed", "- 31 minutes pass", "> When 31 minutes pass", "\"Then the vault is closed\"",
        "“the vault is closed”", "a) And it opens", "- [x] Then it opens", "Step 1: Given a phone", "**Then** it opens",
        "1.Then the vault is closed", "AC1: Given biometric unlock is set up", "iv. Then the vault is open",
        "Expected result: Then the vault is open", "o\tThen the vault is open", "1. the user opens the application",
        "Then: it opens", "then the vault is shut",
        "Alors le coffre est fermé",
        "Étant donné que biometric unlock is set up", "Gegeben sei biometric unlock is set up", "Y the vault is open",
    ])
    func aLineThatLooksLikeAStepIsRefusedWithItsLineAndListedAsCucumberDoes(line: String) throws {
        let text = "Feature: F\nScenario: S\n\(line)\nThen the vault is closed"
        #expect { try scripts(text) } throws: { "\($0)".hasPrefix("test.feature:3: ") }
        #expect(
            try ScriptReader.pickles(in: text, file: "", vocabulary: .pd107, for: .listing).map(\.steps.count) == [1])
    }

    @Test func anEnglishKeywordIsNoDescriptionInAFrenchFile() {
        let text = "Fonctionnalité: F\nScénario: S\nThen it opens\nAlors the vault is closed"
        #expect { try scripts(text) } throws: { "\($0)".hasPrefix("test.feature:3: ") }
    }

    @Test func proseStaysADescription() throws {
        let text = """
            Feature: F
              1. When the user is idle, the vault locks.
              - the vault is closed
              Scenario: S
                This checks that the vault is closed
                when nobody has signed in.
                - See ticket 12.
                Then the screen does not show "<b>"
            """
        let result = Runner().run(try scripts(text))[0]
        #expect(result.passed)
        #expect(result.script.lines.count == 1)
        #expect(
            result.warnings.map { $0.english.prefix(15) } == ["test.feature:5:", "test.feature:7:", "test.feature:8:"])
    }

    @Test(arguments: [
        "Verify that the vault is open", "Make sure I am asked for my password", "Vérifier que le coffre est ouvert",
        "<li>Then the vault is open</li>", "Thenthe vault is open", "那么the vault is open", "The app is locked.",
        "An error is shown", "Expected - the app is locked", "Should be locked", "Outcome: the vault must be shut",
    ])
    func aDescriptionThatIsAStepIsRefused(line: String) {
        #expect(throws: ScriptErrors.self) { try scenario(line + "\nThen the vault is closed") }
    }

    @Test(arguments: ["Verify that the lockout works as the ticket says", "This shows the start."])
    func aDescriptionThatIsProseIsLetThrough(line: String) throws {
        #expect(try scenario(line + "\nThen the vault is closed").run().strictly.passed)
    }

    @Test(arguments: [
        "After a restart the password is required\n* the vault is closed",
        "* the vault is closed\nExamples:\n| open |\n| closed |",
    ])
    func whatMayHaveBeenMeantAsACheckIsWarnedOf(body: String) throws {
        let result = Runner().run(try scripts("Feature: F\nScenario: S\n" + body))[0]
        #expect(result.warnings.count == 1)
        #expect(result.strictly.verdict == .failed)
    }

    @Test func anUnfinishedScenarioBlocksOnlyARunThatSelectsIt() throws {
        let text =
            "Feature: F\nScenario: S\n* the vault is closed\n@wip\nScenario Outline: O\n1. Then <a>\nExamples:\n| a |"
        let pickles = try ScriptReader.pickles(in: text, file: "", vocabulary: .pd107)
        var reader = ScriptReader()
        let finished = reader.tree(of: pickles, file: "") { $0.tags.isEmpty }
        let unfinished = reader.tree(of: pickles, file: "") { $0.tags == ["@wip"] }
        #expect(finished.selected.map { finished.script(at: $0).run().verdict } == [.passed])
        #expect(unfinished.selected.map { unfinished.script(at: $0).run().verdict } == [.undefined])
    }

    @Test(arguments: [
        ("Scenario Outline: S\nWhen <time> pass\nExamples:\n| 30 minutes |", "5: The outline at line 2 has no rows"),
        ("Scenario Outline: S\nWhen <time> pass\nExamples:\n| 1 ms |\n| 2 ms |", "3: <time> has no column"),
        (
            "Scenario Outline: S\nWhen <t> pass\nExamples:\n| t |\n| 1 ms |\nExamples:\n| 2 ms |",
            "8: The outline at line 2"
        ),
        ("Scenario Outline: S\nThen the screen does not show \"<a>\"", "2: This outline has no rows"),
        (
            "Scenario: S\nThen the screen does not show \"<Text>\"\nExamples:\n| text |\n| a |",
            "3: <Text> has no column"
        ),
        ("Scenario: S\nWhen <t> pass\nExamples:\n| t | t |\n| 1 ms | 2 ms |", "5: Two columns are named \"t\""),
        (
            "Background:\nThen the screen does not show \"<a>\"\nScenario: S\nWhen 1 ms passes\nExamples:\n| a |\n| b |",
            "3: <a> is never filled in a Background"
        ),
        ("- Given biometric unlock is set up\nScenario: S\nThen the vault is closed", "2: \"- Given"),
    ])
    func aTableOrStepThatWouldVanishIsRefused(body: String, message: String) {
        #expect { try scripts("Feature: F\n" + body) } throws: { "\($0)".hasPrefix("test.feature:" + message) }
    }

    @Test(arguments: ["Given the cat purrs", "1. Given the cat purrs"])
    func everyProblemIsCounted(line: String) {
        let text = "Feature: F\nScenario: S\n" + String(repeating: line + "\n", count: 100)
        #expect { try scripts(text) } throws: { "\($0)".split(separator: "\n").dropFirst(20).first == "…and 80 more." }
    }
}
