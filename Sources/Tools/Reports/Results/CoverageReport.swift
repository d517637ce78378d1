import PD107
import Scenarios
import Text

/// The traceability matrix.
package enum CoverageReport {
    private static let legend: String =
        "A row is met where a passing scenario asserts something about the app right after its situation arose. Otherwise it is only exercised."

    package static func text(of coverage: Coverage) -> String {
        var lines = heading(of: coverage) + [""]
        for section in coverage.sections {
            let width = section.rows.map(\.criterion.id.count).max() ?? 0
            lines.append(section.title)
            for row in section.rows {
                let count = String(row.scenarios.count).padded(to: 4)
                lines.append(
                    "  \(row.criterion.id.padded(to: width))  \(row.statusText.padded(to: 22)) \(count)\(row.meaning)")
                let culprits = row.isRed ? row.scenarios.prefix(3).map { "In \($0.location): \($0.name)" } : []
                lines += (culprits + row.notesWithException).map { "      " + $0 }
            }
            lines.append("")
        }
        lines += TagTable(rows: coverage.tags).lines
        if !coverage.failing.isEmpty {
            lines +=
                ["Failing scenarios"] + coverage.failing.map { "  \($0.script.location)  \($0.script.name)" } + [""]
        }
        return (lines + summary(of: coverage)).map { $0.printable + "\n" }.joined()
    }

    /// One line for each row and scenario, and one for each scenario that fails.
    package static func csv(of coverage: Coverage) -> String {
        let setup = coverage.setup
        let design = [setup.profile.label.english, departures(of: setup), setup.model.rawValue]
        var lines = [
            ["section", "id", "meaning", "status", "scenario", "location", "note", "profile", "departures", "device"]
        ]
        for section in coverage.sections {
            for row in section.rows {
                let start = [section.title, row.criterion.id, row.meaning, row.statusText]
                let note = row.notesWithException.joined(separator: " ")
                let places = row.scenarios.isEmpty ? [["", ""]] : row.scenarios.map { [$0.name, $0.location] }
                lines += places.map { start + $0 + [note] + design }
            }
        }
        lines += TagTable(rows: coverage.tags).cells.map { $0 + design }
        lines += coverage.failing.map {
            ["Failing scenarios", "", "", "FAILING", $0.script.name, $0.script.location, ""] + design
        }
        return lines.csv
    }

    /// The stories that its exceptions link to are told at its end, so that the page can be sent alone.
    package static func html(of coverage: Coverage, stories: [Story]) -> String {
        let told = stories.filter { story in KnownException.all.contains { $0.story == story.name } }
        var body = heading(of: coverage).map { HTMLPage.tag("div", "", text: $0) }
        body.append(
            HTMLPage.tag(
                "p", coverage.isGreen ? "passed" : "failure", html: HTMLPage.tag("b", "", text: verdict(of: coverage))))
        body += totals(of: coverage).map { HTMLPage.tag("div", "", text: $0) }
        body.append(HTMLPage.tag("p", "quiet", text: legend))
        for section in coverage.sections {
            let header = ["Id", "Meaning", "Status", "Scenarios"].map { HTMLPage.tag("th", "", text: $0) }.joined()
            let rows = [HTMLPage.tag("tr", "", html: header)] + section.rows.map { html(of: $0, told: told) }
            body += [
                HTMLPage.tag("h2", "", text: section.title),
                HTMLPage.tag("table", "", html: rows.joined(separator: "\n")),
            ]
        }
        body += TagTable(rows: coverage.tags).html
        if !coverage.failing.isEmpty { body.append(HTMLPage.tag("h2", "", text: "Failing scenarios")) }
        body += coverage.failing.map { HTMLPage.tag("p", "failure", text: "\($0.script.name) (\($0.script.location))") }
        body += told.map(html(of:))
        return HTMLPage.text(
            title: "Biometric unlock: requirements against scenarios", body: body.joined(separator: "\n"),
            language: .english)
    }

    package static func summary(of coverage: Coverage) -> [String] { totals(of: coverage) + [verdict(of: coverage)] }

    private static func heading(of coverage: Coverage) -> [String] {
        let setup = coverage.setup
        return [
            "Profile: \(setup.profile.label.english), on \(setup.model.label.english)",
            "Departures from PD-107: " + departures(of: setup),
        ]
    }

    private static func departures(of setup: RunSetup) -> String {
        let changes = setup.settings.writtenDifferences(from: Profile.pd107.settings).map(\.english)
        return changes.isEmpty ? "none" : changes.joined(separator: ", ") + (setup.limits.remark?.english ?? "")
    }

    private static func totals(of coverage: Coverage) -> [String] {
        let others: [(status: CoverageRow.Status, word: String)] = [
            (.violated, "violated"), (.failing, "failing"), (.exercised, "only exercised"),
            (.notModeled, "not modeled"), (.notJudged, "not judged"),
        ]
        var lines = coverage.sections.map { section in
            func count(_ status: CoverageRow.Status) -> Int { section.rows.count { $0.status == status } }
            let rest = others.filter { count($0.status) > 0 }.map { ", and \(count($0.status)) \($0.word)" }
            let borrowed = section.rows.count(where: \.isMetOnlyInSignIn)
            let remark = borrowed == 0 ? "" : " (\(borrowed) only under signin)"
            return
                "\(count(.met)) of \(section.rows.count - count(.notModeled) - count(.notJudged)) \(section.unit)\(remark)"
                + rest.joined()
        }
        if !coverage.tags.isEmpty {
            lines.append("\(coverage.tags.count { $0.status == .passing }) of \(coverage.tags.count) ids from tags")
        }
        lines.append(
            "Counted: \(coverage.counted.counting("scenario")). Left out: \(coverage.failing.count) that fail, and \(coverage.silent) that assert nothing."
        )
        if coverage.ofOtherDesigns > 0 {
            lines.append(
                "Scenarios that choose other settings, and so meet none of the ids: \(coverage.ofOtherDesigns).")
        }
        return lines
    }

    private static func verdict(of coverage: Coverage) -> String {
        let design = coverage.setup.designName
        guard !coverage.isGreen else { return "Green for \(design), with the exceptions that the rows name." }
        let open = coverage.openRowCount.counting("open row")
        return "RED for \(design): \(open), and \(coverage.failing.count.counting("failing scenario"))."
    }

    private static func html(of row: CoverageRow, told: [Story]) -> String {
        var meaning = row.meaning.markupEscaped + row.notes.map { HTMLPage.tag("div", "quiet", text: $0) }.joined()
        if let exception = row.exception, let story = told.first(where: { $0.name == exception.story }) {
            let link = "<a href=\"#\(story.name.markupEscaped)\">\(story.title.english.markupEscaped)</a>"
            meaning += HTMLPage.tag("div", "note", html: "Exception: \(exception.text.markupEscaped) See \(link).")
        } else if let note = row.exceptionNote {
            meaning += HTMLPage.tag("div", "note", text: note)
        }
        let list = row.scenarios.map { HTMLPage.tag("div", "quiet", text: "\($0.name) (\($0.location))") }.joined()
        let count = HTMLPage.tag("summary", "", text: String(row.scenarios.count))
        let cells = [
            HTMLPage.tag("td", "", text: row.criterion.id), HTMLPage.tag("td", "", html: meaning),
            HTMLPage.tag("td", row.style, text: row.statusText),
            HTMLPage.tag("td", "", html: list.isEmpty ? "" : HTMLPage.tag("details", "", html: count + list)),
        ]
        return HTMLPage.tag("tr", "", html: cells.joined())
    }

    private static func html(of story: Story) -> String {
        let steps = story.beats.map { HTMLPage.tag("li", "", text: $0.writtenCaption.english) }
        return "<h2 id=\"\(story.name.markupEscaped)\">Exception: \(story.title.english.markupEscaped)</h2>"
            + HTMLPage.tag("p", "", text: story.introduction.english) + HTMLPage.tag("ol", "", html: steps.joined())
            + HTMLPage.tag("p", "quiet", text: "This is told under pd107. To watch it: unlocksim demo " + story.name)
    }
}

