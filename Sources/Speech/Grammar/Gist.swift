import Sentences
import Text

/// The ideas in a text, in no order. It finds sentences that are about the same, and never one that says the opposite.
package struct Gist: Sendable {
    /// One sentence may have these and its twin not.
    private static let slight: Set<String> = Clause.prepositions.union([
        "be", "have", "should", "one", "It", "User", "System",
    ])
    private static let negations: Set<String> = ["not", "noLonger", "ne", "anymore"]
    fileprivate static let articles: Set<String> = ["filler", "mine", "theirs"]

    /// Each is the symbols of one phrase, or else the word itself.
    private var ideas: [Set<String>] = []
    private var isNegated: Bool = false

    package init(_ text: String, in language: Language) {
        let lexicon = Lexicon.of(language)
        let lattice = Lattice(Array(lexicon.words(in: text).prefix(40)), in: lexicon)
        var position = 0
        while position < lattice.words.count {
            let end = lattice.edges[position].map(\.end).max() ?? position + 1
            var symbols = Set(lattice.edges[position].filter { $0.end == end }.map(\.symbol))
            symbols.subtract(Cue.allCases.map(\.rawValue))
            if symbols.isEmpty { symbols = ["=" + lattice.words[position].key] }
            if !symbols.isDisjoint(with: ["FaceID", "TouchID"]) { symbols.insert("Bio") }
            if !symbols.isDisjoint(with: Self.negations) {
                isNegated = true
            } else if symbols.isDisjoint(with: Self.articles) {
                ideas.append(symbols)
            }
            position = end
        }
    }

    /// Whether it has every idea of the other's that matters, and there is one.
    package func covers(_ other: Gist) -> Bool {
        let wanted = other.ideas.filter { !$0.isSubset(of: Self.slight) }
        return isNegated == other.isNegated && !wanted.isEmpty
            && wanted.allSatisfy { idea in ideas.contains { !$0.intersection(idea).isSubset(of: Self.slight) } }
    }
}

extension Grammar {
    /// Every word of every language, for mending slips.
    package static var words: [String] { lexicons.flatMap { $0.spellings.sorted() } }

    /// The words that change nothing, in one language. Every other word is checked, or its sentence is refused.
    package static func fillers(in language: Language) -> [String] {
        Lexicon.of(language).phrases(of: Marker.filler.rawValue)
    }

    /// In either language, and outside quotes.
    package static func hasNegation(_ text: String) -> Bool {
        let keys = Word.all(in: text).filter { !$0.isQuoted }.map(\.key)
        // An apostrophe parts words, so "isn't" ends in a "t" and "n'est" begins with an "n".
        if keys.dropFirst().contains("t") || keys.dropLast().contains("n") { return true }
        return !Set(keys).isDisjoint(with: negatingWords)
    }

    private static let negatingWords: Set<String> = [
        "not", "no", "never", "none", "nothing", "nobody", "neither", "nor", "without", "cannot", "unable", "cant",
        "wont", "dont", "doesnt", "didnt", "isnt", "arent", "wasnt", "werent", "hasnt", "havent", "shouldnt",
        "ne", "pas", "jamais", "aucun", "aucune", "rien", "non", "ni", "sans",
    ]

    /// The sentence without a last phrase of place or time, such as "from the widget", in each way that it can be cut.
    ///
    /// A phrase that holds a verb, a negation, a span or a known thing may carry the meaning, and is never cut off.
    package static func beginnings(of text: String) -> [String] {
        let pieces = text.split(separator: " ").prefix(40).map(String.init)
        return pieces.indices.dropFirst(2).reversed().compactMap { start in
            let rest = pieces[start...].joined(separator: " ")
            return lexicons.contains { isPlaceOrTime(rest, in: $0) } ? pieces[..<start].joined(separator: " ") : nil
        }
    }

    private static func isPlaceOrTime(_ text: String, in lexicon: Lexicon) -> Bool {
        let edges = Lattice(lexicon.words(in: text), in: lexicon).edges.map { Set($0.map(\.symbol)) }
        guard !edges[0].isDisjoint(with: ["in", "from", "after"]), edges.count > 2 else { return false }
        let harmless = Clause.prepositions.union(Gist.articles).union(["one"])
        return edges.dropFirst().allSatisfy { $0.isEmpty || !$0.isDisjoint(with: harmless) }
    }
}
