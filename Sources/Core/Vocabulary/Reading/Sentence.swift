/// A step's text as words and quoted strings, with case, spacing, quote style and British spelling evened out.
package struct Sentence: Sendable {
    package enum Token: Sendable, Equatable {
        case word(String)
        case quoted(String)
    }

    private static let spellings: [String: String] = [
        "cancelled": "canceled", "enrols": "enrolls", "enrolment": "enrollment", "enrolments": "enrollments",
    ]

    package private(set) var tokens: [Token] = []

    package init(_ text: String) {
        var rest = Array(text.unicodeScalars)[...]
        while rest.last?.properties.isWhitespace == true { rest.removeLast() }
        if rest.last == "." { rest.removeLast() }
        while let first = rest.first {
            if first.properties.isWhitespace {
                rest.removeFirst()
            } else if let end = Self.closingQuote(in: tokens.last == .word("types") ? Self.beforeField(rest) : rest) {
                tokens.append(.quoted(Self.unescape(rest[(rest.startIndex + 1)..<end], trimming: first == "«")))
                rest = rest[(end + 1)...]
            } else {
                let word = rest.prefix { !$0.properties.isWhitespace }
                rest = rest.dropFirst(word.count)
                append(
                    word: String(String.UnicodeScalarView(word.map { Self.isSingleQuote($0) ? "'" : $0 })).lowercased())
            }
        }
    }

    /// `text` in double quotes, such that reading it back gives `text`.
    package static func quote(_ text: String) -> String {
        var quoted = String.UnicodeScalarView()
        for scalar in text.unicodeScalars {
            if scalar == "\\" || isDoubleQuote(scalar) { quoted.append("\\") }
            quoted.append(scalar)
        }
        return "\"" + String(quoted) + "\""
    }

    /// Whoever holds the phone: "the stranger" may stand for "the user".
    var asTheUser: Sentence? {
        guard tokens.starts(with: [.word("the"), .word("stranger")]) else { return nil }
        var sentence = self
        sentence.tokens[1] = .word("user")
        return sentence
    }

    private mutating func append(word: String) {
        if word.hasSuffix("'s"), word.utf8.count > 2 {
            tokens += [.word(String(word.dropLast(2))), .word("'s")]
        } else {
            tokens.append(.word(Self.spellings[word] ?? word))
        }
    }

    /// In `types "…" into "…"`, the one sentence with two strings, the first ends before the last such "into".
    private static func beforeField(_ text: ArraySlice<Unicode.Scalar>) -> ArraySlice<Unicode.Scalar> {
        let end = text.indices.dropFirst(2).last { index in
            guard isQuote(text[index - 1]), text[index].properties.isWhitespace else { return false }
            let rest = text[index...].drop(while: \.properties.isWhitespace)
            let word = String(String.UnicodeScalarView(rest.prefix(4))).lowercased()
            return word == "into" && rest.dropFirst(4).first { !$0.properties.isWhitespace }.map(isQuote) == true
        }
        return text[..<(end ?? text.endIndex)]
    }

    /// A string runs to the last closing quote, and may hold quotes of its own.
    private static func closingQuote(in text: ArraySlice<Unicode.Scalar>) -> Int? {
        guard let first = text.first, isQuote(first) else { return nil }
        let closes = isDoubleQuote(first) ? isDoubleQuote : isSingleQuote
        return text.indices.dropFirst().last { index in
            closes(text[index]) && (index + 1 == text.endIndex || text[index + 1].properties.isWhitespace)
        }
    }

    static func unescape(_ text: ArraySlice<Unicode.Scalar>, trimming: Bool) -> String {
        var rest = text
        // French typography sets a space inside guillemets.
        if trimming, rest.first?.properties.isWhitespace == true { rest.removeFirst() }
        if trimming, rest.last?.properties.isWhitespace == true { rest.removeLast() }
        var output = String.UnicodeScalarView()
        while let scalar = rest.popFirst() {
            if scalar == "\\", let next = rest.first, next == "\\" || isQuote(next) {
                output.append(rest.removeFirst())
            } else {
                output.append(scalar)
            }
        }
        return String(output)
    }

    static func isQuote(_ scalar: Unicode.Scalar) -> Bool { isDoubleQuote(scalar) || isSingleQuote(scalar) }

    static func isDoubleQuote(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "\"" || (!scalar.isASCII && "“”„«»".unicodeScalars.contains(scalar))
    }

    static func isSingleQuote(_ scalar: Unicode.Scalar) -> Bool {
        scalar == "'" || (!scalar.isASCII && "‘’ʼ".unicodeScalars.contains(scalar))
    }
}

extension Character {
    /// Of any kind that a sentence may have.
    package var isQuote: Bool { unicodeScalars.count == 1 && unicodeScalars.allSatisfy(Sentence.isQuote) }
}
