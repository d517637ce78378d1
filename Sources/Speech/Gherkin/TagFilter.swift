/// Chooses scenarios by a tag expression. It is evaluated once for each set of the tags that it names.
package struct TagFilter {
    package let names: [String]
    private let expression: TagExpression
    private let named: Set<String>
    private var verdicts: [[String]: Bool] = [:]

    package init(_ text: String) throws(TagExpression.Malformed) {
        expression = try TagExpression(text)
        names = expression.names
        named = Set(names)
    }

    package mutating func admits(_ tags: [String]) -> Bool {
        let relevant = tags.filter(named.contains)
        let verdict = verdicts[relevant] ?? expression.matches(relevant)
        verdicts[relevant] = verdict
        return verdict
    }
}
