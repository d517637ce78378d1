import Scenarios
import Sentences

/// A team's requirements, as a spreadsheet saves or pastes them: on each line an id, and then its title.
package struct RequirementList: Sendable {
    package struct Entry: Sendable, Equatable {
        package let id: String
        package let title: String
    }

    private static let limit: Int = 10_000

    package private(set) var entries: [Entry] = []

    package init(_ text: String, file: String) throws(ScriptErrors) {
        var problems = ScriptErrors()
        var firstLines: [String: Int] = [:]
        var sheet = Sheet(text)
        let columns = Self.skipHeadings(of: &sheet)
        var rowCount = 0
        while let row = sheet.nextRow() {
            if row.cells.allSatisfy(\.isEmpty), !row.hasOpenQuote { continue }
            rowCount += 1
            guard rowCount <= Self.limit else {
                throw ScriptErrors(RequirementsText.tooMany(limit: Self.limit).at("\(file):\(row.line)"))
            }
            do throws(InputError) {
                guard !row.hasOpenQuote else { throw InputError(RequirementsText.openQuote) }

                let entry = try Self.entry(in: row.cells, under: columns)
                if let first = firstLines[entry.id.lowercased()] {
                    throw InputError(RequirementsText.twice(id: entry.id, line: first))
                }
                firstLines[entry.id.lowercased()] = row.line
                entries.append(entry)
            } catch {
                problems.add(error.phrase.at("\(file):\(row.line)"))
            }
        }
        if let word = loneFirstWord {
            problems.add(RequirementsText.mayBeHeading(word: word).at("\(file):\(firstLines[word.lowercased()] ?? 1)"))
        }
        guard problems.isEmpty else { throw problems }
        guard !entries.isEmpty else { throw ScriptErrors(RequirementsText.empty.at(file)) }
    }

    /// Above rows that have titles, a word with none could be a requirement or a heading.
    private var loneFirstWord: String? {
        guard entries.count > 1, entries[0].title.isEmpty, !entries[1].title.isEmpty else { return nil }
        return if Self.isNumberedID(entries[0].id) { nil } else { entries[0].id }
    }

    /// Whatever stands above the headings is the sheet's title. They are looked for only up to the first numbered id.
    private static func skipHeadings(of sheet: inout Sheet) -> ListColumns {
        var ahead = sheet
        var isAtTop = true
        while case let atRow = ahead, let row = ahead.nextRow(), !isNumberedID(row.cells[0]) {
            if row.separator == nil, let table = typedTable(at: atRow) {
                sheet = table.rows
                return table.columns
            }
            if let columns = ListColumns(headings: row.cells) {
                sheet = ahead
                sheet.fixedSeparator = row.separator
                return columns
            }
            guard isAtTop else { continue }
            isAtTop = isCaption(row.cells)
            if isAtTop || ListColumns.headsOnlyIDs(row.cells) { sheet = ahead }
        }
        return ListColumns()
    }

    /// A typed table has a space after each comma. One of only an id and then a title is read as typed lines.
    private static func typedTable(at sheet: Sheet) -> (columns: ListColumns, rows: Sheet)? {
        for separator: Character in [",", ";"] {
            var rows = sheet
            rows.fixedSeparator = separator
            guard let row = rows.nextRow(), row.separator == separator else { continue }
            let headings = row.cells
            guard var columns = ListColumns(headings: headings) else { continue }
            let opensWithSentence = headings[0].split(separator: " ").count > 2
            let isIDAndTitle = headings.count == 2 && columns.id(in: headings) == headings[0]
            if opensWithSentence || isIDAndTitle { continue }
            columns.mostCells = headings.count
            return (columns, rows)
        }
        return nil
    }

    private static func isNumberedID(_ cell: String) -> Bool { cell.contains(where: \.isNumber) && !cell.contains(" ") }

    /// An empty row, a spreadsheet's `sep=` line, or a few words alone in a row.
    private static func isCaption(_ cells: [String]) -> Bool {
        let first = cells[0]
        let isWords = first.contains(" ") && !first.contains(where: \.isNumber)
        return cells.dropFirst().allSatisfy(\.isEmpty) && (first.isEmpty || first == "sep=" || isWords)
    }

    private static func entry(in cells: [String], under columns: ListColumns) throws(InputError) -> Entry {
        let id = String(columns.id(in: cells).trimmingPrefix("@"))
        let title = columns.title(in: cells)
        guard id.contains(where: { $0.isLetter || $0.isNumber }) else {
            throw InputError(RequirementsText.noID(title: String(title.prefix(40))))
        }
        guard !id.contains(" ") else { throw InputError(RequirementsText.spaceInID(id: String(id.prefix(40)))) }
        guard cells.dropFirst(columns.mostCells).allSatisfy(\.isEmpty) else {
            throw InputError(RequirementsText.moreCellsThanHeadings)
        }
        return Entry(id: id, title: title)
    }
}
