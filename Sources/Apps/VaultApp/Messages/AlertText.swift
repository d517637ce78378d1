import Text

/// What the app says of an error, or of why it wants the password. PD-107 prescribes the errors' French.
package struct AlertText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    package static let lastMismatch: Self = Self("Authentication failed.", "Authentification biométrique échouée.")
}

extension Phrase {
    package static func alert(_ text: AlertText) -> Phrase { text.phrase }
}
