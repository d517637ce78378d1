import Text

/// The frame of a review's report: its attackers, findings and verdicts.
package struct ReviewText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let readable: Self = Self(
        "What opens the vault can be read from the app's files or a backup",
        "Les fichiers de l'app ou une sauvegarde contiennent de quoi ouvrir le coffre")
    static let givenAway: Self = Self(
        "The app shows or prints what opens the vault", "L'app affiche ou journalise de quoi ouvrir le coffre")
    static func getsIn(who: Phrase) -> Self { Self("\(who) gets in", "\(who) parvient à entrer") }
    static func getsTries(who: Phrase, limit: Int) -> Self {
        Self("\(who) gets over \(limit) tries", "\(who) obtient plus de \(limit) essais")
    }
    static let contentsNeverShown: Self = Self(
        "The app never showed the secret after the correct password. Its view must hold the text that account.signIn gives.",
        "L'app n'a jamais montré le secret après le bon mot de passe. Sa vue doit contenir le texte que donne account.signIn."
    )
}

extension Phrase {
    package static func review(_ text: ReviewText) -> Phrase { text.phrase }
}
