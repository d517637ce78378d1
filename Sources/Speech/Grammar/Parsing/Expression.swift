/// The notation of the lexicons and the rules. `a | b` is a choice, `( )` is a group, and `[ ]` may be left out.
indirect enum Expression: Sendable {
    case word(String)
    case sequence([Expression])
    case choice([Expression])

    init(_ text: String) {
        let spaced = text.reduce(into: "") { $0 += "()[]|".contains($1) ? " \($1) " : String($1) }
        var tokens = spaced.split(whereSeparator: \.isWhitespace)[...]
        self.init(readingGroup: &tokens)
    }

    private init(readingGroup tokens: inout ArraySlice<Substring>) {
        var options: [Expression] = []
        var parts: [Expression] = []
        while let token = tokens.popFirst(), token != ")", token != "]" {
            switch token {
            case "(": parts.append(Expression(readingGroup: &tokens))
            case "[": parts.append(.choice([Expression(readingGroup: &tokens), .sequence([])]))
            case "|":
                options.append(.sequence(parts))
                parts = []
            default: parts.append(.word(String(token)))
            }
        }
        self = if options.isEmpty { .sequence(parts) } else { .choice(options + [.sequence(parts)]) }
    }

    var words: [String] {
        switch self {
        case .word(let word): [word]
        case .sequence(let parts), .choice(let parts): parts.flatMap(\.words)
        }
    }

    /// Every phrase that it allows. `forms` gives the phrases that one word stands for.
    func phrases(forms: (String) -> [[String]]) -> [[String]] {
        switch self {
        case .word(let word): forms(word)
        case .choice(let options): options.flatMap { $0.phrases(forms: forms) }
        case .sequence(let parts):
            parts.reduce([[]]) { starts, part in
                let endings = part.phrases(forms: forms)
                return starts.flatMap { start in endings.map { start + $0 } }
            }
        }
    }

    /// Whether one of its phrases has no other words than these. It is a quick first test.
    func canBeMade(of available: Set<String>) -> Bool {
        switch self {
        case .word(let word): available.contains(word)
        case .sequence(let parts): parts.allSatisfy { $0.canBeMade(of: available) }
        case .choice(let options): options.contains { $0.canBeMade(of: available) }
        }
    }
}
