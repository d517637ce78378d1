import Basics
import Wire

/// Users' text stays text, in every format.
extension String {
    /// For HTML and XML, in content and in attributes.
    package var markupEscaped: String {
        printable.unicodeScalars.reduce(into: "") { output, scalar in
            if "&<>\"'".unicodeScalars.contains(scalar) {
                output += "&#\(scalar.value);"
            } else {
                output.unicodeScalars.append(scalar)
            }
        }
    }

    var markdownEscaped: String {
        printable.unicodeScalars.reduce(into: "") { output, scalar in
            if "\\`*_[]<>|#&~!$".unicodeScalars.contains(scalar) { output += "\\" }
            output.unicodeScalars.append(scalar)
        }
    }

    /// A leading apostrophe keeps a spreadsheet from reading the cell as a formula.
    var csvEscaped: String {
        let text = printable
        let guarded = text.unicodeScalars.first.map("=+-@".unicodeScalars.contains) == true ? "'" + text : text
        guard guarded.unicodeScalars.contains(where: "\",;".unicodeScalars.contains) else { return guarded }
        return "\"" + guarded.unicodeScalars.map { $0 == "\"" ? "\"\"" : String($0) }.joined() + "\""
    }
}

extension JSON {
    /// JSON itself escapes only the first 32 control characters. A terminal obeys others too.
    package var printableText: String {
        serialized.text.unicodeScalars.reduce(into: "") { output, scalar in
            if scalar.value < 127 || !scalar.drivesTerminals {
                output.unicodeScalars.append(scalar)
            } else {
                output += "\\u" + Bytes(Bytes(bigEndian: Int(scalar.value)).suffix(2)).hex
            }
        }
    }
}
