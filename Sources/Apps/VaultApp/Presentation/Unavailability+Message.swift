import AppInterface
import Text

extension Unavailability {
    /// The cause and the remedy.
    package var message: Phrase {
        switch self {
        case .noSensor: Phrase("Not available on this device", "Non disponible sur cet appareil")
        case .sensorBroken:
            Phrase("The sensor is not working. Have it repaired.", "Le capteur est en panne. Faites-le réparer.")
        case .notEnrolled:
            Phrase(
                "Please set up {sensors} in your device settings first",
                "Configurez d'abord {sensors} dans les réglages")
        case .lockedOut: LockoutText.lockedOut
        case .lockedBriefly: LockoutText.lockedBriefly
        case .noPasscode:
            Phrase("Set a device {passcode} in the phone's settings.", "Définissez un {passcode} dans les réglages.")
        case .permissionDenied:
            Phrase(
                "Allow Face ID for {app} in the phone's settings.", "Autorisez Face ID pour {app} dans les réglages.")
        case .switchedOff:
            Phrase(
                "It is switched off for your account. Ask support.", "Désactivé pour ce compte. Contactez l'assistance."
            )
        }
    }

    /// When it is shown, for the list of messages.
    package var trigger: Phrase {
        switch self {
        case .noSensor: Phrase("the phone has no sensor", "le téléphone n'a pas de capteur")
        case .sensorBroken: Phrase("the sensor is broken", "le capteur est en panne")
        case .notEnrolled: Phrase("nothing is enrolled", "aucun visage ni aucune empreinte n'est enregistré")
        case .lockedOut: Phrase("the sensor is locked out", "le capteur est bloqué")
        case .lockedBriefly: Phrase("Android pauses the sensor", "Android suspend le capteur")
        case .noPasscode: Phrase("the phone has no passcode", "l'appareil n'a pas de code")
        case .permissionDenied: Phrase("the Face ID permission is denied", "l'autorisation Face ID est refusée")
        case .switchedOff: Phrase("the feature is switched off remotely", "la fonction est désactivée à distance")
        }
    }
}
