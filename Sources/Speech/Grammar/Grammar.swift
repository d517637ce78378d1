import Sentences
import Text

/// What a tester's sentence comes to, in the vocabulary's English.
package struct Paraphrase: Sendable, Hashable {
    package struct Part: Sendable, Hashable {
        package enum Role: Sendable {
            case deed, check
            /// A check under Given, which is brought about if the vocabulary knows how.
            case state
            /// A check that a deed is what its sentence says, such as the third in a row.
            case proviso
        }

        package let sentence: String
        package let role: Role
    }

    package let parts: [Part]
    package let language: Language
    package let mentions: Mentions
}

/// What a sentence names that an earlier one may contradict.
package struct Mentions: Sendable, Hashable {
    package enum Sensor: Sendable {
        case faceID, touchID, android
        /// Touch ID, or Android's.
        case fingerprint

        package var name: Phrase {
            switch self {
            case .faceID: Phrase("Face ID")
            case .touchID: Phrase("Touch ID")
            case .android: Phrase("Android")
            case .fingerprint: Phrase("a fingerprint", "une empreinte")
            }
        }

        /// Whether it can be the sensor of a scenario that has named these.
        package func fits(_ earlier: [Sensor]) -> Bool {
            switch self {
            case .faceID, .android: earlier.contains(self)
            case .touchID: earlier.contains(self) || earlier == [.fingerprint]
            case .fingerprint: earlier != [.faceID]
            }
        }
    }

    package private(set) var namesOwner: Bool = false
    /// It has "he", "she" or no subject at all, and was read as being about the owner.
    package private(set) var guessesOwner: Bool = false
    package private(set) var sensor: Sensor?

    package init() {}

    init(cues: Set<Cue>, lacksSubject: Bool, parts: [Paraphrase.Part]) {
        namesOwner = cues.contains(.firstPerson)
        let isOfOwner = parts.contains { $0.sentence.hasPrefix("the owner") || $0.sentence.hasPrefix("a scan would") }
        guessesOwner = isOfOwner && !namesOwner && (lacksSubject || cues.contains(.pronoun))
        switch (cues.contains(.faceID), cues.contains(.touchID), cues.contains(.fingerprint)) {
        case (true, false, false): sensor = .faceID
        case (false, true, _): sensor = .touchID
        case (false, false, true): sensor = .fingerprint
        default: break
        }
    }
}

/// Reads the sentences that testers write. Every word must have a place, and one with two meanings is not read at all.
package enum Grammar {
    package enum Keyword: Sendable, CaseIterable { case given, when, then }

    private static let wordLimit: Int = 40
    private static let clauseLimit: Int = 4

    /// Each is built when it is first needed.
    static var lexicons: some Collection<Lexicon> { Language.allCases.lazy.map(Lexicon.of) }

    package static func paraphrase(of text: String, under keyword: Keyword) -> Paraphrase? {
        for lacksSubject in [false, true] {
            for lexicon in lexicons {
                var words = lexicon.words(in: text)
                guard words.count <= wordLimit else { continue }
                if lacksSubject { words.insert(Word(lexicon.subject(for: words)), at: 0) }
                guard let parts = Reader(lexicon: lexicon, keyword: keyword).parts(of: words, clauses: clauseLimit)
                else {
                    continue
                }
                let mentions = Mentions(
                    cues: Lattice(words, in: lexicon).cues, lacksSubject: lacksSubject, parts: parts)
                return Paraphrase(parts: parts, language: lexicon.language, mentions: mentions)
            }
        }
        return nil
    }
}

extension Lexicon {
    /// In the letter case of the sentence.
    fileprivate func subject(for words: [Word]) -> String {
        words.contains { $0.text.contains(where: \.isLowercase) } ? impliedSubject : impliedSubject.uppercased()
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
        let cues = lattice.cues
        let readings = Rule.all.filter { $0.shape.canBeMade(of: symbols) }.flatMap { rule in
            Clause.all(in: lattice, shaped: rule.shape).compactMap { clause in
                rule.parts(for: Phrasing(clause: clause, cues: cues, keyword: keyword)).map {
                    (parts: $0, clause: clause)
                }
            }
        }
        guard Set(readings.map(\.parts)).count == 1 else { return nil }
        return readings.max { $0.clause.verbStart ?? 0 < $1.clause.verbStart ?? 0 }
    }
}
