import AppInterface

// What this module adds to the tables of those below it.

extension RefusalText {
    static let contentsNeverShown: Self = Self(
        "The app never showed the secret after the correct password. Its view must hold the text that account.signIn gives.",
        "L'app n'a jamais montré le secret après le bon mot de passe. Sa vue doit contenir le texte que donne account.signIn."
    )
}
