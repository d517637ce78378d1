import Coverage
import Judging
import PD107
import Scenarios
import Stories
import TestSupport
import Testing

struct RequirementListTests {
    private func read(_ text: String) throws -> [String] {
        try RequirementList(text, file: "list").entries.map { $0.id + "=" + $0.title }
    }

    @Test(arguments: [
        "PAY-1 Lock, then wipe\nPAY-2 Pay",
        "PAY-1: Lock, then wipe\n\n@PAY-2 - Pay\n",
        "PAY-1, Lock, then wipe\rPAY-2, Pay",
        "ID\tTitle\tOwner\r\nPAY-1\tLock, then wipe\tQA\r\n\t\t\r\nPAY-2\tPay\r\n",
        "\u{FEFF}Issue key,Summary\nPAY-1,\"Lock, then wipe\"\n\"PAY-2\",\"Pay\",\n,,\n",
        "Sprint 12 report,\n,\nValues,\nID,Title\nPAY-1,\"Lock, then wipe\"\nPAY-2,Pay",
        "Our requirements\t\n\t\nPAY-1\tLock, then wipe\nPAY-2\tPay",
        "Title;ID\nLock, then wipe;PAY-1\nPay;PAY-2",
        "Issue Type,Summary,Issue id,Issue key\nStory,\"Lock, then wipe\",1001,PAY-1\nStory,Pay,1002,PAY-2",
        "#\tID\tOwner\tRequirement\n1\tPAY-1\tQA\tLock, then wipe\n2\tPAY-2\tQA\tPay",
        "ID, Title, Owner\nPAY-1, \"Lock, then wipe\", QA\nPAY-2, Pay, QA",
        "Owner; Title; ID\nQA; Lock, then wipe; PAY-1\nQA; Pay; PAY-2",
        "Our requirements\n\nIssue Type, Summary, Issue key\nStory, \"Lock, then wipe\", PAY-1\nStory, Pay, PAY-2",
        "\"\(String(repeating: "A long caption ", count: 20))\",\nPAY-1,\"Lock, then wipe\"\nPAY-2,Pay",
        "Summary; Issue key\nLock, then wipe; PAY-1\nPay; PAY-2",
        "ID,Title,Notes\nPAY-1,\"Lock, then wipe\",\"AC1,locks\nAC2,wipes\nSee PAY-2, too\"\nPAY-2,Pay,",
        "ID, Title\nPAY-1, Lock, then wipe\nPAY-2, Pay",
        "sep=;\nRéférence;Titre\nPAY-1;Lock, then wipe\nPAY-2;Pay",
        "PAY-1\t\"Lock,\nthen wipe\"\n PAY-2\u{A0}\t Pay",
    ])
    func eachWayOfSavingOrTypingReadsAlike(text: String) throws {
        #expect(try read(text) == ["PAY-1=Lock, then wipe", "PAY-2=Pay"])
    }

    @Test(arguments: [
        ("A-1 x\na-1 y", "list:2: a-1 is on line 1 already."), ("A 1\tx", "list:1: \"A 1\" cannot be an id"),
        ("A-1\tx\n\ty", "list:2: \"y\" has no id."), ("A-1,\"x\nA-2,y", "list:1: A quote opens here"),
        ("A-1,\"Open\nA-2,y\nA-3,A 5\" screen", "list:1: A quote opens here"),
        ("ID, Title, Owner\nA-1, Lock, then wipe, QA", "list:2: This row has more cells than there are headings."),
        ("ID;Titre\nA-1;\"Trois\nA-2;Non\nA-3;Écran 6\"\nA-4;Frais", "list:2: A quote opens here"),
        ("Titre;ID\n\"Trois;A-1\nNon;A-2\nÉcran 6\";A-3", "list:2: A quote opens here"),
        ("Titre;ID\n\"Trois;A-1\nÉcran 6\";A-2", "list:2: A quote opens here"),
        ("Values\t\nA-1\tx", "list:1: \"Values\" has no title."), ("ID,Title\n", "list: This list has no requirement."),
    ])
    func whatCannotBeReadIsRefusedWithItsLine(text: String, message: String) {
        let error = #expect(throws: ScriptErrors.self) { try read(text) }
        #expect(error?.phrase.english.contains(message) == true)
    }

