import Coverage
import Judging
import PD107
import Reports
import Scenarios
import Simulation
import TestSupport
import Testing
import Text

/// A team's own limits and ids.
struct TeamPolicyTests {
    private static let fourthTry = """
        Given the setting max-failures is "5"
        And biometric unlock is set up
        When a scan fails 3 times
        And the owner tries a scan

        """

    @Test func aFourthTryViolatesPD107sLimitAndNotTheTeamsOwn() throws {
        let script = try scenario(Self.fourthTry + "Then the vault is open")
        #expect(script.run().findings.map(\.invariant.id).contains("INV-107-08"))
        #expect(script.run(under: RunSetup(.ownLimits)).findings.isEmpty)
    }

    @Test func anAppThatBreaksItsOwnLimitIsRed() throws {
        let rollback = try scenario(
            """
            Given the setting max-failures is "2"
            And biometric unlock is set up
            When the files and keychain are copied
            And a scan fails 2 times
            And the files and keychain are restored
            And the owner tries a scan
            Then the vault is open
            """)
        #expect(rollback.run().passed)
        #expect(rollback.run(under: RunSetup(.ownLimits)).failure?.actual == "INV-107-08 is violated")
    }

    @Test func aLimitThatIsOffIsReportedAsNotJudged() throws {
        let script = try scenario("Given the setting max-failures is \"off\"\nAnd the user is signed in")
        let departure = script.run(under: RunSetup(.ownLimits)).departure?.english ?? ""
        #expect(departure.contains("INV-107-08"), "\(departure)")
        #expect(departure.lowercased().contains("not judged"), "\(departure)")
    }

    private static let tagged = """
        Feature: F
        @JIRA-10 @JIRA-9 @smoke @v2
        Scenario: Passes
        Then the vault is closed
        @JIRA-10
        Scenario: Fails
        Given the signin profile
        Then the vault is open
        @JIRA-11
        Scenario: Checks nothing
        Given the vault is closed
        When the user opens the app
        @JIRA-12
        Scenario: Leaves something to a person
        # by hand: It is fast.
        Then the vault is closed
        """

    @Test func anIdIsARowThatPassesOnlyIfAllItsScenariosCheckAndPass() throws {
        let coverage = Coverage(Runner(keepsFrames: true).run(try scripts(Self.tagged)), under: RunSetup())
        #expect(coverage.tags.map(\.id) == ["JIRA-9", "JIRA-10", "JIRA-11", "JIRA-12"])
        #expect(coverage.tags.map(\.status) == [.passing, .failing, .unchecked, .leftToPerson])
        #expect(coverage.tags.map(\.ofOtherDesigns) == [0, 1, 0, 0])
        let reports = [
            CoverageReport.text(of: coverage), CoverageReport.csv(of: coverage),
            CoverageReport.html(of: coverage, stories: []),
        ]
        #expect(reports.allSatisfy { $0.contains("JIRA-10") && $0.contains("FAILING") })
    }

    @Test func aTagIsAPropertyInJUnit() throws {
        let report = JUnitReport.text(of: Runner().run(try scripts(Self.tagged)))
        #expect(report.ranges(of: /<property name="tag" value="@?JIRA-10"/).count == 2)
    }
}
