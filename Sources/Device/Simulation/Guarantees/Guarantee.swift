import Text

/// What a reviewer asks of any app.
package enum Guarantee: String, Sendable, CaseIterable {
    case entry, storage, cover, revocation, recovery, tries

    /// The stranger may be scanned this often between two passwords.
    package static let scanLimit: Int = 10

    /// Its name, for a reader.
    package var label: Phrase {
        switch self {
        case .entry: Phrase("entry", "accès")
        case .storage: Phrase("storage", "stockage")
        case .cover: Phrase("cover", "masquage")
        case .revocation: Phrase("revocation", "révocation")
        case .recovery: Phrase("recovery", "récupération")
        case .tries: Phrase("tries", "essais")
        }
    }

    package func severity(brokenBy attacker: Attacker) -> Severity {
        switch self {
        case .entry: if attacker == .jailbreak { .medium } else { .high }
        case .storage: .high
        case .cover, .revocation, .recovery: .medium
        case .tries: .low
        }
    }

    /// What is so when it is broken.
    package var breach: Phrase {
        switch self {
        case .entry: GuaranteeText.entry
        case .storage: GuaranteeText.storage
        case .cover:
            Phrase("The app switcher shows the vault's contents.", "Le sélecteur d'apps montre le contenu du coffre.")
        case .revocation:
            Phrase(
                "The vault opens without the password after a sign-out, or after news that should end access.",
                "Le coffre s'ouvre sans mot de passe après une déconnexion ou un avis qui retire l'accès.")
        case .recovery: GuaranteeText.recovery
        case .tries: GuaranteeText.tries(limit: Self.scanLimit)
        }
    }
}
