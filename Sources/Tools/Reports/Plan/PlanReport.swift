import Scenarios
import Text

/// A manual test plan, as a page to tick and as a table for a test manager.
package struct PlanReport {
    private let language: Language

    package init(in language: Language) { self.language = language }

    package func summary(of plan: TestPlan) -> String {
        say(.summary(byHand: plan.cases.count, others: plan.notByHand.count))
    }

    package func markdown(of plan: TestPlan) -> String {
        var lines = ["# " + say(.title), "", say(.introduction), "", summary(of: plan), "", say(.blanks)]
        for (number, one) in zip(1..., plan.cases) {
            lines += ["", "## \(number). " + one.title.markdownEscaped, "", source(of: one)] + body(of: one)
        }
        if !plan.notByHand.isEmpty {
            lines += ["", "## " + say(.notByHand), ""] + tableHead([say(.columnCase), say(.why)])
            lines += plan.notByHand.map { one in
                tableRow([one.title.markdownEscaped + "<br>" + source(of: one), (one.obstacle ?? "").markdownEscaped])
            }
        }
        return lines.joined(separator: "\n") + "\n"
    }

    /// Every row stands alone, and the first column tells the cases apart.
    package func csv(of plan: TestPlan) -> String {
        var names = UniqueNames()
        let heading = [.columnCase, .columnTags, .columnPrecondition, .columnAction, .columnExpected].map(say)
        let rows = plan.cases.flatMap { one in
            let name = names.claim(one.title.isEmpty ? one.script.location : one.title)
            // A spreadsheet takes a cell that begins with @ for a formula.
            let tags = one.script.pickle.tags.map { $0.dropFirst() }.joined(separator: " ")
            let precondition = (one.preconditions + one.notes).joined(separator: " ")
            return one.rows.map { [name, tags, precondition, $0.action, $0.expected.joined(separator: " ")] }
        }
        return ([heading] + rows).csv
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
        var lines = ["", "**\(say(.columnPrecondition))**", ""] + one.preconditions.map { "- " + $0.markdownEscaped }
        lines += [""] + tableHead(["", say(.columnAction), say(.columnExpected), say(.columnDone)])
        lines += zip(1..., one.rows).map { number, row in
            tableRow([
                "\(number)", row.action.markdownEscaped, row.expected.joined(separator: " ").markdownEscaped, "☐",
            ])
        }
        return lines + quoted(one.notes)
    }

    private func quoted(_ notes: [String]) -> [String] { notes.flatMap { ["", "> " + $0.markdownEscaped] } }

    private func tableHead(_ cells: [String]) -> [String] { [tableRow(cells), tableRow(cells.map { _ in "---" })] }

    private func tableRow(_ cells: [String]) -> String { "| " + cells.joined(separator: " | ") + " |" }

    private func say(_ text: PlanText) -> String { Phrase.plan(text)[language] }
}
