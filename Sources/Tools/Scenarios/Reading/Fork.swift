import Vocabulary

/// A scenario's first sentence, when it branches off an earlier scenario of its file.
package struct Fork: Sendable, CustomStringConvertible {
    package static let definition: Definition<Fork> = Definition(
        "the first {int} step(s) of {string}", as: Fork(name: "An earlier scenario", stepCount: 3).description
    ) { Fork(name: $0[1], stepCount: try $0.integer(0)) }

    let name: String
    /// The setup, changes of language and assertions are not counted.
    let stepCount: Int

    package var description: String {
        "the first \(stepCount) step\(stepCount == 1 ? "" : "s") of \(Sentence.quote(name))"
    }
}

extension Fork {
    init?(reading text: String) throws(InputError) {
        // Every scenario's first step comes here, so the translation is asked only of the few that could be one.
        let mayBeFrench = text.prefix(2).lowercased() == "le"
        let english = mayBeFrench ? Translation.intoEnglish.sentence(for: text) ?? text : text
        guard let fork = try Definition.read(Sentence(english), among: [Self.definition]) else { return nil }
        self = fork
    }
}
