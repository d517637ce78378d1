import Gherkin
import Grammar
import Simulation
import Text
import Vocabulary

/// Says what a sentence means. A team's own words come first, then the vocabulary in each language, then the grammar.
package struct SentenceReader: Sendable {
    /// What a sentence's keyword makes of a state.
    package enum Keyword: Int, Sendable, CaseIterable {
        case given, when, then
        /// A * before any keyword. Its checks stay checks, since nothing else in such a list would tell them apart.
        case listed

        package init(_ step: PickleStep) {
            self = step.role == .context && !step.isUnderGiven ? .listed : Keyword(step.role)
        }

        package init(_ role: StepRole?) {
            switch role {
            case .context: self = .given
            case .action, nil: self = .when
            case .outcome: self = .then
            }
        }

        var inGrammar: Grammar.Keyword {
            switch self {
            case .given: .given
            case .when, .listed: .when
            case .then: .then
            }
        }
    }

    package let words: TeamWords

    package init(words: TeamWords = TeamWords()) { self.words = words }

    /// Nil if the sentence is unknown. It throws if it is known, and cannot be used.
    package func meanings(of text: String, under keyword: Keyword) throws(InputError) -> [Meaning]? {
        let yields = words.isEmpty || (words.yieldsToVocabulary && Self.isInVocabulary(text))
        guard !yields else { return try Self.builtIn(text, under: keyword) }
        guard let steps = try words.steps(for: text) else {
            let meanings = try Self.builtIn(text, under: keyword)
            if meanings == nil { try words.refuseNegatedValue(in: text) }
            return meanings
        }
        var meanings: [Meaning] = []
        for step in steps {
            let own: Keyword = step.isUnderThen ? .then : keyword
            let found: [Meaning]?
            do { found = try Self.builtIn(step.text, under: own) } catch {
                throw InputError(error.phrase.at(step.place))
            }
            guard let found else {
                let error = Suggestions.error(for: step.text, under: own == .then ? .outcome : .context)
                throw InputError(error.phrase.at(step.place))
            }
            let asWritten = Meaning.Reading(english: step.text, language: .english)
            meanings += found.map { $0.read(as: asWritten) }
            guard meanings.count <= TeamWords.stepLimit else { throw TeamWords.tooLong }
        }
        return meanings
    }

    /// In the vocabulary, and no situation such as "The app is locked.", which may as well be prose.
    static func isSurelyAStep(_ text: String) -> Bool {
        guard let instruction = try? exact(text) else { return false }
        if case .errand = instruction.step?.action { return false }
        return !isOutcome(text)
    }

    fileprivate static func isOutcome(_ text: String) -> Bool {
        (try? Definition.read(Sentence(text), among: Assertions.outcomes)) != nil
    }

    /// In either language.
    static func isInVocabulary(_ text: String) -> Bool {
        (try? exact(text)) != nil || Translation.intoEnglish.sentence(for: text).flatMap { try? exact($0) } != nil
    }

    static func builtIn(_ text: String, under keyword: Keyword) throws(InputError) -> [Meaning]? {
        // A sentence may have the shape of one of the vocabulary's, and still be another.
        var doubt: InputError?
        do {
            if let instruction = try exact(text) {
                return Meaning(instruction: instruction).taken(under: keyword, as: text)
            }
        } catch {
            doubt = error
        }
        if let english = Translation.intoEnglish.sentence(for: text) {
            do { return try meaning(of: english, from: .french)?.taken(under: keyword, as: english) } catch {
                doubt = error
            }
        }
        if let paraphrase = Grammar.paraphrase(of: text, under: keyword.inGrammar) {
            return try meanings(of: paraphrase, under: keyword)
        }
        if let doubt { throw doubt }
        return nil
    }

    /// In the vocabulary's own English.
    package static func exact(_ text: String) throws(InputError) -> Script.Instruction? {
        let (check, qualifiers) = Qualifier.split(text)
        guard !qualifiers.isEmpty else { return try unqualified(text) }
        guard let instruction = try unqualified(check) else { return nil }
        guard let assertion = instruction.read(asCheck: true).assertion, !assertion.isOfRecovery else {
            throw InputError(.words(.takesNoQualifier))
        }
        return .assertion(assertion.qualified(by: qualifiers, as: text))
    }

    private static func unqualified(_ text: String) throws(InputError) -> Script.Instruction? {
        let sentence = Sentence(text)
        if let step = try? Step(reading: sentence) { return .step(step) }
        if let assertion = try Definition.read(sentence, among: Assertions.definitions) { return .assertion(assertion) }
        return try Step(reading: sentence).map(Script.Instruction.step)
    }

    private static func meanings(of paraphrase: Paraphrase, under keyword: Keyword) throws(InputError) -> [Meaning]? {
        var meanings: [Meaning] = []
        for part in paraphrase.parts {
            guard var meaning = try meaning(of: part.sentence, from: paraphrase.language) else { return nil }
            meaning.mentions = paraphrase.mentions
            switch part.role {
            case .deed: meanings.append(meaning)
            case .state where keyword == .given: meanings += meaning.taken(under: keyword)
            case .state, .check: meanings.append(meaning.asCheck.neverTrueOfAnAbsentApp)
            case .proviso:
                meaning = meaning.asCheck
                meaning.isGuard = keyword != .then
                meanings.append(meaning)
            }
        }
        return meanings
    }

    private static func meaning(of english: String, from language: Language) throws(InputError) -> Meaning? {
        guard let instruction = try exact(english) else { return nil }
        let reading = Meaning.Reading(english: instruction.step?.description ?? english, language: language)
        return Meaning(instruction: instruction, reading: reading)
    }
}

