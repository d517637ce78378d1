import Grammar
import Phone
import Sentences
import Simulation
import Text

/// Puts a stand-in in the place of each password or PIN that a scenario types. The same text always gets the same one.
package struct Mask: Sendable {
    private struct Entry: Sendable {
        let standIn: String
        /// Any sentence or screen may have it, where it gives nothing away.
        let isCommon: Bool
    }

    private static let ordinaryWords: Set<String> = Set(Grammar.words.map { Word($0).key })
    /// From this length on, a text is not found inside another by chance.
    private static let unmistakableLength: Int = 8

    private var standIns: [String: String] = [:]
    /// By the text without its backslashes, since quoting adds some.
    private var entries: [String: Entry] = [:]
    private var borrowedEntries: [String: Entry] = [:]
    private var lengths: [Int] = []
    private var initials: Set<Character> = []

    /// The demo's own stay. `shown` are those that the app has on its screens anyway.
    package init(hiding secrets: [String] = [], shown: Set<String> = []) {
        for secret in secrets where standIns[secret] == nil && !secret.isEmpty && !Self.isPublic(secret) {
            let standIn = Self.standIn(for: secret, number: standIns.count + 1)
            standIns[secret] = standIn
            add(secret, as: Entry(standIn: standIn, isCommon: shown.contains(secret) || Self.isOrdinary(secret)))
        }
        guard !isEmpty else { return }
        // A secret that is part of a demo password must not spoil that one.
        for known in DemoAccount.all.map(\.firstPassword) { add(known, as: Entry(standIn: known, isCommon: false)) }
        lengths = Set(entries.keys.map(\.count)).sorted(by: >)
    }

    package var isEmpty: Bool { standIns.isEmpty }

    /// The other's secrets are hidden too. They are no part of this scenario, so they get no stand-in.
    package func borrowing(from other: Mask) -> Mask {
        var mask = self
        mask.borrowedEntries = other.entries
        mask.lengths = Set(lengths + other.lengths).sorted(by: >)
        mask.initials.formUnion(other.initials)
        return mask
    }

    /// A common secret stays.
    package func callAsFunction(_ text: String) -> String { replacing(in: text, evenCommonOnes: false) }

    package func callAsFunction(_ phrase: Phrase) -> Phrase { phrase.rewritten { self($0) } }

    /// For a text that tells of typing. There a common secret is hidden too, where it stands in quotes.
    package func ofTyping(_ text: String) -> String { replacing(in: text, evenCommonOnes: true) }

    /// For a text that is typed, and so is all secret or not at all.
    func standIn(for typed: String) -> String { standIns[typed] ?? typed }

    /// As they were typed, unless they hold a backslash.
    func secrets(in text: String) -> [String] {
        matches(in: text, evenCommonOnes: false).map { String(text[$0.range]) }
    }

    private mutating func add(_ secret: String, as entry: Entry) {
        let key = secret.filter { $0 != "\\" }
        guard let initial = key.first, entries[key] == nil else { return }
        entries[key] = entry
        initials.insert(initial)
    }

    private func replacing(in text: String, evenCommonOnes: Bool) -> String {
        var masked = ""
        var copied = text.startIndex
        for (range, standIn) in matches(in: text, evenCommonOnes: evenCommonOnes) {
            masked += text[copied..<range.lowerBound] + standIn
            copied = range.upperBound
        }
        return masked + text[copied...]
    }

    private func matches(in text: String, evenCommonOnes: Bool) -> [(range: Range<String.Index>, standIn: String)] {
        guard text.contains(where: initials.contains) else { return [] }
        let places = text.indices.filter { text[$0] != "\\" }
        let letters = places.map { text[$0] }
        var found: [(range: Range<String.Index>, standIn: String)] = []
        var position = 0
        while position < letters.count {
            guard let (standIn, end) = match(in: letters, at: position, evenCommonOnes: evenCommonOnes) else {
                position += 1
                continue
            }
            found.append((places[position]..<text.index(after: places[end - 1]), standIn))
            position = end
        }
        return found
    }

    private func match(in letters: [Character], at start: Int, evenCommonOnes: Bool) -> (standIn: String, end: Int)? {
        guard initials.contains(letters[start]) else { return nil }
        for length in lengths where start + length <= letters.count {
            let range = start..<start + length
            let key = String(letters[range])
            guard let entry = entries[key] ?? borrowedEntries[key] else { continue }
            let isMeant =
                entry.isCommon
                ? evenCommonOnes && letters.quotes(range)
                : length >= Self.unmistakableLength || letters.setsApart(range)
            if isMeant { return (entries[key]?.standIn ?? "…", range.upperBound) }
        }
        return nil
    }

    /// The demo's own are in the manual, and no other text opens what they open.
    private static func isPublic(_ text: String) -> Bool {
        text == Phone.usualPasscode || DemoAccount.hasPassword(text) || DemoAccount.all.map(\.identity).contains(text)
    }

    private static func isOrdinary(_ secret: String) -> Bool {
        secret.count < 4 || secret.split(separator: " ").allSatisfy(isOrdinaryWord)
    }

    static func isOrdinaryWord(_ word: some StringProtocol) -> Bool { ordinaryWords.contains(Word(String(word)).key) }

    /// Digits stand for digits, so that a keypad still takes them.
    private static func standIn(for secret: String, number: Int) -> String {
        let padding = secret.count - String(number).count
        guard padding >= 0, secret.allSatisfy(\.isDigit) else { return "hidden-\(number)" }
        return String(repeating: "0", count: padding) + String(number)
    }
}

extension [Character] {
    /// French typography sets a space inside guillemets.
    fileprivate func quotes(_ range: Range<Int>) -> Bool {
        let before = self[..<range.lowerBound].suffix(2).last { !$0.isWhitespace }
        let after = self[range.upperBound...].prefix(2).first { !$0.isWhitespace }
        return before?.isQuote == true && after?.isQuote == true
    }

    /// It is no part of a longer word, or of a longer number.
    fileprivate func setsApart(_ range: Range<Int>) -> Bool {
        let neighbors = self[..<range.lowerBound].suffix(1) + self[range.upperBound...].prefix(1)
        let isNumber = self[range].allSatisfy(\.isNumber)
        return !neighbors.contains { isNumber ? $0.isNumber : $0.isLetter }
    }
}
