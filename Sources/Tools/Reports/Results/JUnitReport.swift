import Scenarios

/// One test suite for each file, in the form that CI servers read.
package enum JUnitReport {
    package static func text(of results: [ScenarioResult]) -> String {
        var lines = [
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "<testsuites name=\"unlocksim\" \(counts(results))>",
        ]
        for suite in results.byFile {
            let feature = suite[0].script.pickle.feature.name
            let name = (feature.isEmpty ? suite[0].script.file : feature).markupEscaped
            lines.append("  <testsuite name=\"\(name)\" \(counts(suite)) skipped=\"0\">")
            for result in suite {
                let pickle = result.script.pickle
                // Servers merge cases of one name, and an outline's examples often share theirs.
                let title =
                    pickle.name
                    + (pickle.line == pickle.scenarioLine && !pickle.name.isEmpty ? "" : " (line \(pickle.line))")
                lines.append(
                    "    <testcase classname=\"\(name)\" name=\"\(title.markupEscaped)\" time=\"\(result.duration.seconds)\">"
                )
                if let failure = result.failure {
                    let message = "expected: \(failure.expected); actual: \(failure.actual)".markupEscaped
                    lines.append(
                        "      <failure type=\"expectation\" message=\"\(message)\">\(block(result.failureLines))</failure>"
                    )
                }
                if !result.notes.isEmpty { lines.append("      <system-out>\(block(result.notes))</system-out>") }
                lines.append("    </testcase>")
            }
            lines.append("  </testsuite>")
        }
        return (lines + ["</testsuites>\n"]).joined(separator: "\n")
    }

    private static func block(_ lines: [String]) -> String { lines.map(\.markupEscaped).joined(separator: "\n") }

    private static func counts(_ results: [ScenarioResult]) -> String {
        let time = results.reduce(Duration.zero) { $0 + $1.duration }
        return
            "tests=\"\(results.count)\" failures=\"\(results.count { !$0.passed })\" errors=\"0\" time=\"\(time.seconds)\""
    }
}

extension [ScenarioResult] {
    /// Runs of neighbors from one file. None is empty.
    var byFile: [[ScenarioResult]] {
        reduce(into: []) { groups, result in
            if groups.last?.last?.script.file == result.script.file {
                groups[groups.count - 1].append(result)
            } else {
                groups.append([result])
            }
        }
    }
}

extension Duration {
    fileprivate var seconds: String {
        "\(components.seconds)." + String(1000 + components.attoseconds / 1_000_000_000_000_000).dropFirst()
    }
}
