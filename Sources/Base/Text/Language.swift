/// A language of screens, reports and scenarios.
package enum Language: String, Sendable, CaseIterable {
    case english = "en"
    case french = "fr"

    /// As a scenario names it.
    package var name: Phrase {
        switch self {
        case .english: Phrase("English", "anglais")
        case .french: Phrase("French", "français")
        }
    }

    /// What it calls itself.
    package var ownName: String { name[self].startingWithCapital }

    /// The one that the language key switches to.
    package var next: Language { Self.allCases.drop { $0 != self }.dropFirst().first ?? .english }

    package func isSingular(_ count: Int) -> Bool {
        switch self {
        case .english: count == 1 || count == -1
        case .french: (-1...1).contains(count)
        }
    }
}
