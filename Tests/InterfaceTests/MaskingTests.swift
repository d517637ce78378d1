import AppInterface
import Foundation
import Storage
import TestSupport
import Testing

@testable import Scenarios

/// No password or PIN that a scenario types is in anything that a command writes.
struct MaskingTests {
    private static let marks = ["Zebra", "Okapi", "Tapir", "Quokka", "Ibex", "Lemur", "73915"]

    private let scratch: Scratch

    init() throws {
        scratch = try Scratch()
        let words = "Feature: Words\nScenario: I come in with <text>\n* the user enters the password \"<text>\"\n"
        _ = try scratch.file("team.words", words)
    }

    private let typed = #"""
        Feature: F
          # en: She types Zebra-Crossing7.
          Scenario: Signing in with Zebra-Crossing7
            Given the password is changed on the web to "Zebra-Crossing7"
            When the user opens the app
            # And the user enters the password "Lemur-old-1"
            And the user types "Okapi \"quoted\" \\ é" into "Account password"
            And I come in with Tapir99
            Then "the user enters the password \"Quokka!\"" is possible
            When the user enters the password "Zebra-Crossing7"
            Then the vault is open
            And the screen shows "Zebra-Crossing7"

        """#

    private func written(by command: String, from feature: String) throws -> [String: String] {
        let file = try scratch.file("a.feature", feature)
        let words = command.split(separator: " ").map { $0 == "FILE" ? file : String($0) }
        let takesOutput = words[0] != "list"
        let finished = try execute([Project.program] + words + (takesOutput ? ["--output", scratch["out/it"]] : []))
        var texts = ["stdout": finished.output]
        for name in FolderUpdate.files(under: scratch["out"]) where !name.hasPrefix(".") {
            let bytes = try #require(FileManager.default.contents(atPath: scratch["out/" + name]))
            texts[name] = String(decoding: bytes, as: UTF8.self)
        }
        try #require(texts.values.contains { $0.count > 200 }, "\(finished.messages)")
        return texts
    }

    private func leaks(in texts: [String: String]) -> [String] {
        texts.flatMap { name, text in
            Self.marks.filter { (text as NSString).contains($0) }.map { "\($0) in \(name)" }
        }
    }

    @Test(arguments: [
        "run FILE", "run FILE --format json", "run FILE --format junit", "run FILE --format html",
        "run FILE --format html --lang fr", "plan FILE", "plan FILE --format csv", "coverage FILE",
        "coverage FILE --format csv", "coverage FILE --format html", "compare FILE", "compare FILE --format markdown",
        "compare FILE --format html", "share FILE", "export FILE", "export FILE --profile plaintext",
        "list FILE --json", "list FILE --json --readings",
    ])
    func noOutputHoldsTheMark(command: String) throws {
        #expect(try leaks(in: written(by: command, from: typed)) == [])
    }

    @Test func norDoesWhatTheWorkbenchWritesOfAPlayedScenario() throws {
        let tmux = try Tmux("play " + scratch.file("a.feature", typed))
        try tmux.see("She types")
        for _ in 1...5 { try tmux.press("PgDn") }
        try tmux.see("Line 12 expects")
        try tmux.type("E")
        try tmux.see("unlocksim-evidence")
        let names = FolderUpdate.files(under: tmux.scratch.path).filter { $0.hasPrefix("unlocksim") }
        let texts = names.map { name in
            (name, String(decoding: FileManager.default.contents(atPath: tmux.scratch[name]) ?? Data(), as: UTF8.self))
        }
        #expect(names.contains("unlocksim-evidence/storyboard.html"))
        #expect(leaks(in: Dictionary(uniqueKeysWithValues: texts)) == [])
    }

    @Test func aSearchFromAScenarioWritesNone() throws {
        let start = typed.replacing("And the screen shows \"Zebra-Crossing7\"", with: "")
        let texts = try written(by: "check --from FILE --focus time --depth 2 --profile plaintext", from: start)
        #expect(texts.contains { $0.key.hasSuffix(".feature") && $0.value.contains("hidden-1") })
        #expect(leaks(in: texts) == [])
    }

    @Test(arguments: ["run FILE --format json", "run FILE --format junit", "run FILE --format html", "plan FILE"])
    func norDoesALineThatWasNotUnderstood(command: String) throws {
        let feature = """
            Feature: F
              Scenario: A slip
                When the user enters the pasword "Ibex-4-ever"
              Scenario: No quotes
                When the user enters the password Lemur
                And I enter my PIN 73915
              Scenario: One quote
                When the user enters the password "Quokka and friends
              Scenario: Other words
                When I log in with "someone" and "my Tapir password"
              Scenario: A quoted step
                Then "somebody enters the password \\"Okapi\\"" is not possible
              Scenario: A lost keyword
                When the user opens the app
                Adn the user enters the password "Zebra-Crossing7-and-much-more-after-it"
                And the user types "Okapi-123" into "Account password"
            """
        #expect(try leaks(in: written(by: command, from: feature)) == [])
    }

    @Test func theExportedScenarioStillTellsThePasswordsApartAndIsReproduced() throws {
        let passing = typed.replacing("And the screen shows", with: "And the screen does not show")
        let texts = try written(by: "export FILE", from: passing)
        #expect(texts["it/about.txt"]?.contains("result: passed") == true)
        try unlocksim("export", scratch["out/it/scenario.feature"], "--output", scratch["again"])
        #expect(try TextFile.read(scratch["again/evidence.sha256"]) == texts["it/evidence.sha256"])
    }

    @Test(arguments: ["run FILE --format junit", "plan FILE", "export FILE", "list FILE --json"])
    func norDoesAnotherScenariosTitle(command: String) throws {
        let feature = """
            Feature: Signing in with Zebra-77x
              @Zebra-77x
              Scenario: Before Zebra-77x is typed, the vault is closed
                When the user opens the app
                Then the vault is closed
              Scenario: Typing it
                When the user opens the app
                And the user enters the password "Zebra-77x"
                Then the vault is closed
            """
        #expect(try leaks(in: written(by: command, from: feature)) == [])
    }

    @Test(arguments: ["Passport", "Lock", "horse", "Account password", "1800", "partner@example.com"])
    func aPasswordThatIsAlsoSomethingElseChangesNoPlanAndNoExport(password: String) throws {
        let feature = """
            Feature: F
              Scenario: S
                When the user opens the app
                And the user types "\(password)" into "Account password"
                And the user enters the password "correct horse"
                Then the screen shows "Passport"
                When the user taps "Lock"
                And 1800 seconds pass
                Then the vault is closed
            """
        let plan = try #require(try written(by: "plan FILE", from: feature)["it"])
        #expect(plan.contains("Cases to do by hand: 1."))
        #expect(!plan.contains("fails in the simulator"))
        try FileManager.default.removeItem(atPath: scratch["out"])
        #expect(try written(by: "export FILE", from: feature)["it/wire.jsonl"] != nil)
        #expect(try unlocksim("run", scratch["out/it/scenario.feature"]).status == 0)
    }

    @Test func passwordsThatDifferOnlyByABackslashStayTwo() throws {
        let feature = #"""
            Feature: F
              Scenario: S
                Given the password is changed on the web to "Zebra\\77x"
                When the user opens the app
                And the user enters the password "Zebra77x"
                Then the vault is open
            """#
        #expect(try written(by: "plan FILE", from: feature)["it"]?.contains("fails in the simulator") == true)
    }

    @Test func aScenarioThatNeedsItsRealPasswordIsLeftOutOfAPlan() throws {
        let feature = """
            Feature: F
              Scenario: S
                When the user opens the app
                And the user enters the address "Zebra-77x@example.com"
                And the user enters the password "Zebra-77x"
                Then the screen shows "ebra-77x@"
            """
        #expect(try written(by: "plan FILE", from: feature)["it"]?.contains("never holds the real one") == true)
    }

    @Test(arguments: ["Password*", "New-PIN", "Code secret", "userPassword"])
    func aLabelTellsOfASecretWhateverItsPunctuation(label: String) {
        #expect(Field.other(id: "a", label: label, isSecure: false).takesSecret)
        #expect(!Field.other(id: "a", label: "Shopping list", isSecure: false).takesSecret)
    }

    @Test func aPasswordThatIsAnOrdinaryWordSpoilsNoSentence() throws {
        let feature = """
            Feature: F
              Scenario: A wrong password is refused
                When the user opens the app
                And the user enters the password "wrong"
                Then the vault is closed
            """
        let report = try #require(try written(by: "run FILE --format json", from: feature)["it"])
        #expect(report.contains("A wrong password is refused"))
        #expect(report.contains(#"the user enters the password \"hidden-1\""#))
    }

    private var guest: String { " --app " + Files.join(Files.parent(of: Project.program), "TestGuest") }

    private func typing(pin: String, check: String) -> String {
        """
        Feature: F
          Scenario: S
            When the user opens the app
            And the user types "Shopping list" into "Name"
            And the user types "\(pin)" into "PIN"
            Then the screen shows "\(check)"
        """
    }

    @Test(
        Needs.swiftGuests,
        arguments: ["run FILE --format html", "run FILE --format junit", "export FILE", "compare FILE"])
    func aGuestThatShowsItsPINDoesNotBringItBack(command: String) throws {
        let texts = try written(by: command + guest, from: typing(pin: "73915", check: "something else"))
        #expect(leaks(in: texts) == [])
    }

    @Test(Needs.swiftGuests) func aPlainFieldsTextStays() throws {
        let texts = try written(by: "export FILE" + guest, from: typing(pin: "73915", check: "pin 73915"))
        #expect(texts["it/scenario.feature"]?.contains("types \"Shopping list\"") == true)
        #expect(texts["it/scenario.feature"]?.contains("types \"00001\"") == true)
        #expect(texts["it/about.txt"]?.contains("result: passed") == true)
    }

    @Test(Needs.swiftGuests) func whereOnlyTheRealPINWillDoTheVerdictIsTheRealRuns() throws {
        let texts = try written(by: "export FILE" + guest, from: typing(pin: "73915", check: "pin 7"))
        #expect(texts["it/about.txt"]?.contains("result: passed") == true)
        #expect(texts["it/wire.jsonl"] == nil)
        #expect(leaks(in: texts) == [])
    }
}
