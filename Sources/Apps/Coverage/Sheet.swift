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
        var row = Row(line: line)
        let firstLine = rest.prefix { !$0.isNewline }
        row.separator = separator(of: firstLine)
        if let separator = row.separator {
            row.cells = [cell(endingAt: separator, in: &row)]
            while rest.first == separator {
                rest.removeFirst()
                row.cells.append(cell(endingAt: separator, in: &row))
            }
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
        if line > firstLine, Self.holdsRow(text, like: row, partedBy: separator) { row.hasOpenQuote = true }
        rest = rest[plain.endIndex...]
        return (text + plain).tidied
    }

    /// Two stray quotes, as in `"Three` and `6"`, would hide the requirements between them in a title.
    private static func holdsRow(_ text: String, like row: Row, partedBy separator: Character) -> Bool {
        guard let id = row.cells.first, let digit = id.firstIndex(where: \.isNumber) else { return false }
        return text.split(whereSeparator: \.isNewline).dropFirst().contains { line in
            guard line.hasPrefix(id[..<digit]), let end = line.firstIndex(of: separator) else { return false }
            return line[..<end].last?.isNumber == true && !line[..<end].contains(" ")
        }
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
