/// Outlines that Cucumber accepts, although they would check nothing or the wrong thing.
extension Document.Scenario {
    /// Those of one of its tables, or of its having none, after its own refusals.
    func refusals(with table: Document.Examples?) -> GherkinErrors {
        var errors = refusals
        guard let table else {
            if isHeadedAsOutline {
                errors.add(
                    line: line,
                    "This outline has no rows. Put \"Examples:\" and a table below it, or call it a Scenario.")
            }
            return errors
        }
        if let header = table.rows.first, table.rows.count > 1 {
            addGaps(inColumns: header.cells, at: header.line, to: &errors)
        } else {
            errors.add(
                line: table.rows.first?.line ?? table.line,
                "The outline at line \(line) has no rows here. Its table needs a header that names the columns, and a row below that."
            )
        }
        return errors
    }

    func doubts(with table: Document.Examples?) -> GherkinErrors {
        var all = doubts
        if let table, !steps.isEmpty, steps.allSatisfy(\.placeholders.isEmpty) {
            all.add(
                line: table.line, "No step uses this table, so every row runs the same. Put a <column> into a step.")
        }
        return all
    }

    private func addGaps(inColumns columns: [String], at headerLine: Int, to errors: inout GherkinErrors) {
        var seen: Set<String> = []
        for column in columns where !column.isEmpty && !seen.insert(column).inserted {
            errors.add(
                line: headerLine,
                "Two columns are named \"\(column.prefix(60))\", and only one would be read. Rename one.")
        }
        for step in background {
            for name in step.placeholders {
                errors.add(
                    line: step.line,
                    "<\(name.prefix(60))> is never filled in a Background. Move this step into the outline.")
            }
        }
        for step in steps {
            // Filling goes by bytes, and Swift would call composed and decomposed names equal.
            for name in step.placeholders where !columns.contains(where: { $0.utf8.elementsEqual(name.utf8) }) {
                errors.add(
                    line: step.line,
                    "<\(name.prefix(60))> has no column in the table at line \(headerLine). Spell it as one of these, or add it: \(columns.joined(separator: ", ").prefix(200))"
                )
            }
        }
    }
}
