import Text

/// One form of sentence, and how its values become a meaning.
package final class Definition<Meaning: Sendable>: Sendable {
    package let example: Sentence
    private let english: Pattern
    private let french: Pattern
    private let build: @Sendable (Arguments) throws -> Meaning

    package init(_ example: Sentence, _ build: @escaping @Sendable (Arguments) throws -> Meaning) {
        self.example = example
        self.build = build
        english = Pattern(example.form[.english], in: .english)
        french = Pattern(example.form[.french], in: .french)
    }

    package func map<Other>(_ transform: @escaping @Sendable (Meaning, Arguments) -> Other) -> Definition<Other> {
        Definition<Other>(example) { [build] in transform(try build($0), $0) }
    }

    private func pattern(in language: Language) -> Pattern {
        switch language {
        case .english: english
        case .french: french
        }
    }

    /// Nil if no sentence has this form. It throws if one has, and a value cannot be used.
    package static func read(_ text: String, in language: Language, among definitions: [Definition]) throws(InputError)
        -> Meaning?
    {
        let words = Word.all(in: text, ofVocabularyIn: language)
        var firstError: InputError?
        for definition in definitions {
            guard let fillings = definition.pattern(in: language).match(words) else { continue }
            do {
                return try definition.build(Arguments(fillings, in: definition.example.form, language: language))
            } catch {
                firstError = firstError ?? error as? InputError
            }
        }
        if let firstError { throw firstError }
        return nil
    }
}
