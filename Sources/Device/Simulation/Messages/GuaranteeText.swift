import Text

/// Who holds the phone, and what it means that a guarantee is broken.
package struct GuaranteeText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let entry: Self = Self(
        "The vault's contents are on screen while the stranger holds the phone.",
        "Le contenu du coffre est à l'écran alors que l'inconnu tient le téléphone.")
    static let storage: Self = Self(
        "The secret, a key to it or the password is stored in the clear, printed, or shown to the stranger.",
        "Le secret, sa clé ou le mot de passe est stocké en clair, journalisé ou montré à l'inconnu.")
    static let recovery: Self = Self(
        "The owner, online and with the passcode and the password, cannot get in without reinstalling.",
        "Même en ligne, avec le code et le mot de passe, le propriétaire doit réinstaller l'app pour entrer.")
    static func tries(limit: Int) -> Self {
        Self(
            "The stranger gets over \(limit) scans at the app's prompts, with no password between.",
            "L'app laisse l'inconnu tenter plus de \(limit) scans sans exiger le mot de passe.")
    }
}

extension Phrase {
    package static func guarantee(_ text: GuaranteeText) -> Phrase { text.phrase }
}
