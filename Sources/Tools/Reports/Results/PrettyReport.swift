import Scenarios

/// Results for a person at a terminal.
package enum PrettyReport {
    package static func text(of results: [ScenarioResult]) -> String {
        var lines: [String] = []
        for group in results.byFile {
            let script = group[0].script
            lines += (lines.isEmpty ? [] : [""]) + ["\(script.pickle.feature.name)  (\(script.file))"]
            for result in group {
                lines.append("  \(mark(of: result.verdict))\(result.script.name)")
                lines += (result.notes + result.failureLines).map { "          " + $0 }
            }
        }
        let failures = results.filter { $0.verdict == .failed }
        if !failures.isEmpty, results.count > 10 {
            lines += ["", "Failed:"] + failures.map { "  \($0.script.location)  \($0.script.name)" }
        }
        lines += ["", summary(of: results)]
        return lines.map { $0.printable + "\n" }.joined()
    }

    package static func summary(of results: [ScenarioResult]) -> String {
        let empty = results.count(of: .empty)
        let warnings = results.warnings.count
        var text =
            "\(results.count.counting("scenario")): \(results.count(of: .passed)) passed, \(results.count(of: .failed)) failed"
        if empty > 0 { text += ", \(empty) empty" }
        if warnings > 0 { text += ", " + warnings.counting("warning") }
        return text
    }

    private static func mark(of verdict: ScenarioResult.Verdict) -> String {
        switch verdict {
        case .passed: "ok    "
        case .failed: "FAIL  "
        case .empty: "EMPTY "
        }
    }
}
