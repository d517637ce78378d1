/// Reads one line of a table.
enum TableRow {
    /// Only what lies between two pipes is a cell. `\|`, `\\` and `\n` are escapes.
    static func cells(in line: Substring) -> [String] {
        var cells: [String] = []
        var cell = String.UnicodeScalarView()
        var isEscaped = false
        for scalar in line.unicodeScalars.dropFirst() {
            if scalar == "|", !isEscaped {
                cells.append(unescape(String(cell)[...].trimmed))
                cell = String.UnicodeScalarView()
            } else {
                cell.append(scalar)
            }
            isEscaped = scalar == "\\" && !isEscaped
        }
        return cells
    }

    private static func unescape(_ text: Substring) -> String {
        var rest = text.unicodeScalars[...]
        var output = String.UnicodeScalarView()
        while let scalar = rest.popFirst() {
            guard scalar == "\\", let next = rest.first, next == "n" || next == "|" || next == "\\" else {
                output.append(scalar)
                continue
            }
            rest.removeFirst()
            output.append(next == "n" ? "\n" : next)
        }
        return String(output)
    }
}
