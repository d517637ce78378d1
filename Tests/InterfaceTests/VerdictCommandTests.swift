import Foundation
import Storage
import TestSupport
import Testing

/// What a CI job sees: the exit status and the report.
struct VerdictCommandTests {
    private static let sound = "Scenario: Sound\nGiven Face ID is enabled\nThen the vault is open\n"
    private static let strangerGetsIn = """
        Scenario: Weak
        Given the biometry-any profile
        And biometric unlock is set up
        When the user leaves the app
        And the stranger enrolls
        And the stranger tries to get in
        Then the phone is unlocked

        """
    private static let didNotStay = """
        Scenario: Locked in between
        Given Face ID is enabled
        When I leave the app for 2 minutes
        And I unlock the app
        Then the app stays unlocked

        """
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    private func file(_ scenarios: String) throws -> String {
        try scratch.file("a.feature", "Feature: F\n" + scenarios)
    }

    @Test(arguments: ["run", "export", "share"], [strangerGetsIn, didNotStay, "Scenario: S\nWhen I open the app"])
    func everyCommandThatJudgesExitsWith1(command: String, scenario: String) throws {
        #expect(try unlocksim(command, file(scenario), "--output", scratch["out"]).status == 1)
    }

    @Test(arguments: ["run", "export", "share"])
    func anAcceptedBreakExitsWith0(command: String) throws {
        let finished = try unlocksim(
            command, file(Self.strangerGetsIn), "--accept", "entry", "--output", scratch["out"])
        #expect(finished.status == 0, "\(finished.messages)")
    }

    @Test func aSentenceThatIsNotUnderstoodSpoilsOnlyItsScenario() throws {
        let feature = try file(Self.sound + "Scenario: Odd\nThen the cat purrs\n")
        let finished = try unlocksim("run", feature, "--format", "junit", "--output", scratch["report.xml"])
        let report = try TextFile.read(scratch["report.xml"])
        #expect(finished.status == 2)
        #expect(report.ranges(of: "<testcase ").count == 2)
        #expect(report.ranges(of: "<error ").count == 1)
        #expect(try unlocksim("run", feature).output.hasSuffix("2 scenarios: 1 passed, 0 failed, 1 undefined\n"))
    }

    @Test func aScenarioWhoseServerIsDownIsNotJudged() throws {
        let server = try RunningServer()
        _ = server.child.end(with: SIGTERM)
        let finished = try unlocksim("run", file("Scenario: S\nThen the vault is closed"), "--server", server.url)
        #expect(finished.status == 2)
        #expect(finished.output.contains("1 not judged"))
    }

    @Test func checksThatAreLeftToAPersonExitWith0OnlyBesideAPass() throws {
        let byHand = "Scenario: Logo\n# by hand: The logo is sharp.\nWhen I open the app\n"
        #expect(try unlocksim("run", file(byHand)).status == 1)
        #expect(try unlocksim("run", file(byHand + Self.sound)).status == 0)
        #expect(try unlocksim("run", file(byHand + Self.sound), "--strict").status == 1)
    }

    @Test(arguments: [
        ("the signin profile", "--profile", "plaintext"), ("an Android phone", "--device", "touch-id"),
    ])
    func anOptionThatAScenarioOverridesIsToldAndOneThatReachesNoneIsAnError(own: String, flag: String, value: String)
        throws
    {
        let overriding = "Scenario: Own\nGiven \(own)\nThen the vault is closed\n"
        let alone = try unlocksim("run", file(overriding), flag, value)
        #expect(alone.status == 2)
        #expect(alone.messages.contains(flag))
        let beside = try unlocksim("run", file(overriding + "Scenario: S\nThen the vault is closed"), flag, value)
        #expect(beside.status == 0)
        #expect(beside.output.ranges(of: flag).count == 1)
    }

    @Test func aTagInAnotherLetterCaseIsAnError() throws {
        let feature = try file("@smoke\n" + Self.sound + "@Lockout\nScenario: False\nThen the vault is open")
        let finished = try unlocksim("run", feature, "--tags", "@smoke or @lockout")
        #expect(finished.status == 2)
        #expect(finished.messages.contains("@Lockout"))
    }

    @Test(arguments: [
        "Scenario: S\nExpected result: the vault is closed\nGiven Face ID is enabled\nThen the phone is unlocked",
        sound + "### Scenario: Fresh\nThen the vault is open",
        sound + "Scenario: S\u{b}Given Face ID is enabled\u{b}Then the vault is closed",
        sound + "Scenario: S\u{2028}Given Face ID is enabled\u{2028}Then the vault is closed",
        "Scenario: S\n* Given Face ID is enabled\n* Then the vault is closed",
    ])
    func aPastedCheckThatIsFalseIsNeverDropped(scenarios: String) throws {
        #expect(try unlocksim("run", file(scenarios)).status != 0)
    }

    @Test(arguments: [
        "Feature: F\nScenario: S\n* Given Face ID is enabled\n* Then the vault is open",
        "# language: fr\nFONCTIONNALITE: F\nSCENARIO: S\nETANT DONNE QUE FACE ID EST ACTIVE\nALORS LE COFFRE EST OUVERT",
    ])
    func aPastedScenarioThatIsTruePasses(text: String) throws {
        #expect(try unlocksim("run", scratch.file("a.feature", text)).status == 0)
    }

    @Test(arguments: [("wide", Int32(0)), ("not", 1), ("no longer", 1)])
    func aTeamsPlaceholderTakesNoNegation(word: String, status: Int32) throws {
        _ = try scratch.file("a.words", "Feature: W\nScenario: the vault is <how> open\nThen the vault is open")
        let feature = try file("Scenario: S\nGiven Face ID is enabled\nThen the vault is \(word) open")
        #expect(try unlocksim("run", feature).status == status)
    }
}
