import Text

/// The Why view, apart from the explanations.
package struct GaugeText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let vaultIsOpen: Self = Self(
        "The vault is open: the key is in the app's memory.",
        "Le coffre est ouvert : sa clé est dans la mémoire de l'app.")
    static let contentsAreHidden: Self = Self(
        "The vault is closed: its contents are not on screen.",
        "Le coffre est verrouillé : son contenu n'est pas à l'écran.")
    static let vaultIsClosed: Self = Self(
        "The vault is closed, and the key is not in memory.",
        "Le coffre est verrouillé, et sa clé n'est pas en mémoire.")
    static func stillRequired(reason: Phrase) -> Self {
        Self("The password is still required: \(reason)", "Le mot de passe reste exigé : \(reason)")
    }
    package static func outOf(value: String, limit: String) -> Self {
        Self("\(value) of \(limit)", "\(value) sur \(limit)")
    }
    static func appCount(count: Phrase) -> Self {
        Self("App's failures: \(count)", "Échecs selon l'app : \(count)")
    }
    static func phoneCount(count: Phrase) -> Self {
        Self("Phone's misses: \(count)", "Échecs selon le téléphone : \(count)")
    }
    package static let online: Self = Self("online", "en ligne")
    package static let offline: Self = Self("OFFLINE", "HORS LIGNE")
    static func pinCount(count: Phrase) -> Self { Self("Wrong PINs: \(count)", "Codes PIN incorrects : \(count)") }
}

extension Phrase {
    package static func gauge(_ text: GaugeText) -> Phrase { text.phrase }
}
