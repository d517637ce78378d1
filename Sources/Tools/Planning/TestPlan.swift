import Basics
import Gherkin
import Judging
import Scenarios
import Text

/// Any set of scenarios as one manual test plan.
package struct TestPlan: Sendable {
    package let language: Language
    /// Those that PD-107 demands come first, and the rest in the scenarios' order.
    package let cases: [ManualCase]
    package let notByHand: [ManualCase]

    /// With no language, it is French if every scenario is.
    package init(of scripts: [Script], under defaults: RunSetup, in chosen: Language?) {
        let languages = scripts.filter { !$0.lines.isEmpty }.map { $0.setup(over: defaults.baseline).language }
        let areFrench = Set(languages) == [.french]
        let language = chosen ?? (areFrench ? .french : .english)

        let all = scripts.map(onThreads: .max) { written in
            let (script, endsTheSame) = written.triedWithStandIns(under: defaults)
            let ofMasking =
                endsTheSame ? nil : GherkinError(line: script.pickle.line, phrase: .plan(.needsRealPassword))
            let refused = (script.problems.first ?? ofMasking).map { ManualCase(of: script, problem: $0, in: language) }
            return refused ?? CaseWriter(of: script, under: defaults, in: language).written
        }

        let byHand = all.filter { $0.obstacle == nil }
        self.language = language
        cases = byHand.filter(\.isDemanded) + byHand.filter { !$0.isDemanded }
        notByHand = all.filter { $0.obstacle != nil }
    }
}