    @Test(arguments: [
        "PAY-1,Key name\nCODE,Title", "ID,Title\nKEY,Key name\nCODE,Title", "LOGIN,Sign in\nKEY,Rotate it",
        "CODE Is asked for\nKEY Is rotated", "KEY_WIPE\tKey name\nNO_SCREENSHOT\tNone",
        "PAY-1 Lock\nPAY-2 Asks for the address, name, code", "FORM Asks for the address, name, code\nPAY-1 Lock",
        "Ref\tWhat it takes\nKey\tRotate\nCode\tAsk",
    ])
    func aRequirementIsNotTakenForAHeading(text: String) throws { #expect(try read(text).count == 2) }

    private func coverage(of list: String) throws -> Coverage {
        let feature = """
            Feature: F
              @pay-1 @PAY-9 @smoke
              Scenario: Passes
                When the user is signed in
                Then the vault is open
              @PAY-2
              Scenario: Checks nothing
                When the user is signed in
            """
        let results = Runner(keepsFrames: true).run(try scripts(feature))
        return Coverage(results, under: RunSetup(), against: try RequirementList(list, file: "list"))
    }

    @Test func theMatrixHasTheListsRowsAndOnlyAPassingCheckMeetsOne() throws {
        let coverage = try coverage(of: "PAY-3 Untested\nPAY-1 Opens\nPAY-2 Empty")
        #expect(coverage.sections.isEmpty)
        #expect(coverage.tags.map(\.status) == [.notCovered, .passing, .unchecked])
        #expect(coverage.unlisted == ["PAY-9"])
        for report in [
            CoverageReport.text(of: coverage), CoverageReport.csv(of: coverage),
            CoverageReport.html(of: coverage, stories: []),
        ] {
            #expect(report.contains("NOT COVERED"))
            #expect(report.contains("Untested"))
            #expect(!report.contains("-107"))
        }
    }

    @Test(arguments: [
        ("the user is signed in", TagRow.Status.passing), ("the pd107 profile\nAnd the user is signed in", .notCovered),
    ])
    func onlyTheTeamsOwnDesignMeetsItsRequirements(steps: String, status: TagRow.Status) throws {
        let bank = try RunSetup.shipped("bank")
        let feature = "Feature: F\n@PAY-1\nScenario: S\nGiven \(steps)\nWhen 1 second passes\nThen the vault is open"
        let results = Runner(setup: bank, keepsFrames: true).run(try scripts(feature))
        let coverage = Coverage(
            results, under: bank, against: try RequirementList("PAY-1 The vault opens", file: "list"))
        #expect(coverage.tags.map(\.status) == [status])
        #expect(CoverageReport.text(of: coverage).contains("The vault opens"))
    }

    @Test(arguments: [("off", false), ("entry/passcode", true)])
    func aStoryInWhichTheThiefGetsInMeetsNoRequirement(accepted: String, isGreen: Bool) throws {
        let setup = try RunSetup(profile: "key-protection = any-or-passcode\naccept = \(accepted)")
        let story = try #require(StoryFile.all(under: setup)?.first { $0.name == "stolen-phone.feature" })
        let results = Runner(setup: setup, keepsFrames: true).run(try scripts("@PAY-1\n" + story.text))
        let coverage = Coverage(results, under: setup, against: try RequirementList("PAY-1 No thief", file: "list"))
        #expect(coverage.isGreen == isGreen)
    }

    @Test(arguments: [("PAY-1 Opens", true), ("PAY-1 Opens\nPAY-3 Untested", false)])
    func aRequirementWithNoScenarioIsRed(list: String, isGreen: Bool) throws {
        let results = Runner(keepsFrames: true).run(
            try scripts("Feature: F\n@PAY-1\nScenario: S\nWhen the user is signed in\nThen the vault is open"))
        #expect(
            Coverage(results, under: RunSetup(), against: try RequirementList(list, file: "list")).isGreen == isGreen)
    }
}
