/// One sentence of the vocabulary, and how its parameters become a meaning.
package struct Definition<Meaning: Sendable>: Sendable {
    package let pattern: Pattern
    package let example: String
    private let build: @Sendable (Arguments) throws -> Meaning

    package init(_ pattern: String, as example: String, _ build: @escaping @Sendable (Arguments) throws -> Meaning) {
        self.pattern = Pattern(pattern)
        self.example = example
        self.build = build
    }

    package init(_ sentence: String, _ meaning: Meaning) { self.init(sentence, as: sentence) { _ in meaning } }

    package func map(_ transform: @escaping @Sendable (Meaning) -> Meaning) -> Definition {
        Definition(pattern.text, as: example) { [build] in transform(try build($0)) }
    }

    /// Nil if no sentence has this shape. It throws if one has, and a parameter cannot be used.
    package static func read(_ sentence: Sentence, among definitions: [Definition]) throws(InputError) -> Meaning? {
        var firstError: InputError?
        let length = sentence.tokens.count
        // By index, since copying each definition costs more than trying it.
        for index in definitions.indices where definitions[index].pattern.lengths.contains(length) {
            let definition = definitions[index]
            guard let texts = definition.pattern.match(sentence) else { continue }
            do { return try definition.build(Arguments(texts: texts)) } catch {
                firstError = firstError ?? error as? InputError
            }
        }
        if let firstError { throw firstError }
        return nil
    }
}
