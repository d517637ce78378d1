import Cryptography
import Sentences
import Text

@testable import Grammar

/// Makes up sentences of a rule's shape, from a seed. They need not be good prose.
struct SentenceMaker {
    private static let values = [
        "TEXT": "\"Passport\"", "NUMBER": "2", "SPAN": "2 minutes", "ERROR": "ERR-107-030",
        "EVENT": "BIOMETRIC_AUTH_FAILURE",
        "STATE": "UNLOCKED", "MOMENT": "STARTUP_CHECK", "LIFECYCLE": "ENABLED",
    ]

    let language: Language
    private var random: RandomSource
    private var phrases: [String: [String]] = [:]

    init(in language: Language, seed: Int) {
        self.language = language
        random = RandomSource(seed: seed, label: "sentences")
        for (words, symbols) in Lexicon.of(language).symbols {
            for symbol in symbols { phrases[symbol, default: []].append(words.joined(separator: " ")) }
        }
        phrases = phrases.mapValues { $0.sorted() }
    }

    /// One phrase for each symbol.
    mutating func phrases(of shape: Expression) -> [String] {
        switch shape {
        case .sequence(let parts): return parts.flatMap { phrases(of: $0) }
        case .choice(let options): return phrases(of: options[random.integer(below: options.count)])
        case .word(let symbol) where symbol.hasPrefix("'"):
            return [phrase(of: String(symbol.dropFirst().dropLast())).inQuotes]
        case .word(let symbol): return [Self.values[symbol] ?? phrase(of: symbol)]
        }
    }

    mutating func phrase(of symbol: String) -> String { random.pick(from: phrases[symbol] ?? []) ?? "" }
}
