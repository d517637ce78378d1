import Basics
import Text

/// Durations as people write them, in English or French.
extension Span {
    private static let spellings: [(size: Milliseconds, words: [String])] = [
        (.days(7), ["week", "weeks", "semaine", "semaines"]),
        (.days(1), ["d", "day", "days", "j", "jour", "jours"]),
        (.hours(1), ["h", "hr", "hrs", "hour", "hours", "heure", "heures"]),
        (.minutes(1), ["m", "min", "mins", "minute", "minutes"]),
        (.seconds(1), ["s", "sec", "secs", "second", "seconds", "seconde", "secondes"]),
        (1, ["ms", "millisecond", "milliseconds", "milliseconde", "millisecondes"]),
    ]

    package static func parse(_ text: String) throws(InputError) -> Milliseconds {
        let shown = String(text.prefix(60))
        var rest = Substring(text.lowercased()).drop(while: \.isWhitespace)
        var total = 0
        repeat {
            let number = rest.prefix { $0.isASCII && ($0.isNumber || $0 == ".") }
            rest = rest.dropFirst(number.count).drop(while: \.isWhitespace)
            let word = rest.prefix(while: \.isLetter)
            rest = rest.dropFirst(word.count).drop(while: \.isWhitespace)
            if rest.hasPrefix(", ") || rest.hasPrefix("and ") || rest.hasPrefix("et ") {
                rest = rest.drop { !$0.isWhitespace }.drop(while: \.isWhitespace)
            }
            let parts = number.split(separator: ".", omittingEmptySubsequences: false)
            guard let unit = spellings.first(where: { $0.words.contains(String(word)) })?.size, parts.count <= 2,
                !parts.contains(where: \.isEmpty)
            else {
                throw InputError(InputText.notADuration(text: shown))
            }
            guard let whole = Int(parts[0]), whole <= (limit - total) / unit else { throw tooLong(shown) }
            total += whole * unit
            if parts.count == 2 {
                let scale = parts[1].prefix(9).reduce(1) { scale, _ in scale * 10 }
                guard parts[1].count <= 9, let fraction = Int(parts[1]), (fraction * unit).isMultiple(of: scale) else {
                    throw InputError(InputText.notWholeMilliseconds(text: shown))
                }
                total += fraction * unit / scale
            }
            guard total <= limit else { throw tooLong(shown) }
        } while !rest.isEmpty
        return total
    }

    private static func tooLong(_ shown: String) -> InputError {
        InputError(InputText.durationTooLong(text: shown))
    }
}
