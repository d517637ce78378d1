import Gherkin
import Scenarios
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
            "steps": JSON.list(steps(of: result) + [verdictStep(of: result)].compactMap(\.self)),
        ])
    }

    private static func steps(of result: ScenarioResult) -> [JSON] {
        guard result.verdict != .undefined else { return unreadSteps(of: result.script) }
        let lines = result.script.lines
        let ends = lines.indices.filter { !lines[$0].goesOn }
        let share = Int(result.duration / .nanoseconds(max(1, ends.count)))
        // One step for each written sentence, however many it stands for.
        return zip([0] + ends.map { $0 + 1 }, ends).map { start, end in
            let line = lines[end]
            let hasFailed = result.missing.isEmpty && result.failure.map { (start...end).contains($0.index) } == true
            let status = hasFailed ? .failed : result.status(ofLine: end)
            let outcome = JSON([
                "status": status.rawValue, "duration": status == .skipped ? 0 : share,
                "error_message": status == .failed ? result.failureLines.joined(separator: "\n") : nil,
            ])
            return step(line.source, in: result.script, outcome: outcome)
        }
    }

    private static func unreadSteps(of script: Script) -> [JSON] {
        script.pickle.steps.map { source in
            let problem = script.problems.first { $0.line == source.line }
            let status = if problem == nil { "skipped" } else { "undefined" }
            return step(
                source, in: script, outcome: JSON(["status": status, "duration": 0, "error_message": problem?.message]))
        }
    }

    private static func step(_ source: PickleStep, in script: Script, outcome: JSON) -> JSON {
        JSON([
            "keyword": source.keyword, "name": source.text, "line": source.line,
            "match": JSON(["location": "\(script.file):\(source.line)"]), "result": outcome,
        ])
    }

    /// The format has a status only for steps, so a verdict that no step carries gets a step of its own.
    private static func verdictStep(of result: ScenarioResult) -> JSON? {
        let status: String
        switch result.verdict {
        case .passed, .failed: return nil
        case .unchecked, .notJudged: status = "failed"
        case .byHand: status = "pending"
        case .undefined: status = "undefined"
        }
        let message = result.failureLines.isEmpty ? nil : result.failureLines.joined(separator: "\n")
        return JSON([
            "keyword": "* ", "name": "(\(result.verdict.rawValue))", "line": result.script.pickle.line,
            "match": JSON(["location": result.script.location]),
            "result": JSON(["status": status, "duration": 0, "error_message": message]),
        ])
    }

    private static func json(of tags: [Tag]) -> JSON {
        JSON.list(tags.map { JSON(["name": $0.name, "line": $0.line]) })
    }

    private static func slug(_ name: String) -> String {
        name.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: "-")
    }
}
