import Stories
import Text

/// A comparison as a Markdown table.
package enum ComparisonReport {
    package static func markdown(of comparison: Comparison, title: String, in language: Language) -> String {
        func row(_ first: String, _ cells: [[String]]) -> String {
            "| " + ([first] + cells.map { $0.map(\.markdownEscaped).joined(separator: "; ") }).joined(separator: " | ")
                + " |"
        }
        let columns = comparison.columns
        let header = [
            row(Phrase.comparison(.step)[language], columns.map { [$0.label[language]] }),
            row("---", columns.map { _ in ["---"] }),
        ]
        let steps = comparison.steps.enumerated().map { index, step in
            let label = "\(index + 1). " + step.label[language].markdownEscaped
            return row(
                comparison.differs(at: index) ? "**\\* \(label)**" : label,
                columns.map { comparison.cell($0.outcomes[index], in: language) })
        }
        func titled(_ rows: [Comparison.Row]) -> [String] {
            rows.map { row("**\($0.title.markdownEscaped)**", $0.cells) }
        }
        let table = header + titled(comparison.lead(in: language)) + steps + titled(comparison.summary(in: language))
        let legend = comparison.legend(in: language).map { "- " + $0.markdownEscaped }
        let parts = [
            ["# " + title.markdownEscaped], comparison.verdict.map { "- **\($0.text[language].markdownEscaped)**" },
            table,
            legend,
        ]
        return parts.filter { !$0.isEmpty }.map { $0.joined(separator: "\n") + "\n" }.joined(separator: "\n")
    }
}
