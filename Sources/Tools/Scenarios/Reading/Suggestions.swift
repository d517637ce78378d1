import Basics
import Gherkin
import Grammar
import Judging
import Sentences
import Synchronization
import Text

/// Finds the known sentence that an unknown one was meant to be. It has the same ideas, so it never says the opposite.
package struct Suggestions: Sendable {
    /// One of the vocabulary's examples, in one language.
    package struct Example: Sendable {
        package let sentence: Sentence
        package let language: Language
        package let gist: Gist

        package var text: String { sentence[language] }
    }

    private static let known: Mutex<[Suggestions]> = Mutex([])

    package let examples: Lazy<[Example]>
    private let spelling: Lazy<Spelling>
    private let vocabulary: Vocabulary

    /// Reading the examples is slow, so all readers of a vocabulary have the same.
    static func shared(by vocabulary: Vocabulary) -> Suggestions {
        known.withLock { known in
            if let same = known.first(where: { $0.vocabulary === vocabulary }) { return same }
            let new = Suggestions(in: vocabulary)
            known.append(new)
            return new
        }
    }

    private init(in vocabulary: Vocabulary) {
        self.vocabulary = vocabulary
        examples = Lazy {
            Language.allCases.flatMap { language in
                vocabulary.examples.map {
                    Example(sentence: $0, language: language, gist: Gist($0[language], in: language))
                }
            }
        }
        spelling = Lazy { [examples] in Spelling(sentences: Grammar.words + examples.value.map(\.text)) }
    }

    /// With no role, any kind of sentence may be suggested.
    package func error(for text: String, under role: StepRole?) -> InputError {
        InputError(unknownStep: text, suggesting: nearest(to: text, under: role))
    }

    package func nearest(to text: String, under role: StepRole?) -> String? {
        guard text.utf8.count <= 400 else { return nil }
        let candidates = spelling.value.repairs(of: text) + twins(of: text) + Grammar.beginnings(of: text)
        return candidates.first { fits($0, under: role) }
    }

    /// Those that differ only in the order of their words, or in small ones. An example's value is not the user's.
    private func twins(of text: String) -> [String] {
        Language.allCases.flatMap { language in
            let gist = Gist(text, in: language)
            let twins = examples.value.filter {
                $0.language == language && $0.gist.covers(gist) && gist.covers($0.gist)
            }
            return twins.map(\.text).filter { !$0.contains("\"") && !$0.contains(where: \.isNumber) }
        }
    }

    private func fits(_ sentence: String, under role: StepRole?) -> Bool {
        let keyword = SentenceReader.Keyword(role)
        guard let meanings = try? vocabulary.meanings(of: sentence, under: keyword) else { return false }
        let acts = meanings.contains { $0.instruction.step != nil }
        switch role {
        case .outcome: return !acts
        case .action: return acts
        case .context, nil: return true
        }
    }
}
