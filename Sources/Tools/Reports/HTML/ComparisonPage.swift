import Stories
import Text

/// A comparison as a page: the verdict, and then the table, whose headings stay in view.
package struct ComparisonPage {
    private let comparison: Comparison
    private let language: Language

    package static func text(of comparison: Comparison, title: String, in language: Language) -> String {
        let page = ComparisonPage(comparison: comparison, language: language)
        return HTMLPage.text(title: title, body: page.body.joined(separator: "\n"), language: language)
    }

    private var body: [String] {
        let verdict = comparison.verdict.map {
            HTMLPage.tag("p", $0.isBad ? "failure" : "verdict", text: $0.text[language])
        }
        let legend = comparison.legend(in: language).map { HTMLPage.tag("p", "quiet", text: $0) }
        return [
            HTMLPage.tag("div", "lead", html: verdict.joined()),
            "<div class=\"compared\" tabindex=\"0\">\(table)</div>",
        ] + legend
    }

    private var table: String {
        let titles = [Phrase.comparison(.step)] + comparison.columns.map(\.label)
        let head = titles.map { "<th scope=\"col\">\($0[language].markupEscaped)</th>" }.joined()
        let steps = comparison.steps.enumerated().map { index, step in
            let differs = comparison.differs(at: index)
            let title = "* ".only(if: differs) + "\(index + 1). " + step.label[language]
            let cells = comparison.columns.map { column in
                let outcome = column.outcomes[index]
                let isBad = !outcome.broken.isEmpty || !outcome.violated.isEmpty
                return cell(comparison.cell(outcome, in: language), style: "missing".only(if: isBad))
            }
            return row(title, cells: cells, style: "differs".only(if: differs))
        }
        let rows = totals(comparison.lead(in: language)) + steps + totals(comparison.summary(in: language))
        return "<table><thead><tr>\(head)</tr></thead><tbody>\n\(rows.joined(separator: "\n"))</tbody></table>"
    }

    private func totals(_ rows: [Comparison.Row]) -> [String] {
        rows.map { row($0.title, cells: $0.cells.map { cell($0, style: "") }, style: "total") }
    }

    private func row(_ title: String, cells: [String], style: String) -> String {
        HTMLPage.tag("tr", style, html: "<th scope=\"row\">\(title.markupEscaped)</th>" + cells.joined())
    }

    private func cell(_ lines: [String], style: String) -> String {
        HTMLPage.tag("td", style, html: lines.map(\.markupEscaped).joined(separator: "<br>"))
    }
}
