import AppInterface
import Judging
import PD107
import Phone
import Reports
import Review
import Scenarios
import Simulation
import TestSupport
import Testing
import Text
import TinyApp

/// The least that a design can be. It has no model, no settings and no diagram.
private struct PlainDesign: AppDesign {
    let program: any AppProgram
    let name = Phrase("Notes")
    let vocabulary = Vocabulary(with: AppTerms())

    var baseline: any AppDesign { self }
}

struct PlainDesignTests {
    private static let theft = """
        Feature: F
        Scenario: S
        Given biometric unlock is set up
        When the user leaves the app
        And the stranger enrolls
        And the stranger tries a scan
        Then the vault is closed
        """

    private func run(_ text: String, flaws: [NotesApp.Flaw] = []) throws -> ScenarioResult {
        let design = PlainDesign(program: NotesApp(flaws))
        var reader = ScriptReader(vocabulary: design.vocabulary)
        let runner = Runner(setup: RunSetup(design: design, cache: testCache), keepsFrames: true)
        return runner.run(try reader.scripts(in: text, file: "plain.feature"))[0]
    }

    @Test func itIsHeldToTheGuarantees() throws {
        #expect(try run(Self.theft).verdict == .passed)
        let flawed = try run(Self.theft, flaws: [.anyBiometry])
        #expect(flawed.verdict == .failed)
        #expect(flawed.breaks.map(\.guarantee) == [.entry])
        #expect(Storyboard.page(of: [flawed]).contains("Broken guarantee: entry"))
    }

    @Test func aCheckThatNeedsAProbeIsNotJudged() throws {
        let result = try run("Feature: F\nScenario: S\nWhen the user opens the app\nThen the failure count is 0")
        #expect(result.verdict == .notJudged)
    }

    /// PD-107's app runs here twice, once with its probe and once without. A check that reads the probe, and does not
    /// say that it needs one, would give the second another answer.
    @Test(arguments: [
        ["biometric unlock is set up"],
        ["biometric unlock is set up", "the user leaves the app and comes back", "the stranger is scanned 3 times"],
        ["biometric unlock is set up", "the stranger enrolls", "the user opens the app"],
    ])
    func noCheckIsJudgedWithoutAProbeThatItReads(sentences: [String]) throws {
        var probed = JudgedWorld(setup: RunSetup())
        let design = PlainDesign(program: probed.design.program)
        var plain = JudgedWorld(setup: RunSetup(design: design, cache: testCache))
        for sentence in sentences {
            try probed.take(sentence)
            try plain.take(sentence)
        }
        let checks = try Vocabulary.pd107.examples.compactMap {
            try Vocabulary.pd107.read($0.phrase.english)?.assertion
        }
        let judged = checks.filter { $0.misfit(for: design) == nil }
        #expect(judged.count > 20)
        for check in judged {
            let holdsWithProbe = check.mismatch(probed) == nil
            #expect((check.mismatch(plain) == nil) == holdsWithProbe, "\(check.written.phrase.english)")
        }
    }

    @Test func itCanBeReviewed() throws {
        let setup = RunSetup(design: PlainDesign(program: NotesApp([.anyBiometry])), cache: testCache)
        var review = try Review(setup: setup, delay: 0, threads: 2, sequenceLimit: 20) { $0.findings.isEmpty }
        let finding = try #require(review.run().findings.first)
        #expect(finding.guarantee == .entry)
        #expect(finding.attacker == .thief)
    }
}
