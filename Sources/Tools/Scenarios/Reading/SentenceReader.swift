import Gherkin
import Grammar
import PD107
import Simulation
import Text
import Vocabulary

/// Says what a sentence means. A team's own words come first, then the vocabulary in each language, then the grammar.
package struct SentenceReader: Sendable {
    /// What a sentence's keyword makes of a state.
    package enum Keyword: Int, Sendable, CaseIterable {
        case given, when, then
        /// Nothing says which keyword a * stands for, so the vocabulary's own actions are still done, with a warning.
        case starAfterThen

        package init(_ step: PickleStep) {
            self = step.role == .outcome && step.keyword == "* " ? .starAfterThen : Keyword(step.role)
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
            case .when: .when
            case .then, .starAfterThen: .then
            }
        }
    }

    package let words: TeamWords

    package init(words: TeamWords = TeamWords()) { self.words = words }

    /// Nil if the sentence is unknown. It throws if it is known, and cannot be used.
    package func meanings(of text: String, under keyword: Keyword) throws(InputError) -> [Meaning]? {
        let yields = words.isEmpty || (words.yieldsToVocabulary && Self.isInVocabulary(text))
        guard !yields, let steps = try words.steps(for: text) else { return try Self.builtIn(text, under: keyword) }
        var meanings: [Meaning] = []
        for step in steps {
            let own: Keyword = step.isUnderThen || keyword == .starAfterThen ? .then : keyword
            let found: [Meaning]?
            do { found = try Self.builtIn(step.text, under: own) } catch {
                throw InputError(error.phrase.at(step.place))
            }
            guard let found else {
                let error = Suggestions.error(for: step.text, under: own == .then ? .outcome : .context)
                throw InputError(error.phrase.at(step.place))
            }
            let asWritten = Meaning.Reading(english: step.text, language: .english)
            meanings += found.map { Meaning(instruction: $0.instruction, reading: $0.reading ?? asWritten) }
            guard meanings.count <= TeamWords.stepLimit else { throw TeamWords.tooLong }
        }
        return meanings
    }

    /// A situation, such as "The app is locked.", may as well be a line of a description.
    static func isSurelyAStep(_ text: String) -> Bool {
        guard let instruction = try? exact(text) else { return false }
        if case .errand = instruction.step?.action { return false }
        return (try? Definition.read(Sentence(text), among: Assertions.outcomes)) == nil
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
                return [Meaning(instruction: instruction.read(asCheck: keyword == .then))]
            }
        } catch {
            doubt = error
        }
        let underThen = keyword.inGrammar == .then
        if let english = Translation.intoEnglish.sentence(for: text) {
            do { return try meaning(of: english, asCheck: underThen, from: .french).map { [$0] } } catch {
                doubt = error
            }
        }
        if let paraphrase = Grammar.paraphrase(of: text, under: keyword.inGrammar) {
            return try meanings(of: paraphrase)
        }
        if let doubt { throw doubt }
        return nil
    }

    /// In the vocabulary's own English.
    package static func exact(_ text: String) throws(InputError) -> Script.Instruction? {
        let sentence = Sentence(text)
        if let step = try? Step(reading: sentence) { return .step(step) }
        if let assertion = try Definition.read(sentence, among: Assertions.definitions) { return .assertion(assertion) }
        return try Step(reading: sentence).map(Script.Instruction.step)
    }

    private static func meanings(of paraphrase: Paraphrase) throws(InputError) -> [Meaning]? {
        var meanings: [Meaning] = []
        for part in paraphrase.parts {
            guard let meaning = try meaning(of: part.sentence, asCheck: part.isCheck, from: paraphrase.language) else {
                return nil
            }
            meanings.append(meaning)
        }
        return meanings
    }

    private static func meaning(of english: String, asCheck: Bool, from language: Language) throws(InputError)
        -> Meaning?
    {
        guard let instruction = try exact(english) else { return nil }
        let reading = Meaning.Reading(english: instruction.step?.description ?? english, language: language)
        return Meaning(instruction: instruction.read(asCheck: asCheck), reading: reading)
    }
}