extension Meaning {
    fileprivate var asCheck: Meaning {
        var meaning = self
        meaning.instruction = instruction.read(asCheck: true)
        return meaning
    }

    fileprivate func read(as written: Reading) -> Meaning {
        var meaning = self
        meaning.reading = reading ?? written
        return meaning
    }

    /// Some of the vocabulary's checks are what a tester would write anyway, and so must mean what theirs do.
    fileprivate func taken(under keyword: SentenceReader.Keyword, as english: String) -> [Meaning] {
        guard keyword != .given, instruction.assertion != nil, SentenceReader.isOutcome(english) else {
            return taken(under: keyword)
        }
        let strict = read(as: Reading(english: english, language: .english)).neverTrueOfAnAbsentApp
        return [strict.instruction.assertion?.qualifiers.isEmpty == false ? strict : self]
    }

    /// A state is checked under Then. Under Given it is brought about, and then made sure of.
    fileprivate func taken(under keyword: SentenceReader.Keyword) -> [Meaning] {
        if keyword == .then { return [asCheck] }
        guard keyword == .given, let deed = instruction.assertion?.deed else { return [self] }
        let step = Step(deed)
        let said = Reading(english: step.description, language: reading?.language ?? .english)
        var proviso = self
        proviso.isGuard = true
        return [Meaning(instruction: .step(step), reading: said), proviso]
    }

    /// In a tester's words, nothing is true merely because the app is out of sight or has not looked yet.
    fileprivate var neverTrueOfAnAbsentApp: Meaning {
        guard let assertion = instruction.assertion, let reading else { return self }
        let isOfNow = assertion.isOfThePresent || assertion.tally != nil
        guard isOfNow, assertion.claim.isAbsence || assertion.claim.awaitsTheAppsCheck else { return self }
        let qualifier: Qualifier = assertion.claim.isAbsence ? .inSight : .onceLooked
        let sentence = Qualifier.adding([qualifier], to: reading.english)
        var meaning = self
        meaning.instruction = .assertion(assertion.qualified(by: assertion.qualifiers + [qualifier], as: sentence))
        meaning.reading = Reading(english: sentence, language: reading.language)
        return meaning
    }
}
