import Text

/// The place of a value in a sentence's form.
enum Hole: String {
    case int = "{int}"
    case word = "{word}"
    case string = "{string}"
    case duration = "{duration}"
    /// Access controls, joined by "or" or "and".
    case control = "{control}"
    case person = "{person}"
    /// A person after the French "de", which merges with the article.
    case ofPerson = "{de-person}"
    /// Whoever holds the phone. It is no value, and says only whether that is the stranger.
    case user = "{user}"

    static let theUser: Phrase = Phrase("the user", "l'utilisateur")
    static let theStranger: Phrase = Phrase("the stranger", "l'inconnu")
    private static let people: [Phrase] = [
        Phrase("the owner", "le propriétaire"), Phrase("the partner", "le partenaire"), theStranger,
    ]

    /// All that can stand there, where that is only a few things. In English a wrong person gets an error of its own.
    func choices(in language: Language) -> [Phrase]? {
        switch self {
        case .user: [Self.theUser, Self.theStranger]
        case .person where language != .english, .ofPerson: Self.people
        case .int, .word, .string, .duration, .control, .person: nil
        }
    }

    /// A person has a name in each language. Any other value is the same in all.
    func value(reading text: String) -> Phrase {
        guard self == .person else { return Phrase(text) }
        return Self.people.first { $0.english == text.lowercased() } ?? Phrase(text)
    }

    func written(_ value: String) -> String {
        switch self {
        case .string: value.inQuotes
        case .ofPerson: ("de " + value).replacing("de le ", with: "du ")
        case .int, .word, .duration, .control, .person, .user: value
        }
    }

    /// What was written there, as its reader takes it.
    func argument(_ value: String, in language: Language) -> String {
        switch (self, language) {
        case (.string, _): value
        case (.duration, .french): value.lowercased().replacing(",", with: ".")
        case (.control, .french): value.lowercased().replacing(/\bou\b/, with: "or").replacing(/\bet\b/, with: "and")
        default: value.lowercased()
        }
    }
}

extension Substring {
    /// The singular and the plural of a form's word, such as `is/are` or `time(s)`. Any other word stands alone.
    var numbers: [String] {
        guard hasSuffix("(s)") else { return split(separator: "/").map(String.init) }
        return [String(dropLast(3)), dropLast(3) + "s"]
    }
}
