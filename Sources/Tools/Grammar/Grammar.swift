import Text
import Vocabulary

/// What a tester's sentence comes to, in the vocabulary's English.
package struct Paraphrase: Sendable, Hashable {
    package struct Part: Sendable, Hashable {
        package let sentence: String
        /// Else it is done.
        package let isCheck: Bool
    }

    package let parts: [Part]
    package let language: Language
}

/// Reads the sentences that testers write. Every word must have a place, and one with two meanings is not read at all.
package enum Grammar {
    package enum Keyword: Sendable, CaseIterable { case given, when, then }

    private static let wordLimit: Int = 40
    private static let clauseLimit: Int = 4

    /// Each is built when it is first needed.
    static var lexicons: some Collection<Lexicon> { Language.allCases.lazy.map(Lexicon.of) }

    package static func paraphrase(of text: String, under keyword: Keyword) -> Paraphrase? {
        for lexicon in lexicons {
            let words = lexicon.words(in: text)
            guard words.count <= wordLimit else { continue }
            if let parts = Reader(lexicon: lexicon, keyword: keyword).parts(of: words, clauses: clauseLimit) {
                return Paraphrase(parts: parts, language: lexicon.language)
            }
        }
        return nil
    }
}

private struct Reader {
    let lexicon: Lexicon
    let keyword: Grammar.Keyword

    func parts(of words: [Word], clauses: Int) -> [Paraphrase.Part]? {
        let lattice = Lattice(words, in: lexicon)
        if let whole = reading(of: lattice) { return whole.parts }
        guard clauses > 1 else { return nil }
        for start in words.indices {
            guard let and = lattice.edges[start].last(where: { $0.symbol == "and" }),
                let first = reading(of: Lattice(Array(words[..<start]), in: lexicon))
            else { continue }
            let rest = Array(words[and.end...])
            if let others = parts(of: rest, clauses: clauses - 1) { return first.parts + others }
            // Nobody can tell whether a "not" goes on over "and".
            guard let verb = first.clause.verbStart, !first.clause.isNegated else { return nil }
            return parts(of: words[..<verb] + rest, clauses: clauses - 1).map { first.parts + $0 }
        }
        return nil
    }

    private func reading(of lattice: Lattice) -> (parts: [Paraphrase.Part], clause: Clause)? {
        let symbols = lattice.symbols
        let readings = Rule.all.filter { $0.shape.canBeMade(of: symbols) }.flatMap { rule in
            Clause.all(in: lattice, shaped: rule.shape).compactMap { clause in
                rule.parts(for: clause, under: keyword).map { (parts: $0, clause: clause) }
            }
        }
        guard Set(readings.map(\.parts)).count == 1 else { return nil }
        return readings.max { $0.clause.verbStart ?? 0 < $1.clause.verbStart ?? 0 }
    }
}
