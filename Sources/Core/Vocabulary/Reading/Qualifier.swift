import Text

/// Words in parentheses after a check, which say when or how it must hold. A tester's "stays" or "again" comes to one.
///
/// A check's window is the steps since the previous check, or since the Given steps ended.
package enum Qualifier: Sendable, Hashable {
    case throughout, atNoPoint, inTheWindow, earlier, again, newly, byItself, atOnce
    case inSight, onceLooked
    /// Sets the window, for a file whose other checks would cut it short.
    case window(steps: Int)

    package static let plain: [Qualifier] = [
        .throughout, .atNoPoint, .inTheWindow, .earlier, .again, .newly, .byItself, .atOnce, .inSight, .onceLooked,
    ]

    /// With its parentheses.
    package func text(in language: Language) -> String { "(\(Phrase.qualifier(name)[language]))" }

    package var meaning: Phrase { .qualifier(.meaning(of: name)) }

    package static func adding(_ qualifiers: [Qualifier], to check: String, in language: Language = .english) -> String
    {
        ([check] + qualifiers.map { $0.text(in: language) }).joined(separator: " ")
    }

    /// The check without them, and each in its order.
    package static func split(_ sentence: String, in language: Language = .english) -> (
        check: String, qualifiers: [Qualifier]
    ) {
        var check = sentence[...]
        var qualifiers: [Qualifier] = []
        while let close = check.lastIndex(where: { !$0.isWhitespace && $0 != "." }), check[close] == ")",
            let open = check.lastIndex(of: "("),
            let qualifier = Qualifier(String(check[open..<close].dropFirst()), in: language)
        {
            qualifiers.insert(qualifier, at: 0)
            check = check[..<open]
            while check.last?.isWhitespace == true { check.removeLast() }
        }
        return (String(check), qualifiers)
    }

    private init?(_ text: String, in language: Language) {
        let keys = Word.all(in: text).map(\.key)
        let windows = keys.compactMap { Int($0) }.filter { $0 >= 0 }.map { Qualifier.window(steps: $0) }
        let found = (Self.plain + windows).first {
            Word.all(in: Phrase.qualifier($0.name)[language]).map(\.key) == keys
        }
        guard let found else { return nil }
        self = found
    }

    private var name: QualifierText {
        switch self {
        case .throughout: .throughout
        case .atNoPoint: .atNoPoint
        case .inTheWindow: .inTheWindow
        case .earlier: .earlier
        case .again: .again
        case .newly: .newly
        case .byItself: .byItself
        case .atOnce: .atOnce
        case .inSight: .inSight
        case .onceLooked: .onceLooked
        case .window(let steps): .window(steps: steps)
        }
    }
}
