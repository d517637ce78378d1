import Scenarios
import Text

/// Results for a person at a terminal.
package enum PrettyReport {
    package static func text(of results: [ScenarioResult], in language: Language = .english) -> String {
        var lines: [String] = []
        for group in results.byFile {
            let script = group[0].script
            lines += (lines.isEmpty ? [] : [""]) + ["\(script.pickle.featureTitle(in: language))  (\(script.file))"]
            for result in group {
                lines.append(
                    "  " + Phrase.result(mark(of: result.verdict))[language] + result.script.title(in: language))
                let details = result.notes.map { $0[language] } + result.failureLines(in: language)
                lines += details.map { "          " + $0 }
            }
        }
        let failures = results.filter { $0.verdict == .failed }
        if !failures.isEmpty, results.count > 10 {
            lines +=
                ["", Phrase.result(.failedHeading)[language]]
                + failures.map { "  \($0.script.location)  \($0.script.title(in: language))" }
        }
        lines += ["", summary(of: results)[language]]
        return lines.map { $0.printable + "\n" }.joined()
    }

    package static func summary(of results: [ScenarioResult]) -> Phrase {
        let empty = results.count(of: .empty)
        let warnings = results.warnings.count
        var parts: [ResultText] = [
            .totals(scenarios: results.count, passed: results.count(of: .passed), failed: results.count(of: .failed))
        ]
        if empty > 0 { parts.append(.empties(count: empty)) }
        if warnings > 0 { parts.append(.warnings(count: warnings)) }
        return parts.map(Phrase.result).joined(separator: ", ")
    }

    private static func mark(of verdict: ScenarioResult.Verdict) -> ResultText {
        switch verdict {
        case .passed: .markPassed
        case .failed: .markFailed
        case .empty: .markEmpty
        }
    }
}
