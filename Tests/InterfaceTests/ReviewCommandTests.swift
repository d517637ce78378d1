import Basics
import Storage
import TestSupport
import Testing
import Wire

/// What a team's pipeline gets.
@Suite(Needs.python)
struct ReviewCommandTests {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test func theReportIsAboutThisAppAlone() throws {
        let words = try scratch.file(
            "setup.words",
            """
            Feature: Our words
            Scenario: biometric unlock is set up
            * the user opens the app
            * the user enters the secret
            * the user types "481516" into "New"
              Then the vault is open
            """)
        let app = FlawedLock.command(["entry/new-enrollment", "storage/file", "storage/shown"])
        let review = try unlocksim(
            "review", "--app", app, "--after", "2m", "--name", "Our [Lock]", "--words", words, "--accept",
            "storage,jailbreak,entry/link",
            "--output", scratch["out"])
        #expect(review.status == 1)
        #expect(review.messages.contains("entry/link"))
        #expect(review.messages.contains("The checks in the setup of --words are not judged."))
        let reports = try ["html", "md", "sarif"].map { try TextFile.read(scratch["out/report." + $0]) }
        for text in reports + [review.output] {
            #expect(text.contains("Our "))
            #expect(!text.contains("PD-107"))
            #expect(!text.contains("481516"))
            #expect(!text.replacing("kSecClassGenericPassword", with: "").contains("password"))
            #expect(!text.contains("did not break the guarantee"))
        }

        let sarif = try JSON(parsing: Bytes(utf8: reports[2]))
        let results = try #require(sarif["runs"]?.elements?.first?["results"]?.elements)
        #expect(results.prefix(2).map { $0["ruleId"]?.string } == ["entry/new-enrollment", "storage/file"])
        #expect(results.prefix(2).map { $0["suppressions"]?.elements?.count } == [0, 1])
        let place = results[0]["locations"]?.elements?.first?["physicalLocation"]
        #expect(place?["artifactLocation"]?["uri"]?.string == "lock/My%20Lock.py")
        let source = try TextFile.read(FlawedLock.program).split(separator: "\n", omittingEmptySubsequences: false)
        #expect(source[try #require(place?["region"]?["startLine"]?.integer) - 1].contains("keychain.add"))

        let scenario = scratch["out/entry-new-enrollment.feature"]
        #expect(try unlocksim("run", scenario, "--app", app, "--words", words).status == 1)
        #expect(try unlocksim("run", scenario, "--app", FlawedLock.command([]), "--words", words).status == 0)
    }
}
