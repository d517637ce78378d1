import Text

/// The plain meaning of each of PD-107's ids.
struct RequirementText: Message {
    let phrase: Phrase

    static let passwordAfterStrongEvents: Self = Self(
        "biometrics never replace the password", "la biométrie ne remplace pas le mot de passe")
    static let keyComesFromEnvelope: Self = Self(
        "the vault key comes out of an envelope", "la clé du coffre provient d'une enveloppe")
    static let entryNeedsMatchOrPassword: Self = Self(
        "no entry without a match or the password", "pas d'accès sans scan ni mot de passe")
    static let noSessionWithoutProof: Self = Self(
        "no session without an SRP proof", "pas de session sans preuve SRP")
    static let noSecretInTheClear: Self = Self(
        "no secret is stored in the clear", "aucun secret stocké en clair")
    static let noTemplateData: Self = Self(
        "the app never gets biometric data", "l'app ne reçoit aucune donnée biométrique")
    static let enrollmentChangeRevokes: Self = Self(
        "an enrollment change revokes", "tout ajout ou retrait de visage ou d'empreinte révoque la biométrie")
    static let threeFailures: Self = Self(
        "three failures demand the password", "trois échecs exigent le mot de passe")
    static let thirtyMinutes: Self = Self(
        "30 idle minutes demand the password", "30 minutes d'inactivité exigent le mot de passe")
    static let everyEventIsSigned: Self = Self(
        "every event is recorded and signed", "tout événement est tracé et signé")
    static let capability: Self = Self("detecting the sensor", "détection du capteur")
    static let enabling: Self = Self("turning biometric unlock on", "activation de la biométrie")
    static let disabling: Self = Self("turning biometric unlock off", "désactivation de la biométrie")
    static let biometricUnlock: Self = Self("unlocking by scan", "déverrouillage biométrique")
    static let passwordFallback: Self = Self("falling back to the password", "repli sur le mot de passe")
    static let failures: Self = Self("counting failed scans", "décompte des échecs")
    static let systemChange: Self = Self("revoking when the phone changes", "révocation si le téléphone change")
    static let inactivity: Self = Self("the inactivity limit", "délai d'inactivité")
    static let strongEvents: Self = Self("revoking after a strong event", "révocation après un événement fort")
    static let auditTrail: Self = Self("the signed audit trail", "journal d'audit signé")
    static let unavailable: Self = Self("biometrics unavailable", "biométrie indisponible")
    static let wrongPassword: Self = Self(
        "wrong password when enabling", "mot de passe incorrect à l'activation")
    static let keychainWrite: Self = Self("the key could not be stored", "clé impossible à écrire")
    static let keychainDelete: Self = Self("the key could not be deleted", "clé impossible à supprimer")
    static let mismatch: Self = Self("scan not recognized", "scan non reconnu")
    static let canceled: Self = Self("prompt canceled", "demande d'authentification annulée")
    static let loginFailed: Self = Self("password login failed", "échec de connexion")
    static let counterInconsistent: Self = Self("failure counter inconsistent", "compteur d'échecs incohérent")
    static let biometricsChanged: Self = Self("biometrics changed", "biométrie modifiée")
    static let clockInconsistent: Self = Self("clock inconsistent", "horloge incohérente")
    static let missedEvent: Self = Self("security event missed", "événement de sécurité manqué")
    static let auditDelayed: Self = Self("audit service unreachable", "service d'audit injoignable")
    static let offline: Self = Self("no network", "pas de réseau")
    static let throttled: Self = Self("too soon after failures", "trop tôt après des échecs")
    static let blocked: Self = Self("account blocked", "compte bloqué")
    static func ownFailureLimit(count: Int) -> Self {
        Self(
            "the password is demanded after \(Phrase.violation(.failures(count: count)))",
            "le mot de passe est exigé après \(Phrase.violation(.failures(count: count)))")
    }
    static func ownIdleLimit(span: Phrase) -> Self {
        Self(
            "the password is demanded after \(span) without activity",
            "le mot de passe est exigé après \(span) d'inactivité")
    }
}

extension Phrase {
    static func requirement(_ text: RequirementText) -> Phrase { text.phrase }
}
