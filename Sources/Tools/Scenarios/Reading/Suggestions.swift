import Gherkin
import Grammar
import PD107
import Text
import Vocabulary

/// Finds the known sentence that an unknown one was meant to be. It has the same ideas, so it never says the opposite.
package enum Suggestions {
    /// One of the vocabulary's examples, in one language.
    package struct Example: Sendable {
        package let english: String
        package let text: String
        package let language: Language
        package let gist: Gist
    }

    package static let examples: [Example] = Language.allCases.flatMap { language in
        (StepList.pd107.definitions.map(\.example) + Assertions.definitions.map(\.example)).map { english in
            let text = Translation.say(english, in: language)
            return Example(english: english, text: text, language: language, gist: Gist(text, in: language))
        }
    }

    private static let spelling: Spelling = Spelling(sentences: Grammar.words + examples.map(\.text))

    /// With no role, any kind of sentence may be suggested.
    package static func error(for text: String, under role: StepRole?) -> InputError {
        InputError(unknownStep: text, suggesting: nearest(to: text, under: role))
    }

    package static func nearest(to text: String, under role: StepRole?) -> String? {
        guard text.utf8.count <= 400 else { return nil }
        let candidates = spelling.repairs(of: text) + twins(of: text) + Grammar.beginnings(of: text)
        return candidates.first { fits($0, under: role) }
    }

    /// Those that differ only in the order of their words, or in small ones. An example's value is not the user's.
    private static func twins(of text: String) -> [String] {
        Language.allCases.flatMap { language in
            let gist = Gist(text, in: language)
            let twins = examples.filter { $0.language == language && $0.gist.covers(gist) && gist.covers($0.gist) }
            return twins.map(\.text).filter { !$0.contains("\"") && !$0.contains(where: \.isNumber) }
        }
    }

    private static func fits(_ sentence: String, under role: StepRole?) -> Bool {
        let keyword = SentenceReader.Keyword(role)
        guard let meanings = try? SentenceReader.builtIn(sentence, under: keyword) else { return false }
        let acts = meanings.contains { $0.instruction.step != nil }
        switch role {
        case .outcome: return !acts
        case .action: return acts
        case .context, nil: return true
        }
    }
}
