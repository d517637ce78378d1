import Gherkin
import Judging
import Scenarios
import Text

/// A scenario as a test for a person with a real phone. It asks only for what that person can do and see.
package struct ManualCase: Sendable {
    package struct Row: Sendable {
        package let action: String
        package var expected: [String] = []
    }

    /// The tests that PD-107 demands on a real device carry it.
    package static let demandedTag: String = "@real-device"

    package let script: Script
    package let title: String
    package var preconditions: [String] = []
    package var rows: [Row] = []
    /// What the tester should know of its worth.
    package var notes: [String] = []
    /// Why it cannot be done by hand. Its rows then say what each step would take.
    package var obstacle: String?
    package var failsInSimulator: Bool = false

    package init(of script: Script, under defaults: RunSetup, in language: Language) {
        self = CaseWriter.cases(of: [script], under: defaults, in: language)[0]
    }

    /// For a scenario that is not understood.
    init(of script: Script, problem: GherkinError, in language: Language) {
        self.init(script: script, title: script.title(in: language))
        obstacle = Phrase.result(.line(number: problem.line, text: problem.phrase[language]))[language]
    }

    init(script: Script, title: String) {
        self.script = script
        self.title = title
    }

    package var isDemanded: Bool { script.pickle.tags.contains(Self.demandedTag) }
}
