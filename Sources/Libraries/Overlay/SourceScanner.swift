/// Walks over Swift source, and stops at each word that is not in a comment or a string.
///
/// It works on bytes, so a file keeps whatever else it holds.
struct SourceScanner {
    private let source: [UInt8]
    private(set) var position: Int = 0

    init(_ source: [UInt8]) { self.source = source }

    /// An identifier or a keyword, with its `@` or `#`. Nil at the end.
    mutating func nextWord() -> (text: String, start: Int)? {
        while position < source.count {
            if skipComment() || skipString() { continue }
            let start = position
            if let word = word() { return (word, start) }
            position += 1
        }
        return nil
    }

    /// The one that starts here, if one does.
    mutating func word() -> String? {
        let start = position
        if !take("@") { take("#") }
        let nameStart = position
        skip(while: Self.isPartOfName)
        guard position > nameStart else {
            position = start
            return nil
        }
        return String(decoding: source[start..<position], as: UTF8.self)
    }

    @discardableResult
    mutating func take(_ text: String) -> Bool {
        guard source[position...].starts(with: text.utf8) else { return false }
        position += text.utf8.count
        return true
    }

    mutating func skipSpace() { skip { " \t\r\n".utf8.contains($0) } }

    /// It is just past an opening parenthesis.
    mutating func skipToClosingParenthesis() {
        var depth = 1
        while depth > 0, position < source.count {
            if take("(") {
                depth += 1
            } else if take(")") {
                depth -= 1
            } else if !skipString() {
                position += 1
            }
        }
    }

    private mutating func skip(while matches: (UInt8) -> Bool) {
        while position < source.count, matches(source[position]) { position += 1 }
    }

    private mutating func skipComment() -> Bool {
        if take("//") {
            skip { !"\r\n".utf8.contains($0) }
            return true
        }
        guard take("/*") else { return false }
        var depth = 1
        while depth > 0, position < source.count {
            if take("/*") {
                depth += 1
            } else if take("*/") {
                depth -= 1
            } else {
                position += 1
            }
        }
        return true
    }

    private mutating func skipString() -> Bool {
        let start = position
        skip { $0 == UInt8(ascii: "#") }
        let fence = String(repeating: "#", count: position - start)
        let isLong = take("\"\"\"")
        guard isLong || take("\"") else {
            position = start
            return false
        }
        let end = if isLong { "\"\"\"" + fence } else { "\"" + fence }
        while position < source.count, !take(end) {
            // A quote in a regular expression opens no string, and must not hide the lines after it.
            if !isLong, take("\n") { break }
            if take("\\" + fence), take("(") {
                skipToClosingParenthesis()
            } else {
                position = min(position + 1, source.count)
            }
        }
        return true
    }

    private static func isPartOfName(_ byte: UInt8) -> Bool {
        let character = Character(Unicode.Scalar(byte))
        return !character.isASCII || character.isLetter || character.isNumber || character == "_"
    }
}
