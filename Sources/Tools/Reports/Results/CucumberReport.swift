import Scenarios
import Wire

/// Cucumber's JSON format. Departures from PD-107 and findings are each scenario's description.
package enum CucumberReport {
    package static func text(of results: [ScenarioResult]) -> String {
        let features = results.byFile.map { group in
            let name = group[0].script.pickle.feature.name
            return JSON([
                "uri": group[0].script.file, "id": slug(name), "keyword": "Feature", "name": name, "description": "",
                "line": 1,
                "tags": JSON.array([]), "elements": JSON.list(group.map(element)),
            ])
        }
        return JSON.list(features).printableText + "\n"
    }

    private static func element(_ result: ScenarioResult) -> JSON {
        let pickle = result.script.pickle
        let share = Int(result.duration / .nanoseconds(max(1, result.script.lines.count)))
        let steps = result.script.lines.enumerated().map { index, line in
            let status = result.status(ofLine: index)
            let outcome = JSON([
                "status": status.rawValue, "duration": status == .skipped ? 0 : share,
                "error_message": status == .failed ? result.failureLines.joined(separator: "\n") : nil,
            ])
            let match = JSON(["location": "\(result.script.file):\(line.source.line)"])
            return JSON([
                "keyword": line.source.keyword, "name": line.source.text, "line": line.source.line, "match": match,
                "result": outcome,
            ])
        }
        return JSON([
            "id": "\(slug(pickle.feature.name));\(slug(pickle.name));\(pickle.line)", "type": "scenario",
            "keyword": pickle.line == pickle.scenarioLine ? "Scenario" : "Scenario Outline", "name": pickle.name,
            "description": result.notes.joined(separator: "\n"), "line": pickle.line,
            "tags": JSON.list(pickle.tags.map { JSON(["name": $0, "line": pickle.scenarioLine]) }),
            "steps": JSON.list(steps),
        ])
    }

    private static func slug(_ name: String) -> String {
        name.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: "-")
    }
}

extension ScenarioResult {
    enum Status: String { case passed, failed, skipped }

    func status(ofLine index: Int) -> Status {
        guard let failed = failure?.index else { return .passed }
        return index < failed ? .passed : index == failed ? .failed : .skipped
    }
}
