import Grammar
import Judging
import Sentences
import Simulation
import Text

/// What a sentence means under its keyword, with no team's words at hand.
extension Vocabulary {
    /// In any language.
    func contains(_ text: String) -> Bool { Language.allCases.contains { (try? read(text, in: $0)) != nil } }

    /// It is no situation such as "The app is locked.", which may as well be prose.
    func isSurelyAStep(_ text: String) -> Bool {
        guard let instruction = try? read(text) else { return false }
        if case .errand = instruction.step?.action { return false }
        return !instruction.isEverydayCheck
    }

    /// The vocabulary in each language comes first, and then the grammar.
    func meanings(of text: String, under keyword: SentenceReader.Keyword) throws(InputError) -> [Meaning]? {
        // A sentence may have the shape of one of the vocabulary's, and still be another.
        var doubt: InputError?
        for language in Language.allCases {
            do {
                guard let instruction = try read(text, in: language) else { continue }
                return Meaning(instruction, readFrom: language == .english ? nil : language).taken(
                    asWrittenUnder: keyword)
            } catch {
                doubt = error
            }
        }
        if let paraphrase = Grammar.paraphrase(of: text, under: keyword.inGrammar) {
            return try meanings(of: paraphrase, under: keyword)
        }
        if let doubt { throw doubt }
        return nil
    }

    private func meanings(of paraphrase: Paraphrase, under keyword: SentenceReader.Keyword) throws(InputError)
        -> [Meaning]?
    {
        var meanings: [Meaning] = []
        for part in paraphrase.parts {
            guard let instruction = try read(part.sentence) else { return nil }
            var meaning = Meaning(instruction, readFrom: paraphrase.language)
            meaning.mentions = paraphrase.mentions
            switch part.role {
            case .deed: meanings.append(meaning)
            case .state where keyword == .given: meanings += meaning.taken(under: keyword)
            case .state, .check: meanings.append(meaning.asCheck.neverTrueOfAnAbsentApp)
            case .proviso:
                meaning.isGuard = keyword != .then
                meanings.append(meaning.asCheck)
            }
        }
        return meanings
    }
}

extension Instruction {
    fileprivate var isEverydayCheck: Bool { assertion.map { $0.isEveryday && $0.qualifiers.isEmpty } ?? false }
}

extension Meaning {
    fileprivate var asCheck: Meaning {
        var meaning = self
        meaning.instruction = instruction.asCheck
        return meaning
    }

    /// Some of the vocabulary's checks are what a tester would write anyway, and so must mean what theirs do.
    fileprivate func taken(asWrittenUnder keyword: SentenceReader.Keyword) -> [Meaning] {
        guard keyword != .given, instruction.isEverydayCheck else { return taken(under: keyword) }
        return [neverTrueOfAnAbsentApp]
    }

    /// A state is checked under Then. Under Given it is brought about, and then made sure of.
    fileprivate func taken(under keyword: SentenceReader.Keyword) -> [Meaning] {
        if keyword == .then { return [asCheck] }
        guard keyword == .given, let deed = instruction.assertion?.deed else { return [self] }
        var proviso = self
        proviso.isGuard = true
        return [Meaning(.step(Step(deed)), readFrom: readFrom ?? .english), proviso]
    }

    /// In a tester's words, nothing is true merely because the app is out of sight or has not looked yet.
    fileprivate var neverTrueOfAnAbsentApp: Meaning {
        guard let assertion = instruction.assertion else { return self }
        let isOfNow = assertion.isOfThePresent || assertion.tally != nil
        guard isOfNow, assertion.claim.isAbsence || assertion.claim.awaitsTheAppsCheck else { return self }
        var meaning = self
        meaning.instruction = .assertion(assertion.qualified(by: [assertion.claim.isAbsence ? .inSight : .onceLooked]))
        meaning.readFrom = readFrom ?? .english
        return meaning
    }
}
