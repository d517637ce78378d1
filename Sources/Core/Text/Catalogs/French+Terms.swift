/// The names of settings, reasons and guarantees. A test finds those that are missing.
extension French {
    func text(for key: TermText) -> String {
        switch key {
        case .setting(let key): Self.settings[key] ?? key
        case .name(let name): Self.names[name] ?? name
        case .assignment(let key, let value): "\(text(for: .setting(key: key)).lowercased()) : \(value[.french])"
        }
    }

    private static let settings: [String: String] = [
        "max-failures": "Échecs avant mot de passe",
        "inactivity-timeout": "Délai d'inactivité",
        "password-after-reboot": "Mot de passe au redémarrage",
        "auto-prompt": "Biométrie dès l'ouverture",
        "background-grace": "Délai de grâce",
        "retry-backoff": "Attente après un échec",
        "dormancy": "Révocation après une absence de",
        "session-lifetime": "Durée de la session",
        "enrollment-check": "Contrôle des visages ajoutés",
        "clock": "Horloge",
        "key-protection": "Protection de la clé",
        "app-name": "Nom de l'app",
        "app-color": "Couleur de l'app",
    ]

    private static let names: [String: String] = [
        "English": "anglais",
        "French": "français",
        "on": "oui",
        "off": "non",
        "monotonic": "interne",
        "wall": "réglable",
        "current-set": "biométrie actuelle",
        "any": "toute biométrie",
        "any-or-passcode": "biométrie ou code",
        "none": "aucune",
        "account-blocked": "compte suspendu",
        "reset-required": "réinitialisation imposée",
        "password-changed": "mot de passe changé",
        "security-event": "activité suspecte",
        "missed-event": "avis de sécurité perdu",
        "reinstalled": "app réinstallée",
        "migrated": "sécurité mise à niveau",
        "signed-out": "non connecté",
        "enrollment-changed": "biométrie modifiée",
        "passcode-removed": "code retiré",
        "key-unusable": "clé inutilisable",
        "remotely-disabled": "désactivée à distance",
        "tampered": "données altérées",
        "dormant": "longue absence",
        "reboot": "redémarrage",
        "clock": "horloge modifiée",
        "lockout": "trop d'échecs",
        "timeout": "inactivité",
        "session-expired": "session expirée",
        "not-enabled": "biométrie non activée",
        "unavailable": "biométrie indisponible",
        "user-choice": "choix de l'utilisateur",
        "error": "erreur",
        "entry": "accès",
        "storage": "stockage",
        "cover": "masquage",
        "revocation": "révocation",
        "recovery": "récupération",
        "tries": "essais",
        "finder": "passant",
        "thief": "voleur",
        "jailbreak": "jailbreak",
        "low": "faible",
        "medium": "moyenne",
        "high": "élevée",
    ]
}
