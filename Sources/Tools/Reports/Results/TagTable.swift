import Scenarios

/// The part of the traceability matrix that has a team's own ids.
struct TagTable {
    private static let title: String = "Ids from tags"

    let rows: [TagRow]

    var lines: [String] {
        guard let width = rows.map(\.id.count).max() else { return [] }
        let body = rows.flatMap { row in
            let head = "  \(row.id.padded(to: width))  \(row.statusText.padded(to: 22)) "
            let culprits = row.results.filter { $0.statusText != "passes" }.prefix(3)
            return [head + String(row.results.count).padded(to: 4) + row.meaning]
                + culprits.map { "      In \($0.script.location): \($0.script.name) (\($0.statusText))" }
        }
        return [Self.title] + body + [""]
    }

    /// The matrix's columns, as far as its note.
    var cells: [[String]] {
        rows.flatMap { row in
            row.results.map {
                [Self.title, row.id, row.meaning, row.statusText, $0.script.name, $0.script.location, $0.statusText]
            }
        }
    }

    var html: [String] {
        guard !rows.isEmpty else { return [] }
        let header = ["Id", "Status", "Scenarios"].map { HTMLPage.tag("th", "", text: $0) }.joined()
        let body = rows.map { row in
            let list = row.results.map {
                HTMLPage.tag("div", "quiet", text: "\($0.script.name) (\($0.script.location)): \($0.statusText)")
            }
            return HTMLPage.tag("td", "", text: row.id + row.remark)
                + HTMLPage.tag("td", row.status == .passing ? "" : "missing", text: row.statusText)
                + HTMLPage.tag("td", "", html: list.joined())
        }
        let table = ([header] + body).map { HTMLPage.tag("tr", "", html: $0) }.joined(separator: "\n")
        return [HTMLPage.tag("h2", "", text: Self.title), HTMLPage.tag("table", "", html: table)]
    }
}

extension TagRow {
    fileprivate var meaning: String { "the scenarios tagged @" + id + remark }
    fileprivate var remark: String { ofOtherDesigns > 0 ? " (\(ofOtherDesigns) with other settings)" : "" }

    fileprivate var statusText: String {
        switch status {
        case .passing: "passing"
        case .failing: "FAILING"
        case .leftToPerson: "left to a person"
        case .unchecked: "NOT CHECKED"
        }
    }
}

extension ScenarioResult {
    fileprivate var statusText: String {
        if verdict == .failed { return "fails" }
        guard warnings.isEmpty else { return "has a warning" }
        guard passed, checksAnOutcome else { return "checks nothing" }
        guard findings.isEmpty else { return "passes, with a violated invariant" }
        return script.leavesCheckToPerson ? "leaves a check to a person" : "passes"
    }
}
