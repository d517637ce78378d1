import Scenarios

/// Results for a person at a terminal.
package enum PrettyReport {
    package static func text(of results: [ScenarioResult]) -> String {
        var lines: [String] = []
        for group in results.byFile {
            let script = group[0].script
            lines += (lines.isEmpty ? [] : [""]) + ["\(script.pickle.feature.name)  (\(script.file))"]
            for result in group {
                lines.append("  \(result.passed ? "ok  " : "FAIL")  \(result.script.name)")
                lines += (result.notes + result.failureLines).map { "          " + $0 }
            }
        }
        let failures = results.filter { !$0.passed }
        if !failures.isEmpty, results.count > 10 {
            lines += ["", "Failed:"] + failures.map { "  \($0.script.location)  \($0.script.name)" }
        }
        lines += ["", summary(of: results)]
        return lines.map { $0.printable + "\n" }.joined()
    }

    package static func summary(of results: [ScenarioResult]) -> String {
        let passed = results.count(where: \.passed)
        return
            "\(results.count) scenario\(results.count == 1 ? "" : "s"): \(passed) passed, \(results.count - passed) failed"
    }
}

extension ScenarioResult {
    /// The departure from PD-107 and the violations, which every report shows.
    var notes: [String] {
        [departure].compactMap(\.self)
            + findings.map { "Finding: \($0.invariant.id) at line \(script.lines[$0.index].source.line). \($0.text)" }
    }

    package var failureLines: [String] {
        guard let failure else { return [] }
        let line = script.lines[failure.index]
        let example =
            script.pickle.line == script.pickle.scenarioLine ? "" : "  (example at line \(script.pickle.line))"
        return [
            "\(script.file):\(line.source.line): \(line.text)\(example)", "  expected: " + failure.expected,
            "  actual:   " + failure.actual,
        ]
            + failure.why.enumerated().map { ($0 == 0 ? "  why:      " : "            ") + $1 }
    }
}
