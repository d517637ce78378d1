import Explorer
import Judging
import PD107
import Scenarios
import Simulation
import TestSupport
import Testing

struct WalkTests {
    private func walk(_ setup: RunSetup, walks: Int = 64, threads: Int = 2) throws -> SearchResult {
        Search(try Focus(.walks, setup: setup), options: Search.Options(threads: threads, walks: walks)).run()
    }

    private func violates(_ invariant: Invariant, _ steps: [Step], setup: RunSetup) -> Bool {
        var world = JudgedWorld(setup: setup, environment: Search.environment)
        for step in steps { _ = try? world.perform(step) }
        return world.violated.contains(invariant)
    }

    @Test(arguments: [
        ([SetupChange.setting(name: "max-failures", value: "5")], Invariant.threeFailures),
        (
            [.setting(name: "background-grace", value: "5 minutes"), .setting(name: "enrollment-check", value: "off")],
            .enrollmentChangeRevokes
        ),
    ])
    func aFindingIsCutDownAndPlaysWithRealCryptography(flaws: [SetupChange], invariant: Invariant) throws {
        var setup = RunSetup()
        for flaw in flaws { setup.apply(flaw) }
        let found = try walk(setup, walks: 192).counterexamples
        let finding = try #require(found.first { $0.property == .invariant(invariant) })
        for index in finding.steps.indices {
            #expect(!violates(invariant, finding.steps.removing(index..<index + 1), setup: finding.setup))
        }
        #expect(finding.observation != nil)
        #expect(!finding.steps.contains { if case .changeTimeZone = $0.action { true } else { false } })
        for each in found { #expect(Runner().run(try scripts(each.feature)).map(\.passed) == [true]) }
    }

    @Test func theResultIsTheSameOnAnyNumberOfThreads() throws {
        let results = try [1, 3].map {
            try walk(RunSetup(.setting(name: "password-after-reboot", value: "off")), walks: 80, threads: $0)
        }
        #expect(results[0].states == results[1].states)
        #expect(results[0].transitions == results[1].transitions)
        #expect(results[0].counterexamples == results[1].counterexamples)
        #expect(!results[0].counterexamples.isEmpty)
    }

    @Test func theyTakeTwoFactorAndBackupsAndAreNeverComplete() throws {
        let search = try walk(RunSetup(), walks: 256)
        let result = CheckResult(searches: [search], isWhole: false)
        #expect(search.ending == .sampled(walks: 256))
        #expect(search.counterexamples.isEmpty)
        #expect(search.depth > 40)
        #expect(Set(result.actionsOnlySampled).isSuperset(of: [.enterCode(isCorrect: true), .phone(.restoreHere)]))
        #expect(result.actionsNeverTaken.contains(.prompt(.enterPasscode)))
        #expect(result.coverage(of: .invariant(.thirtyMinutes)).complete.isEmpty)
    }

    @Test func theyCanBeHalted() throws {
        let search = Search(try Focus(.walks, setup: RunSetup()))
        #expect(search.run { _ in .interrupt }.ending == .halted(.interrupt))
    }
}
