import Gherkin
import History
import Judging
import PD107
import Phone
import Scenarios
import Simulation
import TestSupport
import Testing
import Text

struct BranchTests {
    private let text = """
        Feature: F
          Scenario: Trunk
            Given the signin profile
            When 1 ms passes
            And the language is French
            Then the vault is closed
            When 2 ms pass
          Scenario: Twig
            Given the first 2 steps of "Trunk"
            When 3 ms pass
          Scenario: Back below the twig's own start
            Given the first 1 step of "Twig"
            When 4 ms pass
        """

    @Test func aBranchTakesTheSetupAndSoManySteps() throws {
        let start = ["the signin profile", "1 ms passes", "the language is French"]
        #expect(
            try scripts(text).dropFirst().map { $0.steps.map(\.description) } == [
                start + ["2 ms pass", "3 ms pass"], start + ["4 ms pass"],
            ])
        #expect(try History(resuming: text).nodes.map(\.parent) == [0, 0, 1, 2, 1])
    }

    @Test(arguments: [
        ("Given the first 3 steps of \"Trunk\"", "has only 2 steps"),
        ("Given the first 1 step of \"Nothing\"", "name a scenario above"),
        ("When 1 ms passes\nAnd the first 1 step of \"Trunk\"", "must be its scenario's first step"),
        ("Given the first few steps of \"Trunk\"", "not a whole number"),
    ])
    func aForkThatLeadsNowhereIsRefused(body: String, message: String) {
        #expect { try scripts(text + "\nScenario: Lost\n" + body) } throws: { "\($0)".contains(message) }
    }

    @Test(arguments: [0, 1])
    func aKeptFailureFailsEveryBranchBehindIt(depth: Int) throws {
        var history = History(setup: RunSetup())
        if depth == 1 { try history.apply(Step("1 ms passes")) }
        history.keep(WrittenCheck(.vaultIsOpen), language: .english, holds: false)
        try history.apply(Step("2 ms pass"))
        try history.jump(to: depth)
        try history.apply(Step("3 ms pass"))
        let saved = history.feature(language: .english)
        #expect(Runner().run(try scripts(saved)).map(\.verdict) == [.failed, .failed])
        #expect(try History(resuming: saved).feature(language: .english) == saved)
    }

    @Test func aViolationThatTheTrunkExpectsDoesNotFailItsBranches() throws {
        var history = History(setup: RunSetup(.device(.android)))
        for sentence in [
            "the partner enrolls", "biometric unlock is set up", "the partner's enrollment is removed",
            "the owner gets in", "1 ms passes",
        ] {
            try history.apply(Step(sentence))
        }
        try history.jump(to: 4)
        try history.apply(Step("2 ms pass"))
        let results = Runner().run(try scripts(history.feature(language: .english)))
        #expect(results.map(\.passed) == [true, true])
        #expect(results.allSatisfy { !$0.findings.isEmpty })
    }

    @Test func whatFailsInItsBeginningFailsABranch() throws {
        let failing = text.replacing("is closed", with: "is open")
        #expect(Runner().run(try scripts(failing)).map(\.verdict) == [.failed, .failed, .failed])
    }

    @Test func branchesThatBeginWithDifferentSetupStepsResume() throws {
        var history = History(setup: RunSetup())
        try history.apply(Step("the signin profile"))
        try history.jump(to: 0)
        try history.apply(Step("an Android phone"))
        let resumed = try History(resuming: history.feature(language: .english))
        #expect(resumed.tips.count == 2)
        #expect(resumed.world.setup.model == .android)
    }

    private func withoutRepeats(_ text: String) -> String? {
        let lines = text.utf8.split(separator: 10, omittingEmptySubsequences: false).map(Array.init)
        guard var run = RepeatingRun(firstLine: lines[0], vocabulary: .pd107),
            lines.dropFirst().allSatisfy({ run.read(line: $0) })
        else {
            return nil
        }
        return run.finish()
    }

    @Test func aRunOfFormat1KeepsItsStepsAndLinesWithoutItsRepeats() throws {
        let trunk =
            "    Given the pd107 profile\n    When 1 ms passes\n    Then the vault is closed\n    When 2 ms pass\n"
        func run(_ trunk: String) -> String {
            "Feature: A recorded run\n\n  Scenario: The current branch\n\(trunk)\n  Scenario: Branch 2\n\(trunk)    When 3 ms pass\n"
                + "\n  Scenario: Branch 3\n\(trunk)    When 3 ms pass\n    When 4 ms pass"
        }
        let short = try #require(withoutRepeats(run(trunk)))
        #expect(short.contains("the first 3 steps of \"Branch 2\""))
        #expect(short.ranges(of: "2 ms pass").count == 1)
        for (new, old) in zip(try scripts(short), try scripts(run(trunk))) {
            #expect(new.steps == old.steps)
            #expect(new.lines.last?.source.line == old.lines.last?.source.line)
        }
        #expect(withoutRepeats(run(trunk + "    And the user opens the app\n")) == nil)
    }
}
