import Text

/// What the app says of an error, or of why it wants the password. PD-107 prescribes the errors' French.
package struct AlertText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let unavailable: Self = Self(
        "{sensors} is not available on this device.", "{sensors} non disponible sur cet appareil.")
    static let wrongPassword: Self = Self("Incorrect password.", "Mot de passe incorrect.")
    static let keychainWrite: Self = Self(
        "Biometric unlock could not be turned on.", "Impossible d'activer la biométrie.")
    static let keychainDelete: Self = Self(
        "Turning off is incomplete and will be retried.", "Désactivation incomplète, nouvelle tentative requise.")
    static let mismatch: Self = Self(
        "Authentication failed. Please try again.", "Authentification biométrique échouée.")
    static let canceled: Self = Self("Authentication canceled.", "Authentification annulée.")
    static let loginFailed: Self = Self("We could not sign you in.", "Impossible de vous authentifier.")
    static let counterInconsistent: Self = Self(
        "A security check is required.", "Vérification de sécurité requise.")
    static let biometricsChanged: Self = Self(
        "Your biometric data has changed. Turn biometric unlock on again.",
        "Vos données biométriques ont changé. Réactivez la biométrie.")
    static let clockInconsistent: Self = Self(
        "Session expired. Password required.", "Session expirée. Mot de passe requis.")
    static let missedEvent: Self = Self("A security check is required.", "Vérification de sécurité requise.")
    static let auditDelayed: Self = Self(
        "Limited connection. Action saved locally.", "Connexion limitée. Action enregistrée localement.")
    static let offline: Self = Self(
        "You are offline. The password needs a connection.",
        "Vous êtes hors ligne. Le mot de passe exige une connexion.")
    static let throttled: Self = Self(
        "Too many tries. Wait, then try again.", "Trop d'essais. Patientez, puis réessayez.")
    static let blocked: Self = Self(
        "This account is blocked. Reset the password on the web, or contact support.",
        "Ce compte est bloqué. Changez le mot de passe sur le web ou contactez l'assistance.")
    package static let lastMismatch: Self = Self("Authentication failed.", "Authentification biométrique échouée.")
    static let noSensor: Self = Self("Not available on this device", "Non disponible sur cet appareil")
    static let sensorBroken: Self = Self(
        "The sensor is not working. Have it repaired.", "Le capteur est en panne. Faites-le réparer.")
    static let notEnrolled: Self = Self(
        "Please set up {sensors} in your device settings first", "Configurez d'abord {sensors} dans les réglages")
    static let noPasscode: Self = Self(
        "Set a device {passcode} in the phone's settings.", "Définissez un {passcode} dans les réglages.")
    static let permissionDenied: Self = Self(
        "Allow Face ID for {app} in the phone's settings.", "Autorisez Face ID pour {app} dans les réglages.")
    static let switchedOff: Self = Self(
        "It is switched off for your account. Ask support.", "Désactivé pour ce compte. Contactez l'assistance.")
}

extension Phrase {
    package static func alert(_ text: AlertText) -> Phrase { text.phrase }
}
