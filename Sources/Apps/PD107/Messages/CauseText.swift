import Text

/// Why the password is required, as the end of a sentence.
struct CauseText: Message {
    let phrase: Phrase

    static let accountBlocked: Self = Self(
        "the backend said that the account is suspended.", "le serveur a signalé la suspension du compte.")
    static let resetRequired: Self = Self(
        "the backend said that a reset is forced.", "le serveur a imposé une réinitialisation.")
    static let passwordChanged: Self = Self(
        "the backend said that it was changed.", "le serveur a signalé qu'il avait changé.")
    static let securityEvent: Self = Self(
        "the backend reported suspicious activity.", "le serveur a signalé une activité suspecte.")
    static let missedEvent: Self = Self(
        "the security feed has a gap, so the app assumes the worst.",
        "il manque un avis de sécurité, et l'app suppose le pire.")
    static let reinstalled: Self = Self(
        "the install ids in the files and the keychain differ.",
        "les identifiants d'installation des fichiers et du trousseau diffèrent.")
    static let migrated: Self = Self(
        "an older version left plain values, which are removed and not trusted.",
        "une ancienne version a laissé des valeurs en clair, que l'app a supprimées sans s'y fier.")
    static let signedOut: Self = Self("no account is signed in.", "aucun compte n'est connecté.")
    static let enrollmentChanged: Self = Self(
        "the phone's enrollments are not those of when biometric unlock was turned on.",
        "les visages et empreintes enregistrés ont changé depuis l'activation.")
    static let passcodeRemoved: Self = Self(
        "the device passcode was removed, which destroyed the key.",
        "le code de l'appareil a été retiré, ce qui a détruit la clé.")
    static let keyUnusable: Self = Self(
        "the prompt said yes, but no key that opens the vault came of it.",
        "le téléphone a annoncé un succès, mais n'a fourni aucune clé qui ouvre le coffre.")
    static let remotelyDisabled: Self = Self(
        "the backend switched biometric unlock off.", "le serveur a désactivé la biométrie.")
    static let tampered: Self = Self(
        "the failure counter was missing, forged or an old copy.",
        "le compteur d'échecs était absent, falsifié ou périmé.")
    static let reboot: Self = Self(
        "the phone has restarted since it was last entered.", "le téléphone a redémarré depuis sa dernière saisie.")
    static let clockMovedEarlier: Self = Self(
        "the clock was moved, and correcting it does not undo that.",
        "l'horloge a été modifiée, et la remettre à l'heure n'y change rien.")
    static let limitPassedEarlier: Self = Self(
        "a time limit was passed earlier.", "un délai a été dépassé plus tôt.")
    static let sensorLocked: Self = Self(
        "the phone locked its sensor during the prompt.",
        "le téléphone a bloqué son capteur pendant la demande d'authentification.")
    static let notEnabled: Self = Self("biometric unlock is not turned on.", "la biométrie n'est pas activée.")
    static let unavailable: Self = Self(
        "the phone offers no scan now, which revokes nothing.",
        "le téléphone ne permet pas de scan, ce qui ne révoque rien.")
    static let userChoice: Self = Self("the user chose it.", "l'utilisateur l'a choisi.")
    static let error: Self = Self(
        "the prompt ended in an error that no rule covers.",
        "la demande d'authentification a échoué sur une erreur qu'aucune règle ne prévoit.")
    static func clockMoved(by span: Phrase, limit: Phrase) -> Self {
        Self(
            "the clock was moved by \(span); the limit is \(limit).",
            "l'horloge a été décalée de \(span) ; la limite est de \(limit).")
    }
    static func dormant(idle: Phrase, limit: Phrase) -> Self {
        Self(
            "the app was unused for \(idle); the limit is \(limit).",
            "l'app est inutilisée depuis \(idle) ; la limite est de \(limit).")
    }
    static func timeout(idle: Phrase, limit: Phrase) -> Self {
        Self(
            "the last activity is older than allowed, at \(idle); the limit is \(limit).",
            "la dernière activité remonte à \(idle) ; la limite est de \(limit).")
    }
    static func sessionExpired(age: Phrase, limit: Phrase) -> Self {
        Self(
            "the session has lasted \(age); the limit is \(limit).",
            "la session dure depuis \(age) ; la limite est de \(limit).")
    }
    static func lockout(failures: Int, limit: Int) -> Self {
        Self(
            "failed scans in a row have reached \(failures), and the limit is \(limit).",
            "l'app a compté \(failures, "échec") de suite ; la limite est de \(limit).")
    }
}

extension Phrase {
    static func cause(_ text: CauseText) -> Phrase { text.phrase }
}
