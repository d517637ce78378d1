/// A Cucumber Expression: `(s)` is optional, `a/b` is a choice of one word, and `{name}` is a parameter.
package struct Pattern: Sendable {
    private enum Part {
        case literal([String])
        case string, oneWord, words
    }

    package let text: String
    /// How many words and strings a sentence of this shape can have.
    let lengths: ClosedRange<Int>
    private let parts: [Part]

    package init(_ text: String) {
        self.text = text
        parts = Sentence(text).tokens.map { token in
            guard case .word(let word) = token else { return .string }
            if word == "{string}" { return .string }
            if word.hasPrefix("{") { return ["{int}", "{word}"].contains(word) ? .oneWord : .words }
            return .literal(
                word.split(separator: "/").flatMap { choice in
                    choice.hasSuffix("(s)") ? [String(choice.dropLast(3)), choice.dropLast(3) + "s"] : [String(choice)]
                })
        }
        let isOpen = parts.contains { if case .words = $0 { true } else { false } }
        lengths = parts.count...(isOpen ? .max : parts.count)
    }

    /// The parameters' texts, if the sentence has this shape.
    func match(_ sentence: Sentence) -> [String]? { Self.match(parts[...], sentence.tokens[...]) }

    private static func match(_ parts: ArraySlice<Part>, _ tokens: ArraySlice<Sentence.Token>) -> [String]? {
        guard let part = parts.first, let token = tokens.first else {
            return parts.isEmpty && tokens.isEmpty ? [] : nil
        }
        switch (part, token) {
        case (.literal(let choices), .word(let word)):
            return choices.contains(word) ? match(parts.dropFirst(), tokens.dropFirst()) : nil
        case (.string, .quoted(let text)), (.oneWord, .word(let text)):
            return match(parts.dropFirst(), tokens.dropFirst()).map { [text] + $0 }
        case (.words, .word):
            var words: [String] = []
            for token in tokens.prefix(24) {
                guard case .word(let word) = token else { break }
                words.append(word)
                if let rest = match(parts.dropFirst(), tokens.dropFirst(words.count)) {
                    return [words.joined(separator: " ")] + rest
                }
            }
            return nil
        default:
            return nil
        }
    }
}
