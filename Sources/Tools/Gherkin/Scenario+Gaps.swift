/// Outlines that Cucumber accepts, although they would check nothing or the wrong thing.
extension Document.Scenario {
    func addGaps(to errors: inout GherkinErrors) {
        if isHeadedAsOutline, examples.isEmpty {
            errors.add(
                line: line, "This outline has no rows. Put \"Examples:\" and a table below it, or call it a Scenario.")
        }
        for table in examples {
            guard let header = table.rows.first, table.rows.count > 1 else {
                errors.add(
                    line: table.rows.first?.line ?? table.line,
                    "The outline at line \(line) has no rows here. Its table needs a header that names the columns, and a row below that."
                )
                continue
            }
            addGaps(inColumns: header.cells, at: header.line, to: &errors)
        }
    }

    private func addGaps(inColumns columns: [String], at headerLine: Int, to errors: inout GherkinErrors) {
        var seen: Set<String> = []
        for column in columns where !column.isEmpty && !seen.insert(column).inserted {
            errors.add(
                line: headerLine,
                "Two columns are named \"\(column.prefix(60))\", and only one would be read. Rename one.")
        }
        for step in background {
            for name in step.placeholders where seen.contains(name) {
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

extension PickleStep {
    /// The names that stand between < and >.
    fileprivate var placeholders: [String] {
        text.split(separator: "<", omittingEmptySubsequences: false).dropFirst().compactMap { rest in
            guard let end = rest.firstIndex(of: ">"), end != rest.startIndex else { return nil }
            return String(rest[..<end])
        }
    }
}
