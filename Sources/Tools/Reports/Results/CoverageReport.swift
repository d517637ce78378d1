import Scenarios

/// The traceability matrix.
package enum CoverageReport {
    package static func text(of coverage: Coverage) -> String {
        let sections = coverage.sections.flatMap { section in
            let width = section.rows.map(\.id.count).max() ?? 0
            return [section.title]
                + section.rows.map { row in
                    "  \(row.id.padded(to: width))  \(status(of: row).padded(to: 18)) \(String(row.scenarios.count).padded(to: 4))\(meaning(of: row))"
                } + [""]
        }
        return (sections + summary(of: coverage)).map { $0.printable + "\n" }.joined()
    }

    /// One line for each row and scenario.
    package static func csv(of coverage: Coverage) -> String {
        let lines = coverage.sections.flatMap { section in
            section.rows.flatMap { row in
                let start = [section.title, row.id, meaning(of: row), status(of: row)]
                return row.scenarios.isEmpty
                    ? [start + ["", ""]] : row.scenarios.map { start + [$0.name, $0.location] }
            }
        }
        return ([["section", "id", "meaning", "status", "scenario", "location"]] + lines).csv
    }

    package static func html(of coverage: Coverage) -> String {
        let tables = coverage.sections.map { section in
            let rows = section.rows.map { row in
                let list = row.scenarios.map { HTMLPage.tag("div", "quiet", text: "\($0.name) (\($0.location))") }
                    .joined()
                let scenarios =
                    list.isEmpty
                    ? ""
                    : HTMLPage.tag(
                        "details", "", html: HTMLPage.tag("summary", "", text: String(row.scenarios.count)) + list)
                let cells = [
                    HTMLPage.tag("td", "", text: row.id), HTMLPage.tag("td", "", text: meaning(of: row)),
                    HTMLPage.tag("td", row.isMissing ? "missing" : "", text: status(of: row)),
                ]
                return HTMLPage.tag("tr", "", html: cells.joined() + HTMLPage.tag("td", "", html: scenarios))
            }
            let header = ["Id", "Meaning", "Status", "Scenarios"].map { HTMLPage.tag("th", "", text: $0) }.joined()
            return HTMLPage.tag("h2", "", text: section.title)
                + HTMLPage.tag("table", "", html: HTMLPage.tag("tr", "", html: header) + rows.joined(separator: "\n"))
        }
        let totals = summary(of: coverage).map { HTMLPage.tag("div", "", text: $0) }
        return HTMLPage.text(
            title: "Biometric unlock: requirements against scenarios", body: (totals + tables).joined(separator: "\n"))
    }

    package static func summary(of coverage: Coverage) -> [String] {
        coverage.sections.map { section in
            let modeled = section.rows.filter { $0.omission == nil }
            let omitted = section.rows.count - modeled.count
            return "\(modeled.count { !$0.isMissing }) of \(modeled.count) \(section.unit)"
                + (omitted == 0 ? "" : ", and \(omitted) not modeled")
        } + [
            "Counted: \(coverage.counted) scenarios. Left out: \(coverage.failing) that fail, and \(coverage.silent) that assert nothing."
        ]
    }

    private static func status(of row: Coverage.Row) -> String {
        row.omission != nil
            ? "not modeled" : row.isMissing ? "NOT COVERED" : row.onlyProfile == nil ? "met" : "met in one profile"
    }

    private static func meaning(of row: Coverage.Row) -> String {
        row.meaning + (row.onlyProfile.map { " (\($0.rawValue))" } ?? "") + (row.omission.map { ": " + $0 } ?? "")
    }
}
