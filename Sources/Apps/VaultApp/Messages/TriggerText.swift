import Text

/// When a message is shown, for the list of messages.
package struct TriggerText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let unavailable: Self = Self("biometrics are unavailable", "la biométrie est indisponible")
    static let wrongPassword: Self = Self(
        "a wrong password on the enabling form", "un mot de passe incorrect dans le formulaire d'activation")
    static let keychainWrite: Self = Self(
        "the key cannot be written or read back", "la clé ne peut pas être écrite ou relue")
    static let keychainDelete: Self = Self("the key cannot be deleted", "la clé ne peut pas être supprimée")
    static let mismatch: Self = Self("a scan is not recognized", "un scan n'est pas reconnu")
    static let canceled: Self = Self(
        "the user cancels the prompt", "l'utilisateur annule la demande d'authentification")
    static let loginFailed: Self = Self(
        "a wrong password or code, or a broken exchange",
        "un mot de passe ou un code incorrect, ou un échange invalide avec le serveur")
    static let counterInconsistent: Self = Self(
        "the failure counter is missing, forged or old", "le compteur d'échecs est absent, falsifié ou périmé")
    static let biometricsChanged: Self = Self(
        "the enrollments changed, or the key is unusable",
        "les visages et empreintes enregistrés ont changé, ou la clé est inutilisable")
    static let clockMoved: Self = Self("the clock was moved", "l'horloge a été modifiée")
    static let missedEvent: Self = Self("a security event was missed", "un événement de sécurité a été manqué")
    static let auditDelayed: Self = Self(
        "audit events wait after a failed send", "des événements d'audit sont en attente après un échec d'envoi")
    static let offline: Self = Self(
        "a password is entered with no network", "un mot de passe est saisi sans réseau")
    static let throttled: Self = Self(
        "a try comes too soon after failures", "un essai arrive trop tôt après des échecs")
    static let blocked: Self = Self(
        "the account is suspended or awaits a reset", "le compte est suspendu ou attend une réinitialisation")
    static let noSensor: Self = Self("the phone has no sensor", "le téléphone n'a pas de capteur")
    static let sensorBroken: Self = Self("the sensor is broken", "le capteur est en panne")
    static let notEnrolled: Self = Self(
        "nothing is enrolled", "aucun visage ni aucune empreinte n'est enregistré")
    static let lockedOut: Self = Self("the sensor is locked out", "le capteur est bloqué")
    static let lockedBriefly: Self = Self("Android pauses the sensor", "Android suspend le capteur")
    static let noPasscode: Self = Self("the phone has no passcode", "l'appareil n'a pas de code")
    static let permissionDenied: Self = Self(
        "the Face ID permission is denied", "l'autorisation Face ID est refusée")
    static let switchedOff: Self = Self(
        "the feature is switched off remotely", "la fonction est désactivée à distance")
}

extension Phrase {
    package static func trigger(_ text: TriggerText) -> Phrase { text.phrase }
}