extension CoverageRow {
    fileprivate var isRed: Bool { status == .violated || status == .failing }

    fileprivate var style: String {
        switch status {
        case .met, .notModeled: ""
        case .exercised, .notJudged: "partial"
        case .failing, .violated, .notCovered: "missing"
        }
    }

    fileprivate var statusText: String {
        switch status {
        case .met where isMetOnlyInSignIn: "met in one profile"
        case .met: exception == nil ? "met" : "met, with an exception"
        case .exercised: "exercised"
        case .failing: "FAILING"
        case .violated: "VIOLATED"
        case .notCovered: "NOT COVERED"
        case .notModeled: "not modeled"
        case .notJudged: "not judged"
        }
    }

    fileprivate var meaning: String {
        criterion.meaning + (isMetOnlyInSignIn ? " (signin)" : "") + (criterion.omission.map { ": " + $0 } ?? "")
    }

    fileprivate var notes: [String] {
        var notes: [String] = []
        if let attempt { notes.append("Broken by: " + attempt.map(\.description).joined(separator: "; ") + ".") }
        if !otherViolators.isEmpty {
            notes.append("Broken under other settings: " + otherViolators.joined(separator: "; ") + ".")
        }
        return notes
    }

    fileprivate var notesWithException: [String] { notes + [exceptionNote].compactMap(\.self) }

    fileprivate var exceptionNote: String? { exception.map { "Exception: \($0.text) See: unlocksim demo \($0.story)" } }
}
