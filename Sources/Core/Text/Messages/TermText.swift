/// The names that scenarios and profile files use, as a reader is shown them.
package struct TermText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func term(_ text: TermText) -> Phrase { text.phrase }
}

extension TermText {
    /// What the setting with that key governs.
    package static func setting(key: String) -> Self {
        let labels: [String: Self] = [
            "max-failures": Self("Failed scans allowed", "Échecs avant mot de passe"),
            "inactivity-timeout": Self("Inactivity limit", "Délai d'inactivité"),
            "password-after-reboot": Self("Password after a restart", "Mot de passe au redémarrage"),
            "auto-prompt": Self("Prompt without being asked", "Biométrie dès l'ouverture"),
            "background-grace": Self("Stays open after leaving", "Délai de grâce"),
            "retry-backoff": Self("Wait after a failure", "Attente après un échec"),
            "dormancy": Self("Revoked when unused for", "Révocation après une absence de"),
            "session-lifetime": Self("Length of a session", "Durée de la session"),
            "enrollment-check": Self("Check for new faces", "Contrôle des visages ajoutés"),
            "clock": Self("Clock", "Horloge"),
            "key-protection": Self("What guards the key", "Protection de la clé"),
            "app-name": Self("The app's name", "Nom de l'app"),
            "app-color": Self("The app's color", "Couleur de l'app"),
        ]
        return labels[key] ?? Self(phrase: Phrase(key))
    }
    /// A setting's value, a reason for the password, or a guarantee. English shows the name itself.
    package static func name(_ name: String) -> Self {
        let labels: [String: Self] = [
            "English": Self("English", "anglais"),
            "French": Self("French", "français"),
            "on": Self("on", "oui"),
            "off": Self("off", "non"),
            "monotonic": Self("monotonic", "interne"),
            "wall": Self("wall", "réglable"),
            "current-set": Self("current-set", "biométrie actuelle"),
            "any": Self("any", "toute biométrie"),
            "any-or-passcode": Self("any-or-passcode", "biométrie ou code"),
            "none": Self("none", "aucune"),
            "account-blocked": Self("account-blocked", "compte suspendu"),
            "reset-required": Self("reset-required", "réinitialisation imposée"),
            "password-changed": Self("password-changed", "mot de passe changé"),
            "security-event": Self("security-event", "activité suspecte"),
            "missed-event": Self("missed-event", "avis de sécurité perdu"),
            "reinstalled": Self("reinstalled", "app réinstallée"),
            "migrated": Self("migrated", "sécurité mise à niveau"),
            "signed-out": Self("signed-out", "non connecté"),
            "enrollment-changed": Self("enrollment-changed", "biométrie modifiée"),
            "passcode-removed": Self("passcode-removed", "code retiré"),
            "key-unusable": Self("key-unusable", "clé inutilisable"),
            "remotely-disabled": Self("remotely-disabled", "désactivée à distance"),
            "tampered": Self("tampered", "données altérées"),
            "dormant": Self("dormant", "longue absence"),
            "reboot": Self("reboot", "redémarrage"),
            "clock": Self("clock", "horloge modifiée"),
            "lockout": Self("lockout", "trop d'échecs"),
            "timeout": Self("timeout", "inactivité"),
            "session-expired": Self("session-expired", "session expirée"),
            "not-enabled": Self("not-enabled", "biométrie non activée"),
            "unavailable": Self("unavailable", "biométrie indisponible"),
            "user-choice": Self("user-choice", "choix de l'utilisateur"),
            "error": Self("error", "erreur"),
            "entry": Self("entry", "accès"),
            "storage": Self("storage", "stockage"),
            "cover": Self("cover", "masquage"),
            "revocation": Self("revocation", "révocation"),
            "recovery": Self("recovery", "récupération"),
            "tries": Self("tries", "essais"),
            "finder": Self("finder", "passant"),
            "thief": Self("thief", "voleur"),
            "jailbreak": Self("jailbreak", "jailbreak"),
            "low": Self("low", "faible"),
            "medium": Self("medium", "moyenne"),
            "high": Self("high", "élevée"),
        ]
        return labels[name] ?? Self(phrase: Phrase(name))
    }
    /// A setting and its value, as in "max-failures = 4".
    package static func assignment(key: String, value: Phrase) -> Self {
        let label = Self.setting(key: key).phrase[.french].lowercased()
        return Self("\(key) = \(value)", "\(label) : \(value)")
    }
}
