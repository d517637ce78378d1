import Judging
import Scenarios
import Text

/// Results for a person at a terminal.
package enum PrettyReport {
    package static func text(of results: [ScenarioResult], in language: Language = .english) -> String {
        var lines: [String] = []
        for group in results.byFile {
            let script = group[0].script
            lines += [""].only(if: !lines.isEmpty) + ["\(script.pickle.featureTitle(in: language))  (\(script.file))"]
            for result in group {
                lines.append(
                    "  " + Phrase.result(mark(of: result.verdict))[language] + result.script.title(in: language))
                let details = result.notes.map { $0[language] } + result.failureLines(in: language)
                lines += details.map { "          " + $0 }
            }
        }
        let failures = results.filter(\.verdict.isRed)
        if !failures.isEmpty, results.count > 10 {
            lines +=
                ["", Phrase.result(.failedHeading)[language]]
                + failures.map { "  \($0.script.location)  \($0.script.title(in: language))" }
        }
        lines += ["", summary(of: results)[language]]
        return lines.map { $0.printable + "\n" }.joined()
    }

    package static func summary(of results: [ScenarioResult]) -> Phrase {
        let warnings = results.warnings.count
        var parts: [ResultText] = [
            .totals(scenarios: results.count, passed: results.count(of: .passed), failed: results.count(of: .failed))
        ]
        let others: [(verdict: ScenarioResult.Verdict, text: (Int) -> ResultText)] = [
            (.unchecked, ResultText.uncheckedCount), (.byHand, ResultText.byHandCount),
            (.undefined, ResultText.undefinedCount), (.notJudged, ResultText.notJudgedCount),
        ]
        for (verdict, text) in others where results.count(of: verdict) > 0 {
            parts.append(text(results.count(of: verdict)))
        }
        if warnings > 0 { parts.append(.warnings(count: warnings)) }
        return parts.map(Phrase.result).joined(separator: ", ")
    }

    private static func mark(of verdict: ScenarioResult.Verdict) -> ResultText {
        switch verdict {
        case .passed: .markPassed
        case .failed: .markFailed
        case .unchecked: .markUnchecked
        case .byHand: .markByHand
        case .undefined: .markUndefined
        case .notJudged: .markNotJudged
        }
    }
}
