import Sentences
import Text

/// One language's words, as data. It names a symbol for each phrase, and the rules know only the symbols.
///
/// In a phrase, `word~` is a verb in any of its forms, and `word*` a noun or an adjective in any of its.
struct Lexicon: Sendable {
    let language: Language
    /// Words that stand for others, such as "cannot" for "can not".
    private let respellings: [String: [String]]
    private(set) var symbols: [[String]: [String]] = [:]
    private(set) var longestPhrase: Int = 0
    /// Every word, with its accents.
    private(set) var spellings: Set<String> = []
    let amounts: Amounts
    /// Stands for the subject of a sentence that has none.
    let impliedSubject: String

    /// `forms` gives a word's forms from its stem and its mark.
    init(
        _ language: Language, phrases: [[String: String]], respellings: [String: String], amounts: Amounts,
        impliedSubject: String,
        forms: (_ stem: String, _ isVerb: Bool) -> [String]
    ) {
        self.language = language
        self.respellings = respellings.mapValues { Word.all(in: $0).map(\.key) }
        self.amounts = amounts
        self.impliedSubject = impliedSubject
        spellings = Set(respellings.keys)
        for (symbol, text) in phrases.joined().sorted(by: <) {
            let all = Expression(text).phrases { word in
                let isMarked = word.hasSuffix("~") || word.hasSuffix("*")
                let written = if isMarked { forms(String(word.dropLast()), word.hasSuffix("~")) } else { [word] }
                spellings.formUnion(written)
                return written.map { Word.all(in: $0).map(\.key) }
            }
            for phrase in Set(all) where !phrase.isEmpty { symbols[phrase, default: []].append(symbol) }
        }
        longestPhrase = symbols.keys.map(\.count).max() ?? 0
    }

    static func of(_ language: Language) -> Lexicon {
        switch language {
        case .english: .english
        case .french: .french
        }
    }

    /// Hyphens and slashes part words too, except in an id such as ERR-107-030.
    func words(in sentence: String) -> [Word] {
        let words = joiningContractions(Word.all(in: sentence)).flatMap { word -> [Word] in
            guard !word.isQuoted, !word.text.contains(where: \.isNumber) else { return [word] }
            let spaced = word.text.replacing("/", with: " / ").replacing(">", with: " > ").replacing("-", with: " ")
            return spaced.split(separator: " ").map { Word(String($0)) }.flatMap { part in
                respellings[part.key]?.map { Word($0) } ?? [part]
            }
        }
        return amounts.joiningNumbers(words)
    }

    /// "Doesn" alone is no word, or a slip could be mended into it and lose its "not".
    private func joiningContractions(_ words: [Word]) -> [Word] {
        words.reduce(into: []) { joined, word in
            guard word.key == "t", !word.isQuoted, let last = joined.last, !last.isQuoted,
                respellings[last.key + "t"] != nil
            else { return joined.append(word) }
            joined[joined.count - 1] = Word(last.text + "t")
        }
    }

    /// The phrases of one symbol, in order.
    func phrases(of symbol: String) -> [String] {
        symbols.filter { $0.value.contains(symbol) }.keys.map { $0.joined(separator: " ") }.sorted()
    }
}
