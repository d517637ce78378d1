extension String {
    /// In double quotes, such that reading it back gives the same text.
    package var inQuotes: String {
        var quoted = String.UnicodeScalarView()
        for scalar in unicodeScalars {
            if scalar == "\\" || scalar.isDoubleQuote { quoted.append("\\") }
            quoted.append(scalar)
        }
        return "\"" + String(quoted) + "\""
    }

    /// From a quoted text, with its quotes.
    init(unquoting text: ArraySlice<Unicode.Scalar>) {
        var rest = text.dropFirst().dropLast()
        // French typography sets a space inside guillemets.
        if text.first == "«", rest.first?.properties.isWhitespace == true { rest.removeFirst() }
        if text.first == "«", rest.last?.properties.isWhitespace == true { rest.removeLast() }
        var output = String.UnicodeScalarView()
        while let scalar = rest.popFirst() {
            if scalar == "\\", let next = rest.first, next == "\\" || next.isQuote {
                output.append(rest.removeFirst())
            } else {
                output.append(scalar)
            }
        }
        self.init(output)
    }
}

extension Unicode.Scalar {
    /// Unicode's tables are slow to ask, and most sentences are ASCII.
    var isSpace: Bool { if isASCII { self == " " || (9...13).contains(value) } else { properties.isWhitespace } }
    var isQuote: Bool { isDoubleQuote || isSingleQuote }
    var isDoubleQuote: Bool { self == "\"" || (!isASCII && "“”„«»".unicodeScalars.contains(self)) }
    var isSingleQuote: Bool { self == "'" || (!isASCII && "‘’ʼ".unicodeScalars.contains(self)) }

    /// Whether it can close the quote that the other opens.
    func closes(_ opening: Unicode.Scalar) -> Bool { isQuote && isDoubleQuote == opening.isDoubleQuote }
}

extension Character {
    /// Of any kind that a sentence may have.
    package var isQuote: Bool { unicodeScalars.count == 1 && unicodeScalars.allSatisfy(\.isQuote) }
}
