/// What the app says of an error, or of why it wants the password. PD-107 prescribes the errors' French.
package struct AlertText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func alert(_ text: AlertText) -> Phrase { text.phrase }
}

extension AlertText {
    package static let unavailable: Self = Self(
        "{sensors} is not available on this device.", "{sensors} non disponible sur cet appareil.")
    package static let wrongPassword: Self = Self("Incorrect password.", "Mot de passe incorrect.")
    package static let keychainWrite: Self = Self(
        "Biometric unlock could not be turned on.", "Impossible d'activer la biométrie.")
    package static let keychainDelete: Self = Self(
        "Turning off is incomplete and will be retried.", "Désactivation incomplète, nouvelle tentative requise.")
    package static let mismatch: Self = Self(
        "Authentication failed. Please try again.", "Authentification biométrique échouée.")
    package static let canceled: Self = Self("Authentication canceled.", "Authentification annulée.")
    package static let loginFailed: Self = Self("We could not sign you in.", "Impossible de vous authentifier.")
    package static let counterInconsistent: Self = Self(
        "A security check is required.", "Vérification de sécurité requise.")
    package static let biometricsChanged: Self = Self(
        "Your biometric data has changed. Turn biometric unlock on again.",
        "Vos données biométriques ont changé. Réactivez la biométrie.")
    package static let clockInconsistent: Self = Self(
        "Session expired. Password required.", "Session expirée. Mot de passe requis.")
    package static let missedEvent: Self = Self("A security check is required.", "Vérification de sécurité requise.")
    package static let auditDelayed: Self = Self(
        "Limited connection. Action saved locally.", "Connexion limitée. Action enregistrée localement.")
    package static let offline: Self = Self(
        "You are offline. The password needs a connection.",
        "Vous êtes hors ligne. Le mot de passe exige une connexion.")
    package static let throttled: Self = Self(
        "Too many tries. Wait, then try again.", "Trop d'essais. Patientez, puis réessayez.")
    package static let blocked: Self = Self(
        "This account is blocked. Reset the password on the web, or contact support.",
        "Ce compte est bloqué. Changez le mot de passe sur le web ou contactez l'assistance.")
    package static let lastMismatch: Self = Self("Authentication failed.", "Authentification biométrique échouée.")
    package static let becauseAccountBlocked: Self = Self("Your account was suspended.", "Votre compte a été suspendu.")
    package static let becauseResetRequired: Self = Self(
        "Your password must be reset on the web.", "Votre mot de passe doit être changé sur le web.")
    package static let becausePasswordChanged: Self = Self(
        "Your password was changed. Enter the new one.", "Votre mot de passe a changé. Saisissez le nouveau.")
    package static let becauseSecurityEvent: Self = Self(
        "We saw unusual activity on your account.", "Une activité inhabituelle a été détectée.")
    package static let becauseMissedEvent: Self = Self(
        "A security notice did not arrive.", "Un avis de sécurité n'a pas été reçu.")
    package static let becauseReinstalled: Self = Self(
        "The app was reinstalled. Sign in again.", "L'app a été réinstallée. Reconnectez-vous.")
    package static let becauseMigrated: Self = Self(
        "The app's security was upgraded. Sign in again.", "La sécurité de l'app a été renforcée. Reconnectez-vous.")
    package static let becauseSignedOut: Self = Self(
        "Sign in to open your vault.", "Connectez-vous pour ouvrir votre coffre.")
    package static let becauseEnrollmentChanged: Self = Self(
        "Biometric sign-in disabled. Please log in with password.", "Biométrie désactivée. Utilisez le mot de passe.")
    package static let becausePasscodeRemoved: Self = Self(
        "The device passcode was turned off.", "Le code de l'appareil a été désactivé.")
    package static let becauseKeyUnusable: Self = Self(
        "The biometric key no longer works.", "La clé biométrique ne fonctionne plus.")
    package static let becauseRemotelyDisabled: Self = Self(
        "Biometric unlock was switched off for your account.", "La biométrie a été désactivée pour votre compte.")
    package static let becauseTampered: Self = Self(
        "The app's data was changed from outside.", "Les données de l'app ont été modifiées.")
    package static let becauseDormant: Self = Self(
        "You have been away for a long time.", "Vous n'avez pas utilisé l'app depuis longtemps.")
    package static let becauseReboot: Self = Self("The phone was restarted.", "Le téléphone a redémarré.")
    package static let becauseClock: Self = Self(
        "The phone's clock was changed.", "L'horloge du téléphone a été modifiée.")
    package static let becauseLockout: Self = Self(
        "Too many attempts. Enter your password.", "Trop d'essais. Saisissez votre mot de passe.")
    package static let becauseTimeout: Self = Self(
        "The vault was left idle for too long.", "Le coffre est resté inactif trop longtemps.")
    package static let becauseSessionExpired: Self = Self("Your session has ended.", "Votre session a pris fin.")
    package static let becauseNotEnabled: Self = Self("Biometric unlock is off.", "La biométrie est désactivée.")
    package static let becauseUnavailable: Self = Self("Use your password for now.", "Utilisez votre mot de passe.")
    package static let becauseUserChoice: Self = Self("You chose the password.", "Vous avez choisi le mot de passe.")
    package static let becauseError: Self = Self(
        "Something went wrong with biometric unlock.", "La biométrie a rencontré un problème.")
    package static let noSensor: Self = Self("Not available on this device", "Non disponible sur cet appareil")
    package static let sensorBroken: Self = Self(
        "The sensor is not working. Have it repaired.", "Le capteur est en panne. Faites-le réparer.")
    package static let notEnrolled: Self = Self(
        "Please set up {sensors} in your device settings first", "Configurez d'abord {sensors} dans les réglages")
    package static let lockedOut: Self = Self(
        "The sensor is locked. Lock the phone, then enter its {passcode}.",
        "Capteur bloqué. Verrouillez le téléphone, puis saisissez son {passcode}.")
    package static let lockedBriefly: Self = Self(
        "The sensor is locked for 30 seconds.", "Capteur bloqué pendant 30 secondes.")
    package static let noPasscode: Self = Self(
        "Set a device {passcode} in the phone's settings.", "Définissez un {passcode} dans les réglages.")
    package static let permissionDenied: Self = Self(
        "Allow Face ID for {app} in the phone's settings.", "Autorisez Face ID pour {app} dans les réglages.")
    package static let switchedOff: Self = Self(
        "It is switched off for your account. Ask support.", "Désactivé pour ce compte. Contactez l'assistance.")
}
