/// A language of the screens. To add one, give it a case here and a catalog in `Catalogs`.
package enum Language: String, Sendable, CaseIterable {
    case english = "en"
    case french = "fr"

    var catalog: any Catalog {
        switch self {
        case .english: English()
        case .french: French()
        }
    }

    /// In English, as a scenario names it.
    package var name: String { String(describing: self).startingWithCapital }

    /// What it calls itself.
    package var ownName: String { catalog.ownName }

    /// The one that the language key switches to.
    package var next: Language { Self.allCases.drop { $0 != self }.dropFirst().first ?? .english }

    /// Nil where the step's English sentence serves.
    package func label(for step: StepText) -> String? { catalog.label(for: step) }
}
