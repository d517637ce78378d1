import Text

/// Why a step cannot happen now.
package struct RefusalText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    package static let promptIsOpen: Self = Self(
        "A prompt is open. Answer it first.", "Une demande d'authentification est ouverte. Répondez-y d'abord.")
    package static let notOnScreen: Self = Self(
        "The app does not offer that now.", "L'app ne propose pas cela pour l'instant.")
    package static func noSuchRole(name: String) -> Self {
        Self("Nothing on the app's screen has the role \(name).", "Rien à l'écran de l'app n'a le rôle \(name).")
    }
}

extension Phrase {
    package static func refusal(_ text: RefusalText) -> Phrase { text.phrase }
}
