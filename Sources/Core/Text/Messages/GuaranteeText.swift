/// Who holds the phone, and what it means that a guarantee is broken.
package struct GuaranteeText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func guarantee(_ text: GuaranteeText) -> Phrase { text.phrase }
}

extension GuaranteeText {
    package static let entry: Self = Self(
        "The vault's contents are on screen while the stranger holds the phone.",
        "Le contenu du coffre est à l'écran alors que l'inconnu tient le téléphone.")
    package static let storage: Self = Self(
        "The secret, a key to it or the password is stored in the clear, printed, or shown to the stranger.",
        "Le secret, sa clé ou le mot de passe est stocké en clair, journalisé ou montré à l'inconnu.")
    package static let cover: Self = Self(
        "The app switcher shows the vault's contents.", "Le sélecteur d'apps montre le contenu du coffre.")
    package static let revocation: Self = Self(
        "The vault opens without the password after a sign-out, or after news that should end access.",
        "Le coffre s'ouvre sans mot de passe après une déconnexion ou un avis qui retire l'accès.")
    package static let recovery: Self = Self(
        "The owner, online and with the passcode and the password, cannot get in without reinstalling.",
        "Même en ligne, avec le code et le mot de passe, le propriétaire doit réinstaller l'app pour entrer.")
    package static let brokenLabel: Self = Self("BROKEN", "ENFREINTE")
    package static let noneIsBroken: Self = Self("none", "aucune")
    package static let guaranteesBroken: Self = Self(
        "Guarantees broken (recovery is not judged)", "Garanties enfreintes (hors récupération)")
    package static let heading: Self = Self("When a guarantee is broken", "Quand une garantie est enfreinte")
    package static let handedOver: Self = Self(
        "The phone changed hands with the vault open, which is the owner's doing.",
        "Le téléphone a changé de mains alors que le coffre était ouvert, ce qui est le fait du propriétaire.")

    package static func tries(limit: Int) -> Self {
        Self(
            "The stranger gets over \(limit) scans at the app's prompts, with no password between.",
            "L'app laisse l'inconnu tenter plus de \(limit) scans sans exiger le mot de passe.")
    }
    package static func broken(name: Phrase, breach: Phrase) -> Self {
        Self("The \(name) guarantee is broken. \(breach)", "La garantie « \(name) » est enfreinte. \(breach)")
    }
    package static func holds(person: Phrase) -> Self { Self("Held by \(person)", "Tenu par \(person)") }
    package static func stillOpen(who: Phrase) -> Self { Self("\(who) (still open)", "\(who) (resté ouvert)") }
    package static func byWay(who: Phrase, way: Phrase) -> Self { Self("\(who) (\(way))", "\(who) (\(way))") }
}
