import Grammar
import Text
import Vocabulary

/// Puts a stand-in in the place of each password or PIN that a scenario types. The same text always gets the same one.
package struct Mask: Sendable {
    private struct Entry: Sendable {
        let standIn: String
        /// It is short, or is made of words that any sentence may have, so only quotes tell it apart.
        let needsQuotes: Bool
    }

    private static let ordinaryWords: Set<String> = Set(Grammar.words.map { Word($0).key })
    /// From this length on, a text is not found inside another by chance.
    private static let unmistakableLength: Int = 8

    /// By the text without its backslashes, since quoting adds some.
    private var entries: [String: Entry] = [:]
    private var lengths: [Int] = []
    private var initials: Set<Character> = []

    package init(hiding secrets: [String] = []) {
        for secret in secrets {
            let key = secret.filter { $0 != "\\" }
            guard let initial = key.first, entries[key] == nil else { continue }
            let standIn = Self.standIn(for: key, number: entries.count + 1)
            entries[key] = Entry(standIn: standIn, needsQuotes: Self.isOrdinary(key))
            initials.insert(initial)
        }
        lengths = Set(entries.keys.map(\.count)).sorted(by: >)
    }

    package var isEmpty: Bool { entries.isEmpty }

    package func callAsFunction(_ text: String) -> String {
        guard text.contains(where: initials.contains) else { return text }
        let places = text.indices.filter { text[$0] != "\\" }
        let letters = places.map { text[$0] }
        var masked = ""
        var copied = text.startIndex
        var position = 0
        while position < letters.count {
            guard let (entry, end) = match(in: letters, at: position) else {
                position += 1
                continue
            }
            masked += text[copied..<places[position]] + entry.standIn
            copied = text.index(after: places[end - 1])
            position = end
        }
        return masked + text[copied...]
    }

    package func callAsFunction(_ phrase: Phrase) -> Phrase {
        let holdsSecret = Language.allCases.contains { self(phrase[$0]) != phrase[$0] }
        return holdsSecret ? Phrase { self(phrase[$0]) } : phrase
    }

    /// For a sentence of the vocabulary, in which a PIN's digits outside the quotes are a count or a span.
    func withinQuotes(_ sentence: String) -> String {
        guard let first = sentence.firstIndex(where: \.isQuote), let last = sentence.lastIndex(where: \.isQuote)
        else { return sentence }
        return sentence[..<first] + self(String(sentence[first...last])) + sentence[sentence.index(after: last)...]
    }

    /// For a text that is typed, and so is all secret or not at all.
    func standIn(for typed: String) -> String { entries[typed.filter { $0 != "\\" }]?.standIn ?? typed }

    private func match(in letters: [Character], at start: Int) -> (entry: Entry, end: Int)? {
        guard initials.contains(letters[start]) else { return nil }
        for length in lengths where start + length <= letters.count {
            let end = start + length
            guard let entry = entries[String(letters[start..<end])] else { continue }
            let sides = [Array(letters[..<start].suffix(2).reversed()), Array(letters[end...].prefix(2))]
            // French typography sets a space inside guillemets.
            let isQuoted = sides.allSatisfy { $0.first { !$0.isWhitespace }?.isQuote == true }
            let standsAlone = sides.compactMap(\.first).allSatisfy { !$0.isLetter && !$0.isNumber }
            let isUnmistakable = !entry.needsQuotes && (standsAlone || length >= Self.unmistakableLength)
            if isQuoted || isUnmistakable { return (entry, end) }
        }
        return nil
    }

    private static func isOrdinary(_ secret: String) -> Bool {
        secret.count < 4 || secret.split(separator: " ").allSatisfy { ordinaryWords.contains(Word(String($0)).key) }
    }

    /// Digits stand for digits, so that a keypad still takes them.
    private static func standIn(for secret: String, number: Int) -> String {
        let padding = secret.count - String(number).count
        guard padding >= 0, secret.allSatisfy({ $0.isASCII && $0.isNumber }) else { return "hidden-\(number)" }
        return String(repeating: "0", count: padding) + String(number)
    }
}

extension Character {
    fileprivate var isQuote: Bool { "\"'“”„«»‘’ʼ".contains(self) }
}
