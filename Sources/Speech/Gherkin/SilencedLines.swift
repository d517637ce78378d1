/// Comments since the last step that read as a heading or a step. A live step below them would change its place or its role.
struct SilencedLines {
    private var heading: GherkinError?
    private var keyword: GherkinError?

    mutating func note(_ comment: Substring, at line: Int, in dialect: Dialect, afterStep last: PickleStep?) {
        // With no step above it, those below belong to this scenario either way.
        guard let last else { return }
        let text = comment.drop { !$0.isLetter }
        let shown = text.excerpt
        if dialect.opensScenario(text) {
            heading = GherkinError(line: line, phrase: GherkinText.commentedHeading(text: shown))
        } else if let step = dialect.step(in: text), step.isExact, let role = step.keyword.role {
            keyword =
                role == last.role ? nil : GherkinError(line: line, phrase: GherkinText.commentedKeyword(text: shown))
        }
    }

    func complaint(before next: Dialect.Keyword) -> GherkinError? { heading ?? (next.role == nil ? keyword : nil) }
}
