/// Outlines that Cucumber accepts, although they would check nothing or the wrong thing.
extension Document.Scenario {
    /// Those of one of its tables, or of its having none, after its own refusals.
    func refusals(with table: Document.Examples?) -> GherkinErrors {
        var errors = refusals
        guard let table else {
            if isHeadedAsOutline {
                errors.add(
                    line: line,
                    GherkinText.outlineWithoutTable)
            }
            return errors
        }
        if let header = table.rows.first, table.rows.count > 1 {
            addGaps(inColumns: header.cells, at: header.line, to: &errors)
        } else {
            errors.add(
                line: table.rows.first?.line ?? table.line,
                GherkinText.tableWithoutRows(line: line)
            )
        }
        return errors
    }

    func doubts(with table: Document.Examples?) -> GherkinErrors {
        var all = doubts
        if let table, !steps.isEmpty, steps.allSatisfy(\.placeholders.isEmpty) {
            all.add(line: table.line, GherkinText.unusedTable)
        }
        return all
    }

    private func addGaps(inColumns columns: [String], at headerLine: Int, to errors: inout GherkinErrors) {
        var seen: Set<String> = []
        for column in columns where !column.isEmpty && !seen.insert(column).inserted {
            errors.add(
                line: headerLine,
                GherkinText.repeatedColumn(name: String(column.prefix(60))))
        }
        for step in background {
            for name in step.placeholders {
                errors.add(
                    line: step.line,
                    GherkinText.placeholderInBackground(name: String(name.prefix(60))))
            }
        }
        for step in steps {
            // Filling goes by bytes, and Swift would call composed and decomposed names equal.
            for name in step.placeholders where !columns.contains(where: { $0.utf8.elementsEqual(name.utf8) }) {
                errors.add(
                    line: step.line,
                    GherkinText.missingColumn(
                        name: String(name.prefix(60)), line: headerLine,
                        columns: String(columns.joined(separator: ", ").prefix(200)))
                )
            }
        }
    }
}
