import Gherkin
import Scenarios
import Text
import Wire

/// Cucumber's JSON format. Departures from PD-107, findings and warnings are each scenario's description.
package enum CucumberReport {
    package static func text(of results: [ScenarioResult]) -> String {
        var ids = UniqueNames()
        let features = results.byFile.map { group in
            let feature = group[0].script.pickle.feature
            let id = ids.claim(slug(feature.name))
            return JSON([
                "uri": group[0].script.file, "id": id, "keyword": feature.keyword, "name": feature.name,
                "description": "",
                "line": feature.line, "tags": json(of: feature.tags),
                "elements": JSON.list(group.map { element($0, inFeature: id) }),
            ])
        }
        return JSON.list(features).printableText + "\n"
    }

    private static func element(_ result: ScenarioResult, inFeature id: String) -> JSON {
        let pickle = result.script.pickle
        return JSON([
            "id": "\(id);\(slug(pickle.name));\(pickle.line)", "type": "scenario", "keyword": pickle.keyword,
            "name": pickle.name, "description": result.notes.map(\.english).joined(separator: "\n"),
            "line": pickle.line,
            "tags": json(of: pickle.placedTags),
            "steps": JSON.list(result.script.lines.isEmpty ? [missingStep(of: result)] : steps(of: result)),
        ])
    }

    private static func steps(of result: ScenarioResult) -> [JSON] {
        let lines = result.script.lines
        let ends = lines.indices.filter { !lines[$0].goesOn }
        let share = Int(result.duration / .nanoseconds(ends.count))
        // One step for each written sentence, however many it stands for.
        return zip([0] + ends.map { $0 + 1 }, ends).map { start, end in
            let line = lines[end]
            let hasFailed = result.failure?.index.map((start...end).contains) == true
            let status = hasFailed ? .failed : result.status(ofLine: end)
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
    }

    /// The format has a status only for steps, and its readers count a scenario with none as passed.
    private static func missingStep(of result: ScenarioResult) -> JSON {
        let outcome = JSON(["status": result.verdict == .failed ? "failed" : "undefined", "duration": 0])
        return JSON([
            "keyword": "* ", "name": "(the scenario is empty)", "line": result.script.pickle.line,
            "match": JSON(["location": result.script.location]), "result": outcome,
        ])
    }

    private static func json(of tags: [Tag]) -> JSON {
        JSON.list(tags.map { JSON(["name": $0.name, "line": $0.line]) })
    }

    private static func slug(_ name: String) -> String {
        name.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: "-")
    }
}
