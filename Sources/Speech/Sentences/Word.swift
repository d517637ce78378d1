import Foundation

/// One word of a sentence, or one quoted text, in any language. An apostrophe parts words, as in "l'app" and "isn't".
package struct Word: Sendable, Equatable {
    /// As it was written, without its quotes.
    package let text: String
    /// Without case and accents.
    package let key: String
    package let isQuoted: Bool

    package init(_ text: String, isQuoted: Bool = false) {
        self.text = text
        self.isQuoted = isQuoted
        let isPlain = text.utf8.allSatisfy { $0 < 128 }
        key = (isPlain ? text : text.folding(options: .diacriticInsensitive, locale: nil)).lowercased()
    }

    init(_ text: String, key: String) {
        self.text = text
        self.key = key
        isQuoted = false
    }

    /// Commas, colons and a final period are left out.
    package static func all(in sentence: String) -> [Word] {
        var rest = Array(sentence.unicodeScalars)[...]
        while let last = rest.last, last == "." || last.isSpace { rest.removeLast() }
        var words: [Word] = []
        while let first = rest.first {
            if first.isSpace || isPunctuation(first) {
                rest.removeFirst()
            } else if let end = closingQuote(in: rest) {
                words.append(Word(String(unquoting: rest[...end]), isQuoted: true))
                rest = rest[(end + 1)...]
            } else {
                var scalars = rest.prefix(1) + rest.dropFirst().prefix { !endsWord($0) }
                rest = rest.dropFirst(scalars.count)
                if rest.first?.isSingleQuote == true { rest.removeFirst() }
                while scalars.count > 1, scalars.last.map(isPunctuation) == true { scalars.removeLast() }
                words.append(Word(String(String.UnicodeScalarView(scalars))))
            }
        }
        return words
    }

    private static func isPunctuation(_ scalar: Unicode.Scalar) -> Bool { scalar == "," || scalar == ":" }

    private static func endsWord(_ scalar: Unicode.Scalar) -> Bool {
        scalar.isSpace || scalar.isSingleQuote
    }

    /// The first quote of the same kind that is not escaped, and that no letter follows.
    private static func closingQuote(in text: ArraySlice<Unicode.Scalar>) -> Int? {
        guard let first = text.first, first.isQuote else { return nil }

        var index = text.startIndex + 1
        while index < text.endIndex {
            let next = text[(index + 1)...].first
            if text[index].closes(first), next.map({ $0.isSpace || isPunctuation($0) }) ?? true {
                return index
            }
            index += text[index] == "\\" ? 2 : 1
        }
        return nil
    }
}
