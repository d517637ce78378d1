import Text

/// The words of a sentence of the vocabulary. Its English is read to the letter, since a quoted text may hold anything.
extension Word {
    private static let britishSpellings: [String: String] = [
        "cancelled": "canceled", "enrols": "enrolls", "enrolment": "enrollment", "enrolments": "enrollments",
    ]

    static func all(in sentence: String, ofVocabularyIn language: Language) -> [Word] {
        guard language == .english else { return all(in: sentence) }
        var rest = Array(sentence.unicodeScalars)[...]
        while rest.last?.isSpace == true { rest.removeLast() }
        if rest.last == "." { rest.removeLast() }
        var words: [Word] = []
        while let first = rest.first {
            if first.isSpace {
                rest.removeFirst()
            } else if let end = lastClosingQuote(in: rest, after: words.last) {
                words.append(Word(String(unquoting: rest[...end]), isQuoted: true))
                rest = rest[(end + 1)...]
            } else {
                let scalars = rest.prefix { !$0.isSpace }
                rest = rest.dropFirst(scalars.count)
                words += english(String(String.UnicodeScalarView(scalars.map { $0.isSingleQuote ? "'" : $0 })))
            }
        }
        return words
    }

    private static func english(_ text: String) -> [Word] {
        let key = text.lowercased()
        guard key.hasSuffix("'s"), key.utf8.count > 2 else { return [Word(text, key: britishSpellings[key] ?? key)] }
        return [Word(String(text.dropLast(2)), key: String(key.dropLast(2))), Word("'s", key: "'s")]
    }

    /// A string runs to the last closing quote, and may hold quotes of its own.
    private static func lastClosingQuote(in rest: ArraySlice<Unicode.Scalar>, after word: Word?) -> Int? {
        guard let first = rest.first, first.isQuote else { return nil }
        let isTyped = word?.key == "types" && word?.isQuoted == false
        let text = if isTyped { beforeField(rest) } else { rest }
        return text.indices.dropFirst().last { index in
            text[index].closes(first) && (index + 1 == text.endIndex || text[index + 1].isSpace)
        }
    }

    /// In `types "…" into "…"`, the one sentence with two strings, the first ends before the last such "into".
    private static func beforeField(_ text: ArraySlice<Unicode.Scalar>) -> ArraySlice<Unicode.Scalar> {
        let end = text.indices.dropFirst(2).last { index in
            guard text[index - 1].isQuote, text[index].isSpace else { return false }
            let rest = text[index...].drop(while: \.isSpace)
            let word = String(String.UnicodeScalarView(rest.prefix(4))).lowercased()
            return word == "into" && rest.dropFirst(4).first { !$0.isSpace }?.isQuote == true
        }
        return text[..<(end ?? text.endIndex)]
    }
}
