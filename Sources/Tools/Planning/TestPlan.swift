import Basics
import Gherkin
import Judging
import Scenarios
import Synchronization
import Text

/// Any set of scenarios as one manual test plan.
package struct TestPlan: Sendable {
    /// So many share their beginnings, and are one thread's work. It has their frames in memory at once.
    private static let batchSize: Int = 100

    package let language: Language
    /// Those that PD-107 demands come first, and the rest in the scenarios' order.
    package let cases: [ManualCase]
    package let notByHand: [ManualCase]

    /// With no language, it is French if every scenario is.
    package init(
        of scripts: [Script], under defaults: RunSetup, in chosen: Language?,
        didWrite: @Sendable (_ count: Int) -> Void = { _ in }
    ) {
        let languages = scripts.filter { !$0.lines.isEmpty }.map { $0.setup(over: defaults.baseline).language }
        let areFrench = Set(languages) == [.french]
        let language = chosen ?? (areFrench ? .french : .english)

        let starts = Array(stride(from: 0, to: scripts.count, by: Self.batchSize))
        let writtenCount = Mutex(0)
        let batches = starts.map(onThreads: .max) { start in
            let batch = Self.cases(of: Array(scripts[start...].prefix(Self.batchSize)), under: defaults, in: language)
            writtenCount.withLock { count in
                count += batch.count
                didWrite(count)
            }
            return batch
        }

        let all = batches.joined()
        let byHand = all.filter { $0.obstacle == nil }
        self.language = language
        cases = byHand.filter(\.isDemanded) + byHand.filter { !$0.isDemanded }
        notByHand = all.filter { $0.obstacle != nil }
    }

    private static func cases(of scripts: [Script], under defaults: RunSetup, in language: Language) -> [ManualCase] {
        let tried = scripts.map(onThreads: .max) { written in
            let (script, endsTheSame) = written.triedWithStandIns(under: defaults)
            let ofMasking =
                endsTheSame ? nil : GherkinError(line: script.pickle.line, phrase: .plan(.needsRealPassword))
            return (script: script, problem: script.problems.first ?? ofMasking)
        }
        let usable = tried.filter { $0.problem == nil }.map(\.script)
        var written = CaseWriter.cases(of: usable, under: defaults, in: language)[...]
        return tried.map { script, problem in
            guard let problem else { return written.removeFirst() }
            return ManualCase(of: script, problem: problem, in: language)
        }
    }
}
