import Basics
import VaultApp

/// Durations as people write and read them.
package enum Span {
    package static let limit: Milliseconds = .days(36500)

    private static let units: [(size: Milliseconds, name: Phrase, spellings: [String])] = [
        (.days(1), Phrase("day", "jour"), ["d", "day", "days"]),
        (.hours(1), Phrase("hour", "heure"), ["h", "hr", "hrs", "hour", "hours"]),
        (.minutes(1), Phrase("minute"), ["m", "min", "mins", "minute", "minutes"]),
        (.seconds(1), Phrase("second", "seconde"), ["s", "sec", "secs", "second", "seconds"]),
        (1, Phrase("ms"), ["ms", "millisecond", "milliseconds"]),
    ]

    package static func parse(_ text: String) throws(InputError) -> Milliseconds {
        let shown = "\"\(text.prefix(60))\""
        var rest = Substring(text.lowercased()).drop(while: \.isWhitespace)
        var total = 0
        repeat {
            let number = rest.prefix { $0.isASCII && ($0.isNumber || $0 == ".") }
            rest = rest.dropFirst(number.count).drop(while: \.isWhitespace)
            let word = rest.prefix(while: \.isLetter)
            rest = rest.dropFirst(word.count).drop(while: \.isWhitespace)
            if rest.hasPrefix(", ") || rest.hasPrefix("and ") {
                rest = rest.drop { !$0.isWhitespace }.drop(while: \.isWhitespace)
            }
            let parts = number.split(separator: ".", omittingEmptySubsequences: false)
            guard let unit = units.first(where: { $0.spellings.contains(String(word)) })?.size, parts.count <= 2,
                !parts.contains(where: \.isEmpty)
            else {
                throw InputError(
                    "\(shown) is not a duration. Write it as in \"30 minutes 1 ms\", \"31m\" or \"1.5 hours\".")
            }
            guard let whole = Int(parts[0]), whole <= (limit - total) / unit else { throw tooLong(shown) }
            total += whole * unit
            if parts.count == 2 {
                let scale = parts[1].prefix(9).reduce(1) { scale, _ in scale * 10 }
                guard parts[1].count <= 9, let fraction = Int(parts[1]), (fraction * unit).isMultiple(of: scale) else {
                    throw InputError("\(shown) is not a whole number of milliseconds. Round it.")
                }
                total += fraction * unit / scale
            }
            guard total <= limit else { throw tooLong(shown) }
        } while !rest.isEmpty
        return total
    }

    package static func text(_ span: Milliseconds, in language: Language = .english) -> String {
        var rest = abs(span)
        let parts = units.compactMap { unit -> String? in
            let count = rest / unit.size
            rest %= unit.size
            return count == 0 ? nil : "\(count) \(unit.name[language])\(count == 1 || unit.size == 1 ? "" : "s")"
        }
        return parts.isEmpty ? "0 ms" : parts.joined(separator: " ")
    }

    package static func phrase(_ span: Milliseconds) -> Phrase { Phrase { text(span, in: $0) } }

    private static func tooLong(_ shown: String) -> InputError {
        InputError("\(shown) is too long. A duration is at most 36500 days.")
    }
}
