import Gherkin
import Grammar
import Judging
import Sentences

/// Says what a sentence means. A team's own words come first, then the vocabulary in each language, then the grammar.
package struct SentenceReader: Sendable {
    /// What a sentence's keyword makes of a state.
    package enum Keyword: Int, Sendable, CaseIterable {
        case given, when, then
        /// A * before any keyword. Its checks stay checks, since nothing else in such a list would tell them apart.
        case listed

        package init(_ step: PickleStep) {
            self = if step.role == .context && !step.isUnderGiven { .listed } else { Keyword(step.role) }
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

    package let vocabulary: Vocabulary
    package let words: TeamWords
    package let suggestions: Suggestions

    package init(vocabulary: Vocabulary, words: TeamWords = TeamWords()) {
        self.vocabulary = vocabulary
        self.words = words
        suggestions = Suggestions.shared(by: vocabulary)
    }

    /// Nil if the sentence is unknown. It throws if it is known, and cannot be used.
    package func meanings(of text: String, under keyword: Keyword) throws(InputError) -> [Meaning]? {
        let yields = words.isEmpty || (words.yieldsToVocabulary && vocabulary.contains(text))
        guard !yields else { return try vocabulary.meanings(of: text, under: keyword) }
        guard let steps = try words.steps(for: text) else {
            let meanings = try vocabulary.meanings(of: text, under: keyword)
            if meanings == nil { try words.refuseNegatedValue(in: text) }
            return meanings
        }
        var meanings: [Meaning] = []
        for step in steps {
            meanings += try self.meanings(of: step, under: step.isUnderThen ? .then : keyword)
            guard meanings.count <= TeamWords.stepLimit else { throw TeamWords.tooLong }
        }
        return meanings
    }

    private func meanings(of step: TeamWords.Leaf, under keyword: Keyword) throws(InputError) -> [Meaning] {
        do throws(InputError) {
            guard var found = try vocabulary.meanings(of: step.text, under: keyword) else {
                throw suggestions.error(for: step.text, under: keyword == .then ? .outcome : .context)
            }
            for index in found.indices where found[index].readFrom == nil { found[index].readFrom = .english }
            return found
        } catch {
            throw InputError(error.phrase.at(step.place))
        }
    }
}
