import Scenarios

/// One test suite for each file, in the form that CI servers read.
package enum JUnitReport {
    /// `link` gives a file's path as the server knows it.
    package static func text(of results: [ScenarioResult], link: (_ file: String) -> String = { $0 }) -> String {
        var lines = [
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>", "<testsuites name=\"unlocksim\" \(counts(results))>",
        ]
        var names = CaseNames(results)
        for suite in results.byFile {
            let name = suite[0].script.suiteName.markupEscaped
            lines.append("  <testsuite name=\"\(name)\" \(counts(suite)) skipped=\"\(suite.count(of: .byHand))\">")
            let file = link(suite[0].script.file)
            for result in suite { lines += testCase(result, named: names.name(of: result.script), in: file) }
            lines.append("  </testsuite>")
        }
        return (lines + ["</testsuites>\n"]).joined(separator: "\n")
    }

    private static func testCase(_ result: ScenarioResult, named name: String, in file: String) -> [String] {
        let attributes = [
            ("classname", result.script.suiteName), ("name", name), ("file", file), ("time", result.duration.seconds),
        ]
        var lines = ["    <testcase" + attributes.map { " \($0)=\"\($1.markupEscaped)\"" }.joined() + ">"]
        let tags = result.script.pickle.tags.uniqued
        if !tags.isEmpty {
            let properties = tags.map { "        <property name=\"tag\" value=\"\($0.markupEscaped)\"/>" }
            lines += ["      <properties>"] + properties + ["      </properties>"]
        }
        if let outcome = outcome(of: result) { lines.append("      " + outcome) }
        if !result.notes.isEmpty {
            lines.append("      <system-out>\(block(result.notes.map(\.english)))</system-out>")
        }
        return lines + ["    </testcase>"]
    }

    private static func outcome(of result: ScenarioResult) -> String? {
        func element(_ name: String, type: String) -> String {
            let mismatch = result.failure.map { "expected: \($0.expected); actual: \($0.actual)" }
            let message = (result.obstacles.first?.english ?? mismatch ?? "").markupEscaped
            return "<\(name) type=\"\(type)\" message=\"\(message)\">\(block(result.failureLines))</\(name)>"
        }
        switch result.verdict {
        case .passed: return nil
        case .failed: return element("failure", type: "expectation")
        case .unchecked: return element("failure", type: result.verdict.rawValue)
        case .byHand: return "<skipped message=\"Its only checks are left to a person.\"/>"
        case .undefined, .notJudged: return element("error", type: result.verdict.rawValue)
        }
    }

    private static func block(_ lines: [String]) -> String { lines.map(\.markupEscaped).joined(separator: "\n") }

    private static func counts(_ results: [ScenarioResult]) -> String {
        let time = results.reduce(Duration.zero) { $0 + $1.duration }
        let failures = results.count(of: .failed) + results.count(of: .unchecked)
        let errors = results.count(of: .undefined) + results.count(of: .notJudged)
        return "tests=\"\(results.count)\" failures=\"\(failures)\" errors=\"\(errors)\" time=\"\(time.seconds)\""
    }
}

/// CI servers merge cases that share a class and a name, and may then show only one that passed.
private struct CaseNames {
    private var uses: [[String]: Int] = [:]
    private var given: UniqueNames = UniqueNames()

    init(_ results: [ScenarioResult]) {
        for result in results { uses[result.script.usualIdentity, default: 0] += 1 }
    }

    /// A name that is already unique stays as it is, so that a server keeps its history.
    mutating func name(of script: Script) -> String {
        let isShared = uses[script.usualIdentity, default: 0] > 1
        let wanted = if isShared { "\(script.name) (\(script.location))".printable } else { script.caseName }
        return given.claim(wanted, within: script.suiteName)
    }
}

extension Script {
    fileprivate var suiteName: String { (pickle.feature.name.nonEmpty ?? file).printable }

    /// An outline's examples often share their name.
    fileprivate var caseName: String {
        let isNamedAlone = pickle.line == pickle.scenarioLine && !name.isEmpty
        return (isNamedAlone ? name : "\(name) (line \(pickle.line))").printable
    }

    fileprivate var usualIdentity: [String] { [suiteName, caseName] }
}

extension Duration {
    fileprivate var seconds: String {
        "\(components.seconds)." + String(1000 + components.attoseconds / 1_000_000_000_000_000).dropFirst()
    }
}
