/// Reads the rows of a list. Cells are parted by tabs, commas or semicolons, and a row that was typed is an id and the rest.
struct Sheet {
    struct Row {
        let line: Int
        var cells: [String] = []
        var hasOpenQuote: Bool = false
        /// Nil for a typed line.
        var separator: Character?
    }

    /// Once the headings have shown it. Until then each line is judged alone.
    var fixedSeparator: Character?
    /// A spreadsheet puts no space after a separator, and no id has more than two words.
    private let firstCell: Regex<(Substring, Substring)> = /\s*(?:"[^"]*"|[^\s,;]*(?: [^\s,;]+)?)\s*?([\t,;])(?! )/
    private var rest: Substring
    private var line: Int = 1

    init(_ text: String) { rest = text.trimmingPrefix("\u{FEFF}") }

    mutating func nextRow() -> Row? {
        guard !rest.isEmpty else { return nil }
        let start = rest
        var row = Row(line: line)
        let firstLine = rest.prefix { !$0.isNewline }
        row.separator = separator(of: firstLine)
        if let separator = row.separator {
            row.cells = [cell(endingAt: separator, in: &row)]
            while rest.first == separator {
                rest.removeFirst()
                row.cells.append(cell(endingAt: separator, in: &row))
            }
            let text = start[..<rest.startIndex]
            if line > row.line, Self.hidesRows(row, in: text, partedBy: separator) { row.hasOpenQuote = true }
        } else {
            row.cells = Self.cells(typed: firstLine)
            rest = rest[firstLine.endIndex...]
        }
        rest = rest.dropFirst()
        line += 1
        return row
    }

    /// Nil for a typed line, in which a comma belongs to the title.
    private func separator(of line: Substring) -> Character? {
        if let fixedSeparator, line.contains(fixedSeparator) { return fixedSeparator }
        // The pattern's time would grow with the square of the spaces at the start.
        let start = line.drop { $0.isWhitespace && $0 != "\t" }
        if let separator = start.prefixMatch(of: firstCell)?.output.1.first { return separator }
        if line.drop(while: \.isWhitespace).contains("\t") || line.first == "\t" { return "\t" }
        return nil
    }

    private static func cells(typed line: Substring) -> [String] {
        let text = String(line).tidied
        guard !text.hasPrefix("# ") else { return [""] }
        let id = text.prefix { $0 != " " }
        let title = text.dropFirst(id.count).drop(while: " :,;|-–—".contains)
        return [String(id.reversed().drop(while: ":,;\"".contains).reversed().drop { $0 == "\"" }), String(title)]
    }

    private mutating func cell(endingAt separator: Character, in row: inout Row) -> String {
        var text = ""
        rest = rest.drop { $0 == " " }
        let firstLine = line
        if rest.first == "\"" { text = quotedText(in: &row) }
        let plain = rest.prefix { $0 != separator && !$0.isNewline }
        // The quote that ended it was a stray one in a later row.
        if line > firstLine, !plain.allSatisfy(\.isWhitespace) { row.hasOpenQuote = true }
        rest = rest[plain.endIndex...]
        return (text + plain).tidied
    }

    /// Two stray quotes, as in `"Three` and `6"`, would hide the requirements between them in a title.
    /// Several of the row's lines then have an id like its own, in the same column.
    private static func hidesRows(_ row: Row, in text: Substring, partedBy separator: Character) -> Bool {
        let lines = text.split(whereSeparator: \.isNewline).filter { $0.contains(separator) }
        var linesByShape: [IDShape: Int] = [:]
        for line in lines {
            let cells = line.split(separator: separator, omittingEmptySubsequences: false).map { String($0).tidied }
            for shape in IDShape.all(in: cells) { linesByShape[shape, default: 0] += 1 }
        }
        return IDShape.all(in: row.cells).contains { linesByShape[$0, default: 0] > 1 }
    }

    /// It may hold separators and line breaks. Two quotes stand for one.
    private mutating func quotedText(in row: inout Row) -> String {
        var text = ""
        rest.removeFirst()
        while let next = rest.popFirst() {
            if next.isNewline { line += 1 }
            if next == "\"" {
                guard rest.first == "\"" else { return text }
                rest.removeFirst()
            }
            text.append(next)
        }
        row.hasOpenQuote = true
        return text
    }
}

/// What the numbered ids of one list have in common.
private struct IDShape: Hashable {
    let column: Int
    /// As "PAY-" is of PAY-1.
    let stem: Substring

    static func all(in cells: [String]) -> [IDShape] {
        cells.enumerated().compactMap { column, cell in
            guard cell.last?.isNumber == true, !cell.contains(" ") else { return nil }
            let stem = cell.prefix { !$0.isNumber }
            // In a later column, a bare number is more likely a date or a count.
            guard column == 0 || !stem.isEmpty else { return nil }
            return IDShape(column: column, stem: stem)
        }
    }
}
