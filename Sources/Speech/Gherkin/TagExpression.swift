import Text

/// Cucumber's tag expressions: tags with `and`, `or`, `not` and parentheses.
package indirect enum TagExpression: Sendable {
    case tag(String)
    case not(TagExpression)
    case all([TagExpression])
    case either([TagExpression])

    package struct Malformed: PhrasedError, CustomStringConvertible {
        package let phrase: Phrase

        fileprivate init(_ cause: Phrase) {
            phrase = GherkinText.malformedTags(cause: cause)
        }
    }

    package init(_ text: String) throws(Malformed) {
        let spaced = text.map { "()".contains($0) ? " \($0) " : String($0) }.joined()
        var tokens = spaced.split(whereSeparator: \.isWhitespace).map(String.init)[...]
        guard tokens.count <= 1000 else { throw Malformed(GherkinText.tooManyWords) }
        self = if tokens.isEmpty { .all([]) } else { try Self.disjunction(&tokens) }
        if let extra = tokens.first { throw Malformed(GherkinText.operatorExpected(word: extra)) }
    }

    /// Every tag that it names.
    package var names: [String] {
        switch self {
        case .tag(let name): [name]
        case .not(let inner): inner.names
        case .all(let parts), .either(let parts): parts.flatMap(\.names)
        }
    }

    package func matches(_ tags: [String]) -> Bool {
        switch self {
        case .tag(let name): tags.contains(name)
        case .not(let inner): !inner.matches(tags)
        case .all(let parts): parts.allSatisfy { $0.matches(tags) }
        case .either(let parts): parts.contains { $0.matches(tags) }
        }
    }

    private static func disjunction(_ tokens: inout ArraySlice<String>) throws(Malformed) -> TagExpression {
        var alternatives: [TagExpression] = []
        repeat {
            var parts: [TagExpression] = []
            repeat { parts.append(try operand(&tokens)) } while take("and", &tokens)
            alternatives.append(.all(parts))
        } while take("or", &tokens)
        return .either(alternatives)
    }

    private static func operand(_ tokens: inout ArraySlice<String>) throws(Malformed) -> TagExpression {
        if take("not", &tokens) { return .not(try operand(&tokens)) }
        if take("(", &tokens) {
            let inner = try disjunction(&tokens)
            guard take(")", &tokens) else { throw Malformed(GherkinText.unclosedParenthesis) }
            return inner
        }
        guard let name = tokens.popFirst() else { throw Malformed(GherkinText.endsEarly) }
        guard name.hasPrefix("@") else { throw Malformed(GherkinText.tagExpected(word: name)) }
        return .tag(name)
    }

    private static func take(_ word: String, _ tokens: inout ArraySlice<String>) -> Bool {
        guard tokens.first?.lowercased() == word else { return false }
        tokens.removeFirst()
        return true
    }
}
