import Text

/// How scenarios went, for a terminal and for the storyboard.
package struct ResultText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let noIdleLimit: Self = Self(
        "Nothing has closed the vault, and this design has no limit on inactivity.",
        "Rien n'a fermé le coffre, et cette conception n'a pas de limite d'inactivité.")
    static let passwordNeedsNetwork: Self = Self(
        "The phone is offline, and only the backend can judge a password.",
        "Le téléphone est hors ligne, et seul le serveur peut juger un mot de passe.")
    static let ruleHasChanged: Self = Self(
        "A rule has changed since this run was saved, unless its file was edited.",
        "Une règle a changé depuis l'enregistrement de ce parcours, sauf si son fichier a été modifié.")
    static let appOrRuleHasChanged: Self = Self(
        "The app or a rule has changed since this run was saved, unless its file was edited.",
        "L'app ou une règle a changé depuis l'enregistrement de ce parcours, sauf si son fichier a été modifié.")
    static func stillRequired(reason: Phrase) -> Self {
        Self(
            "The password is required because of \(reason), and the last step did not change that.",
            "Le mot de passe est requis pour cause de \(reason), et la dernière étape n'y a rien changé.")
    }
    static func withinIdleLimit(idle: Phrase, limit: Phrase) -> Self {
        Self(
            "Nothing has closed the vault. The last activity was \(idle) ago, and the limit is \(limit).",
            "Rien n'a fermé le coffre. La dernière activité remonte à \(idle), et la limite est de \(limit).")
    }
    package static func line(number: Int, text: String) -> Self {
        Self("Line \(number): \(text)", "Ligne \(number) : \(text)")
    }
}

extension Phrase {
    package static func result(_ text: ResultText) -> Phrase { text.phrase }
}
