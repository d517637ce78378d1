/// The people, and the ways in which they get in.
package struct PersonText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func person(_ text: PersonText) -> Phrase { text.phrase }
}

extension PersonText {
    package static let owner: Self = Self("the owner", "le propriétaire")
    package static let partner: Self = Self("the partner", "le partenaire")
    package static let stranger: Self = Self("the stranger", "l'inconnu")
    package static let password: Self = Self("the password", "le mot de passe")
    package static let passcode: Self = Self("the device passcode", "le code de l'appareil")
    package static let forgedAnswer: Self = Self("a forged answer", "une réponse falsifiée")
    package static let reusedMatch: Self = Self("a reused match", "une reconnaissance réutilisée")
    package static let nothing: Self = Self("no proof", "aucune preuve")

    package static func scan(of person: Phrase) -> Self { Self("a scan of \(person)", "un scan (\(person))") }
}
