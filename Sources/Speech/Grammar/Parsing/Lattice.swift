import Basics
import Sentences
import Text

/// Every symbol that each stretch of a sentence may be. The rules choose among them.
struct Lattice {
    struct Edge {
        let symbol: String
        let end: Int
        /// As the vocabulary writes it.
        var value: String?
    }

    /// Its value is the number, as in "a third time".
    static let ordinal: String = "ORDINAL"
    private static let longestSpan: Int = 7

    let words: [Word]
    /// By the word at which they begin.
    private(set) var edges: [[Edge]] = []
    private let lexicon: Lexicon
    /// In a sentence that is all capitals, they mark no name.
    private let isAllCapitals: Bool

    init(_ words: [Word], in lexicon: Lexicon) {
        self.words = words
        self.lexicon = lexicon
        isAllCapitals = words.allSatisfy { $0.isQuoted || !$0.text.contains(where: \.isLowercase) }
        edges = words.indices.map(edges(at:)) + [[]]
    }

    var symbols: Set<String> { Set(edges.joined().map(\.symbol)) }

    var cues: Set<Cue> { Set(edges.joined().compactMap { Cue(rawValue: $0.symbol) }) }

    private func edges(at start: Int) -> [Edge] {
        let word = words[start]
        let id = idSymbol(of: word).map { Edge(symbol: $0, end: start + 1, value: word.text.uppercased()) }
        guard word.isQuoted else {
            return id.map { [$0] } ?? phrases(at: start) + amounts(at: start) + ordinals(at: start)
        }
        // No screen shows an error's code, so in quotes it still means the error.
        if let id, id.symbol == "ERROR" { return [id] }
        let names = lexicon.symbols[lexicon.words(in: word.text).map(\.key), default: []]
        return [Edge(symbol: "TEXT", end: start + 1, value: word.text.inQuotes), id].compactMap(\.self)
            + names.map { Edge(symbol: "'\($0)'", end: start + 1) }
    }

    private func phrases(at start: Int) -> [Edge] {
        let keys = words[start...].prefix(lexicon.longestPhrase).prefix { !$0.isQuoted }.map(\.key)
        return keys.indices.flatMap { last in
            lexicon.symbols[Array(keys[...last]), default: []].map { Edge(symbol: $0, end: start + last + 1) }
        }
    }

    /// "More than" and "less than" a span are read as one second past it, which is the hardest case.
    private func amounts(at start: Int) -> [Edge] {
        var edges = spans(at: start, shiftedBy: 0)
        for edge in phrases(at: start) {
            let shifts: [String: Milliseconds] = ["over": .seconds(1), "under": -.seconds(1), "exactly": 0]
            if let shift = shifts[edge.symbol] { edges += spans(at: edge.end, shiftedBy: shift) }
        }
        let number = count(at: start).map { Edge(symbol: "NUMBER", end: start + 1, value: String($0)) }
        return edges + [number].compactMap(\.self)
    }

    private func ordinals(at start: Int) -> [Edge] {
        let place = if has("for", at: start) && has(Marker.filler.rawValue, at: start + 1) { start + 2 } else { start }
        guard words.indices.contains(place), !words[place].isQuoted,
            let index = lexicon.amounts.ordinals.firstIndex(where: {
                $0.split(separator: "/").contains { $0 == words[place].key }
            })
        else { return [] }
        let end = if has("times", at: place + 1) { place + 2 } else { place + 1 }
        return [Edge(symbol: Self.ordinal, end: end, value: String(index + 2))]
    }

    /// "Un" is an article, except in "une fois".
    private func count(at start: Int) -> Int? {
        guard has("one", at: start) else { return lexicon.amounts.number(words[start]) }
        guard lexicon.language == .french && has("times", at: start + 1) else { return nil }
        return 1
    }

    private func has(_ symbol: String, at place: Int) -> Bool {
        words.indices.contains(place) && lexicon.symbols[[words[place].key]]?.contains(symbol) == true
    }

    private func spans(at start: Int, shiftedBy shift: Milliseconds) -> [Edge] {
        let texts = words[start...].prefix(Self.longestSpan).prefix { !$0.isQuoted }.map { word in
            lexicon.amounts.number(word).map(String.init)
                ?? (lexicon.symbols[[word.key]]?.contains("one") == true ? "1" : word.key)
        }
        return texts.indices.compactMap { last in
            guard let span = lexicon.amounts.span(in: Array(texts[...last])), span + shift >= 0 else { return nil }
            return Edge(symbol: "SPAN", end: start + last + 1, value: Span.text(span + shift))
        }
    }

    private static let stateSymbols: [String: String] = [
        "LOCKED": "STATE", "PROMPT_BIOMETRIC": "STATE", "REQUIRE_PASSWORD": "STATE", "UNLOCKED": "STATE",
        "STARTUP_CHECK": "MOMENT", "BIOMETRIC_FAILED": "MOMENT", "DISABLED": "LIFECYCLE", "ENABLING": "LIFECYCLE",
        "ENABLED": "LIFECYCLE",
    ]

    /// The vocabulary's ids and names. One that is also a plain word, such as LOCKED, is a name only in capitals.
    private func idSymbol(of word: Word) -> String? {
        let name = word.text.uppercased()
        if name.hasPrefix("ERR-"), !name.contains(" ") { return "ERROR" }
        guard (name == word.text && !isAllCapitals) || name.contains("_") else { return nil }
        if let symbol = Self.stateSymbols[name] { return symbol }
        guard name.contains("_") && !name.contains(" ") else { return nil }
        return "EVENT"
    }
}
