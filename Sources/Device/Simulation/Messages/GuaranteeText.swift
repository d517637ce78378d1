import Text

/// Who holds the phone, and what it means that a guarantee is broken.
package enum GuaranteeText {
    static let entry: Phrase = Phrase(
        "The vault's contents are on screen while the stranger holds the phone.",
        "Le contenu du coffre est à l'écran alors que l'inconnu tient le téléphone.")
    static let storage: Phrase = Phrase(
        "The secret, a key to it or the password is stored in the clear, printed, or shown to the stranger.",
        "Le secret, sa clé ou le mot de passe est stocké en clair, journalisé ou montré à l'inconnu.")
    static let recovery: Phrase = Phrase(
        "The owner, online and with the passcode and the password, cannot get in without reinstalling.",
        "Même en ligne, avec le code et le mot de passe, le propriétaire doit réinstaller l'app pour entrer.")
    static func tries(limit: Int) -> Phrase {
        Phrase(
            "The stranger gets over \(limit) scans at the app's prompts, with no password between.",
            "L'app laisse l'inconnu tenter plus de \(limit) scans sans exiger le mot de passe.")
    }
}
