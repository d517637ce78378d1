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
    package var phrase: Phrase { Phrase("(") + name + Phrase(")") }

    package var meaning: Phrase {
        switch self {
        case .throughout:
            Phrase(
                "It is so through the whole window. Only its first step may bring it about, and something must follow that.",
                "C'est vrai dans toute la fenêtre. Seule sa première étape peut le provoquer, et quelque chose doit suivre."
            )
        case .atNoPoint: Phrase("It is never so in the window.", "Ce n'est jamais vrai dans la fenêtre.")
        case .inTheWindow:
            Phrase(
                "It is so now, or came about in the window. Events are counted in the window alone.",
                "C'est vrai maintenant, ou c'est arrivé dans la fenêtre. Les événements ne sont comptés que dans la fenêtre."
            )
        case .earlier:
            Phrase("It has been so at some point of the scenario.", "Cela a été vrai à un moment du scénario.")
        case .again:
            Phrase(
                "It is so now, and has come about at least twice.",
                "C'est vrai maintenant, et c'est arrivé au moins deux fois.")
        case .newly:
            Phrase(
                "It is so now, and came about in the window.", "C'est vrai maintenant, et c'est arrivé dans la fenêtre."
            )
        case .byItself:
            Phrase(
                "It came about in the window, with no tap and nothing typed for it.",
                "C'est arrivé dans la fenêtre, sans que rien soit touché ni saisi pour cela.")
        case .atOnce:
            Phrase(
                "It came about in the window, and not by the passing of time.",
                "C'est arrivé dans la fenêtre, et pas à force d'attendre.")
        case .inSight:
            Phrase(
                "The app is in front or in the app switcher.", "L'app est au premier plan ou dans le sélecteur d'apps.")
        case .onceLooked:
            Phrase(
                "It would still be so if the app were opened now.",
                "Cela resterait vrai si l'app était ouverte maintenant.")
        case .window:
            Phrase(
                "The window is that many steps, without the setup.",
                "La fenêtre compte ce nombre d'étapes, hors mise en place.")
        }
    }

    /// In English.
    package static func adding(_ qualifiers: [Qualifier], to check: String) -> String {
        ([check] + qualifiers.map(\.phrase.english)).joined(separator: " ")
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
            Word.all(in: $0.name[language]).map(\.key) == keys
        }
        guard let found else { return nil }
        self = found
    }

    /// Scenarios are read by these words, so they must not be reworded.
    private var name: Phrase {
        switch self {
        case .throughout: Phrase("throughout", "tout du long")
        case .atNoPoint: Phrase("at no point", "à aucun moment")
        case .inTheWindow: Phrase("in the window", "dans la fenêtre")
        case .earlier: Phrase("earlier", "auparavant")
        case .again: Phrase("again", "de nouveau")
        case .newly: Phrase("newly", "depuis peu")
        case .byItself: Phrase("by itself", "de soi-même")
        case .atOnce: Phrase("at once", "sans délai")
        case .inSight: Phrase("with the app in sight", "avec l'app en vue")
        case .onceLooked: Phrase("once the app has looked", "une fois l'app ouverte")
        case .window(let steps): Phrase("in the last \(steps, "step")", "sur \(steps, "étape")")
        }
    }
}
