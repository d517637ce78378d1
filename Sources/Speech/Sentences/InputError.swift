import Text

/// Input that cannot be used. The text names the cause and the remedy.
package struct InputError: PhrasedError, Sendable, Equatable, CustomStringConvertible {
    package let phrase: Phrase

    package init(_ phrase: Phrase) { self.phrase = phrase }

    /// For what only a developer reads.
    package init(_ description: String) { phrase = Phrase(description) }

    package init(unknownStep text: String, suggesting suggestion: String?) {
        let hint = suggestion.map { InputText.nearestStep(sentence: String($0.prefix(200))) }
        phrase = InputText.unknownStep(text: String(text.prefix(200))) + (hint ?? Phrase(""))
    }
}
