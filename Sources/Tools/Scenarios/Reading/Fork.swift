import Sentences
import Text

/// A scenario's first sentence, when it branches off an earlier scenario of its file.
package struct Fork: Sendable {
    package static let definition: Definition<Fork> = Definition(
        Fork(name: "An earlier scenario", stepCount: 3).sentence
    ) { Fork(name: $0[1], stepCount: try $0.integer(0)) }

    let name: String
    /// The setup, changes of language and assertions are not counted.
    package let stepCount: Int

    package init(name: String, stepCount: Int) {
        self.name = name
        self.stepCount = stepCount
    }

    init?(reading text: String) throws(InputError) {
        let english = try Definition.read(text, in: .english, among: [Self.definition])
        let french = try Definition.read(text, in: .french, among: [Self.definition])
        guard let fork = english ?? french else { return nil }
        self = fork
    }

    package var sentence: Sentence {
        Sentence(
            "the first {int} step(s) of {string}", "le début en {int} étape(s) de {string}", Phrase(stepCount),
            Phrase(name))
    }
}
