extension PasswordReason: MessageKey {
    /// The plain sentence on the password form.
    package var message: Message {
        let (english, french) = sentence
        return Message(english, french, when: "the password is required because of " + name)
    }

    private var sentence: (String, String) {
        switch self {
        case .accountBlocked: ("Your account was suspended.", "Votre compte a été suspendu.")
        case .resetRequired:
            ("Your password must be reset on the web.", "Votre mot de passe doit être changé sur le web.")
        case .passwordChanged:
            ("Your password was changed. Enter the new one.", "Votre mot de passe a changé. Saisissez le nouveau.")
        case .securityEvent: ("We saw unusual activity on your account.", "Une activité inhabituelle a été détectée.")
        case .missedEvent: ("A security notice did not arrive.", "Un avis de sécurité n'est pas arrivé.")
        case .reinstalled: ("The app was reinstalled. Sign in again.", "L'app a été réinstallée. Reconnectez-vous.")
        case .migrated:
            (
                "The app's security was upgraded. Sign in again.",
                "La sécurité de l'app a été renforcée. Reconnectez-vous."
            )
        case .signedOut: ("Sign in to open your vault.", "Connectez-vous pour ouvrir votre coffre.")
        case .enrollmentChanged:
            (
                "Biometric sign-in disabled. Please log in with password.",
                "Biométrie désactivée. Utilisez le mot de passe."
            )
        case .passcodeRemoved: ("The device passcode was turned off.", "Le code de l'appareil a été désactivé.")
        case .keyUnusable: ("The biometric key no longer works.", "La clé biométrique ne fonctionne plus.")
        case .remotelyDisabled:
            ("Biometric unlock was switched off for your account.", "La biométrie a été coupée pour votre compte.")
        case .tampered: ("The app's data was changed from outside.", "Les données de l'app ont été modifiées.")
        case .dormant: ("You have been away for a long time.", "Votre absence a été longue.")
        case .reboot: ("The phone was restarted.", "Le téléphone a redémarré.")
        case .clock: ("The phone's clock was changed.", "L'horloge du téléphone a été modifiée.")
        case .lockout: ("Too many attempts. Enter your password.", "Trop d'essais. Saisissez votre mot de passe.")
        case .timeout: ("The vault was left idle for too long.", "Le coffre est resté inactif trop longtemps.")
        case .sessionExpired: ("Your session has ended.", "Votre session a pris fin.")
        case .notEnabled: ("Biometric unlock is off.", "La biométrie est désactivée.")
        case .unavailable: ("Use your password for now.", "Utilisez votre mot de passe.")
        case .userChoice: ("You chose the password.", "Vous avez choisi le mot de passe.")
        case .error: ("Something went wrong with biometric unlock.", "La biométrie a rencontré un problème.")
        }
    }
}

extension Unavailability: MessageKey {
    /// The cause and the remedy.
    package var message: Message {
        switch self {
        case .noSensor:
            Message("Not available on this device", "Non disponible sur cet appareil", when: "the phone has no sensor")
        case .sensorBroken:
            Message(
                "The sensor is not working. Have it repaired.", "Le capteur est en panne. Faites-le réparer.",
                when: "the sensor is broken")
        case .notEnrolled:
            Message(
                "Please set up {sensors} in your device settings first",
                "Configurez d'abord {sensors} dans les réglages", when: "nothing is enrolled")
        case .lockedOut:
            Message(
                "The sensor is locked. Lock the phone, then enter its {passcode}.",
                "Capteur bloqué. Verrouillez le téléphone, puis saisissez son {passcode}.",
                when: "the sensor is locked out")
        case .lockedBriefly:
            Message(
                "The sensor is locked for 30 seconds.", "Capteur bloqué pendant 30 secondes.",
                when: "Android pauses the sensor")
        case .noPasscode:
            Message(
                "Set a device {passcode} in the phone's settings.", "Définissez un {passcode} dans les réglages.",
                when: "the phone has no passcode")
        case .permissionDenied:
            Message(
                "Allow Face ID for Vault in the phone's settings.", "Autorisez Face ID pour Coffre dans les réglages.",
                when: "the Face ID permission is denied")
        case .switchedOff:
            Message(
                "It is switched off for your account. Ask support.", "Coupée pour votre compte. Voyez l'assistance.",
                when: "the feature is switched off remotely")
        }
    }
}
