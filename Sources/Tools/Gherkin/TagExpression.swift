/// Cucumber's tag expressions: tags with `and`, `or`, `not` and parentheses.
package indirect enum TagExpression: Sendable {
    case tag(String)
    case not(TagExpression)
    case all([TagExpression])
    case either([TagExpression])

    package struct Malformed: Error, CustomStringConvertible {
        package let description: String

        fileprivate init(_ cause: String) {
            description = "The tag expression \(cause). Write it as in \"@lockout and not (@slow or @android)\"."
        }
    }

    package init(_ text: String) throws(Malformed) {
        let spaced = text.map { "()".contains($0) ? " \($0) " : String($0) }.joined()
        var tokens = spaced.split(whereSeparator: \.isWhitespace).map(String.init)[...]
        guard tokens.count <= 1000 else { throw Malformed("has over 1000 words") }
        self = tokens.isEmpty ? .all([]) : try Self.disjunction(&tokens)
        if let extra = tokens.first { throw Malformed("has \"\(extra)\" where \"and\" or \"or\" should be") }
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
            guard take(")", &tokens) else { throw Malformed("lacks a closing parenthesis") }
            return inner
        }
        guard let name = tokens.popFirst() else { throw Malformed("ends where a tag should be") }
        guard name.hasPrefix("@") else { throw Malformed("has \"\(name)\" where a tag, with its @, should be") }
        return .tag(name)
    }

    private static func take(_ word: String, _ tokens: inout ArraySlice<String>) -> Bool {
        guard tokens.first?.lowercased() == word else { return false }
        tokens.removeFirst()
        return true
    }
}
