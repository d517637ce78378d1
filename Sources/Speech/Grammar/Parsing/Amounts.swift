import Basics
import Sentences
import Text

/// How one language writes numbers and spans. Phrases are without their accents, and have digits for number words.
struct Amounts: Sendable {
    let language: Language
    /// From zero to nineteen.
    let units: [String]
    /// From twenty, by tens.
    let tens: [String]
    /// From the second.
    let ordinals: [String]
    /// In quarters of the unit that follows, as in "half an hour".
    let fractionsBefore: [String: Int]
    /// In quarters of the unit that comes before, as in "an hour and a half".
    let fractionsAfter: [String: Int]

    /// With each number as one word of digits. Those below eleven stay, since some are other words too.
    func joiningNumbers(_ words: [Word]) -> [Word] {
        var joined: [Word] = []
        var rest = words[...]
        while let first = rest.first {
            let keys = rest.prefix(4).prefix { !$0.isQuoted }.map(\.key)
            guard let (number, length) = groupedDigits(in: keys) ?? spelledNumber(in: keys) else {
                joined.append(first)
                rest.removeFirst()
                continue
            }
            joined.append(Word(number))
            rest.removeFirst(length)
        }
        return joined
    }

    /// In digits, or a small one in letters.
    func number(_ word: Word) -> Int? {
        if word.isQuoted { return nil }
        return Int(word.key) ?? units.firstIndex(of: word.key)
    }

    /// The words have digits for their numbers.
    func span(in words: [String]) -> Milliseconds? {
        guard let last = words.last else { return nil }
        if let quarters = fractionsBefore[words.dropLast().joined(separator: " ")] {
            return part(quarters, of: last)
        }
        for split in words.indices.dropFirst() {
            let whole = Array(words[..<split])
            let rest = words[split...]
            if let quarters = fractionsAfter[rest.joined(separator: " ")] {
                return sum(plainSpan(in: whole), part(quarters, of: words[split - 1]))
            }
            // As in "two and a half hours".
            if split == 1, let quarters = fractionsAfter[rest.dropLast().joined(separator: " ")] {
                return sum(plainSpan(in: whole + [last]), part(quarters, of: last))
            }
        }
        return plainSpan(in: words)
    }

    private func part(_ quarters: Int, of unit: String) -> Milliseconds? {
        guard let size = plainSpan(in: ["1", unit]), size.isMultiple(of: 4) else { return nil }
        return size / 4 * quarters
    }

    private func sum(_ whole: Milliseconds?, _ part: Milliseconds?) -> Milliseconds? {
        guard let whole, let part else { return nil }
        return whole + part
    }

    private func plainSpan(in words: [String]) -> Milliseconds? {
        guard words.first?.first?.isNumber == true, words.last != "and", words.last != "et" else { return nil }
        let text = words.joined(separator: " ")
        guard language == .french else { return try? Span.parse(text) }
        // French sets a comma before the decimals, so a point may part the thousands.
        guard !text.contains(".") else { return nil }
        // A pattern is compiled at each use, so it is kept from most texts.
        let endsInMinutes =
            text.utf8.contains(UInt8(ascii: "h")) && text.wholeMatch(of: /\d+ ?(h|heures?) ?\d\d/) != nil
        return try? Span.parse(text.replacing(",", with: ".") + " min".only(if: endsInMinutes))
    }

    /// As in "1 800", and in English "1,800".
    private func groupedDigits(in keys: [String]) -> (number: String, length: Int)? {
        func areDigits(_ text: some StringProtocol, count: ClosedRange<Int>) -> Bool {
            count.contains(text.count) && text.allSatisfy(\.isDigit)
        }
        guard let first = keys.first, first.first != "0" else { return nil }
        let isOneWord = language == .english && first.contains(",")
        let groups = if isOneWord { first.split(separator: ",").map(String.init) } else { keys }
        let thousands = groups.dropFirst().prefix { areDigits($0, count: 3...3) }
        guard let leading = groups.first, areDigits(leading, count: 1...3), !thousands.isEmpty else { return nil }
        guard !isOneWord || thousands.count == groups.count - 1 else { return nil }
        return (leading + thousands.joined(), isOneWord ? 1 : thousands.count + 1)
    }

    private func spelledNumber(in keys: [String]) -> (number: String, length: Int)? {
        guard let (ten, length) = longest(of: tens, atStartOf: keys) else {
            guard let (unit, length) = longest(of: units, atStartOf: keys), unit > 10 else { return nil }
            return (String(unit), length)
        }
        let rest = Array(keys.dropFirst(length))
        let ones = ["une", "et un", "et une"]
        let unit = longest(of: ones, atStartOf: rest).map { (1, $0.length) } ?? longest(of: units, atStartOf: rest)
        guard let (value, more) = unit, (1...9).contains(value) else { return (String(20 + 10 * ten), length) }
        return (String(20 + 10 * ten + value), length + more)
    }

    private func longest(of phrases: [String], atStartOf keys: [String]) -> (index: Int, length: Int)? {
        let lengths = keys.indices.reversed().lazy.map { $0 + 1 }
        return lengths.compactMap { length in
            phrases.firstIndex(of: keys.prefix(length).joined(separator: " ")).map { ($0, length) }
        }.first
    }
}
