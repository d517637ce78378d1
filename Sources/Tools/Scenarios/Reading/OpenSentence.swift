import Grammar
import Sentences

/// A team's sentence, in which each `<name>` matches any text but a negation.
struct OpenSentence: Sendable {
    /// A text as it is compared: without its case, its final period, its extra spaces and the style of its quotes.
    struct Letters {
        fileprivate let written: [Character]
        /// Each with its place in `written`.
        fileprivate var evened: [(letter: Character, place: Int)] = []

        /// The letters of `evened` alone.
        private(set) var plain: [Character] = []

        init(_ text: String) {
            var rest = Array(text.drop(while: \.isWhitespace))[...]
            while let last = rest.last, last.isWhitespace || last == "." { rest.removeLast() }
            written = Array(rest)
            for (place, letter) in written.enumerated() where !letter.isWhitespace || evened.last?.letter != " " {
                evened.append((Self.evening(letter), place))
            }
            plain = evened.map(\.letter)
        }

        var key: String { String(plain) }

        private static func evening(_ letter: Character) -> Character {
            if letter.isWhitespace { return " " }
            if "“”„«»".contains(letter) { return "\"" }
            return if "‘’ʼ".contains(letter) { "'" } else { letter.lowercased().first ?? letter }
        }
    }

    let text: String
    private(set) var names: [String] = []
    /// What stands before, between and after the names.
    private(set) var fixed: [[Character]] = [[]]

    init(_ text: String) throws(InputError) {
        self.text = text
        let letters = Letters(text)
        var rest = letters.evened[...]
        while let next = rest.popFirst() {
            let name = next.letter == "<" ? rest.prefix { $0.letter != ">" && $0.letter != "<" } : []
            guard !name.isEmpty, let close = rest.dropFirst(name.count).first, close.letter == ">" else {
                fixed[fixed.count - 1].append(next.letter)
                continue
            }
            names.append(String(letters.written[(next.place + 1)..<close.place]))
            fixed.append([])
            rest = rest.dropFirst(name.count + 1)
        }
        guard fixed.joined().contains(where: { $0 != " " }) else {
            throw InputError(WordsText.namelessSentence)
        }
        guard Set(names).count == names.count, !fixed.dropFirst().dropLast().contains(where: \.isEmpty) else {
            throw InputError(WordsText.valuesAlike)
        }
    }

    /// Two sentences with one key match the same texts.
    var key: String { fixed.map { String($0) }.joined(separator: "<>") }
    var fixedLength: Int { fixed.joined().count }

    /// A value is never searched for names in its turn.
    static func filling(_ text: String, with values: [String: String]) -> String {
        guard !values.isEmpty else { return text }
        return text.replacing(/<([^<>]+)>/) { values[String($0.output.1)] ?? String($0.output.0) }
    }

    /// A value in quotes is a text, and may say anything.
    func hidesNegation(in values: [String: String]) -> Bool {
        names.indices.contains { index in
            let before = fixed[...index].joined()
            let isQuoted = !before.count { $0 == "\"" }.isMultiple(of: 2) || before.suffix(2).elementsEqual(" '")
            return !isQuoted && Grammar.hasNegation(values[names[index]] ?? "")
        }
    }

    /// Each value is as short as it can be, and as it was written.
    func values(in letters: Letters) -> [String: String]? {
        let all = letters.plain
        guard all.starts(with: fixed[0]) else { return nil }
        var values: [String: String] = [:]
        var start = fixed[0].count
        for (name, following) in zip(names, fixed.dropFirst()) {
            let latest = all.count - following.count
            guard start < latest else { return nil }
            let earliest = if name == names.last { latest } else { start + 1 }
            guard let end = (earliest...latest).first(where: { all[$0...].starts(with: following) }) else { return nil }
            let past = if end < all.count { letters.evened[end].place } else { letters.written.count }
            values[name] = String(letters.written[letters.evened[start].place..<past])
            start = end + following.count
        }
        return values
    }
}
