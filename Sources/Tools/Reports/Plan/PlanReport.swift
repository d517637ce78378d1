import Basics
import Planning
import Text

/// A manual test plan, as a page to tick and as a table for a test manager.
package struct PlanReport: Sendable {
    private let language: Language
    private let contentsName: ContentsName?

    package init(in language: Language, naming contentsName: ContentsName? = nil) {
        self.language = language
        self.contentsName = contentsName
    }

    package func summary(of plan: TestPlan) -> String {
        say(.summary(byHand: plan.cases.count, others: plan.notByHand.count))
    }

    package func markdown(of plan: TestPlan) -> String {
        var lines = ["# " + say(.title), "", say(.introduction), "", summary(of: plan), "", say(.blanks)]
        lines += Array(zip(1..., plan.cases)).map(onThreads: .max) { number, one in
            let heading = ["", "## \(number). " + one.title.markdownEscaped, "", source(of: one)]
            return (heading + body(of: one)).joined(separator: "\n")
        }
        if !plan.notByHand.isEmpty {
            lines += ["", "## " + say(.notByHand), ""] + tableHead([say(.columnCase), say(.why)])
            lines += plan.notByHand.map { one in
                tableRow([one.title.markdownEscaped + "<br>" + source(of: one), prose(one.obstacle ?? "")])
            }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    /// A row for each step. Xray joins those that share an id, and TestRail begins a case at each row with a title.
    package func csv(of plan: TestPlan) -> String {
        var names = UniqueNames()
        let heading: [PlanText] = [
            .columnID, .columnTitle, .columnType, .columnTags, .columnPrecondition, .columnAction, .columnExpected,
        ]
        var rows = [heading.map(say)]
        for (id, one) in zip(1..., plan.cases) {
            let title = names.claim(Self.shortened(one.title.nonEmpty ?? one.script.location))
            // A spreadsheet takes a cell that begins with @ for a formula.
            let tags = one.script.pickle.tags.map { $0.dropFirst() }.joined(separator: " ")
            // Xray's name for the type, whatever the language.
            var ofCase = [title, "Manual", tags, worded((one.preconditions + one.notes).joined(separator: " "))]
            for step in one.rows {
                rows.append([String(id)] + ofCase + [step.action, step.expected.joined(separator: " ")].map(worded))
                ofCase = ofCase.map { _ in "" }
            }
        }
        return rows.csv
    }

    /// Both refuse a title of more than about 250 characters, and a repeated one still needs room for its number.
    private static func shortened(_ title: String) -> String {
        let limit = 240
        guard title.utf16.count > limit else { return title }
        var start = title.prefix(limit)
        while start.utf16.count >= limit { start.removeLast() }
        return start + "…"
    }

    /// For beside the CSV, which has no place for them.
    package func omissions(from plan: TestPlan) -> [String] {
        plan.notByHand.map { "\($0.script.location): \($0.title): \($0.obstacle ?? "")".printable }
    }

    /// One case, whether or not all of it can be done by hand.
    func checklist(of one: ManualCase, remarks: [String]) -> String {
        var lines = ["# " + one.title.markdownEscaped, "", say(.introduction), "", say(.blanks)]
        let isSaidInPlace = (one.preconditions + one.rows.map(\.action)).contains { $0 == one.obstacle }
        let obstacle = isSaidInPlace ? [] : [one.obstacle].compactMap(\.self)
        lines += quoted(remarks + obstacle) + body(of: one)
        return lines.joined(separator: "\n") + "\n"
    }

    private func source(of one: ManualCase) -> String {
        // A plan goes to other people, who have other folders.
        let place = one.script.location.split(separator: "/").suffix(1).map(String.init)
        return (place + one.script.pickle.tags).joined(separator: " ").markdownEscaped
    }

    private func body(of one: ManualCase) -> [String] {
        var lines = ["", "**\(say(.columnPrecondition))**", ""] + one.preconditions.map { "- " + prose($0) }
        lines += [""] + tableHead(["", say(.columnAction), say(.columnExpected), say(.columnDone)])
        lines += zip(1..., one.rows).map { number, row in
            tableRow([
                "\(number)", prose(row.action), prose(row.expected.joined(separator: " ")), "☐",
            ])
        }
        return lines + quoted(one.notes)
    }

    private func quoted(_ notes: [String]) -> [String] { notes.flatMap { ["", "> " + prose($0)] } }

    private func tableHead(_ cells: [String]) -> [String] { [tableRow(cells), tableRow(cells.map { _ in "---" })] }

    private func tableRow(_ cells: [String]) -> String { "| " + cells.joined(separator: " | ") + " |" }

    private func prose(_ text: String) -> String { worded(text).markdownEscaped }

    /// Not for a title, which is the team's own text.
    private func worded(_ text: String) -> String { contentsName?.putting(in: text) ?? text }

    private func say(_ text: PlanText) -> String { Phrase.plan(text)[language] }
}
