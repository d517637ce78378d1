import Text

/// The people, and the ways in which they get in.
package struct PersonText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let owner: Self = Self("the owner", "le propriétaire")
    static let partner: Self = Self("the partner", "le partenaire")
    static let stranger: Self = Self("the stranger", "l'inconnu")
}

extension Phrase {
    package static func person(_ text: PersonText) -> Phrase { text.phrase }
}
