import AppInterface
import Phone
import Text

/// What the phone's Settings show. `Wording` fills in `{sensor}` and the like.
package enum SettingsLabel: Sendable, CaseIterable {
    case back, cancel, airplaneMode, sensorAndPasscode, passcode, dateAndTime, autoLock, erase
    case screenLock, fingerprint, faceID, accessOfApp, hasNotAsked
    case setUpFace, setUpAppearance, resetFaces, addFinger, finger, deleteFinger, enrolled, needsPasscode
    case owner, partner, stranger
    case introduceFace, introduceFinger, getStarted, scanFace, scanFinger, scanIsComplete, done
    case changePasscode, turnPasscodeOff, turnPasscodeOn
    case enterPasscode, enterOldPasscode, newPasscode, verifyPasscode, didNotMatch
    case theftProtection, atFamiliarPlace, startDelay, delayLeft, delayIsOver
    case never, setAutomatically, hourBack, hourForward, dayBack, dayForward, zoneWest, zoneEast
    case eraseQuestion, confirmErase

    /// As an iPhone has it.
    package var phrase: Phrase {
        switch self {
        case .back: Phrase("Back", "Retour")
        case .cancel: CommonLabel.cancel
        case .airplaneMode: Phrase("Airplane Mode", "Mode Avion")
        case .sensorAndPasscode: Phrase("{Sensor} & Passcode", "{Sensor} et code")
        case .passcode: Phrase("Passcode", "Code")
        case .dateAndTime: Phrase("Date & Time", "Date et heure")
        case .autoLock: Phrase("Auto-Lock", "Verrouillage automatique")
        case .erase: Phrase("Erase All Content and Settings", "Effacer contenu et réglages")
        case .screenLock: Phrase("Screen lock", "Verrouillage de l'écran")
        case .fingerprint: Phrase("Fingerprint", "Empreinte digitale")
        case .faceID: Phrase("Face ID")
        case .accessOfApp: Phrase("Allow {app} to use", "Autoriser {app} à utiliser")
        case .hasNotAsked: Phrase("{app} has not asked for Face ID yet.", "{app} n'a pas encore demandé Face ID.")
        case .setUpFace: Phrase("Set Up Face ID", "Configurer Face ID")
        case .setUpAppearance: Phrase("Set Up an Alternate Appearance", "Configurer une autre apparence")
        case .resetFaces: Phrase("Reset Face ID", "Réinitialiser Face ID")
        case .addFinger: Phrase("Add a Fingerprint", "Ajouter une empreinte")
        case .finger: Phrase("Finger {value}", "Doigt {value}")
        case .deleteFinger: Phrase("Delete Fingerprint", "Supprimer l'empreinte")
        case .enrolled: Phrase("Enrolled: {value}", "Reconnaît : {value}")
        case .needsPasscode:
            Phrase("{Sensor} cannot be used until a {passcode} is set.", "{Sensor} : inutilisable sans {passcode}.")
        case .owner: Phrase("Owner", "Propriétaire")
        case .partner: Phrase("Partner", "Partenaire")
        case .stranger: Phrase("Stranger", "Inconnu")
        case .introduceFace:
            Phrase(
                "Hold the phone at eye level, and turn your head slowly in a circle.",
                "Tenez le téléphone face à vous, et tournez lentement la tête.")
        case .introduceFinger:
            Phrase(
                "Rest a finger on the sensor, and lift it again until the print is full.",
                "Posez un doigt sur le capteur, et relevez-le jusqu'à remplir l'empreinte.")
        case .getStarted: Phrase("Get Started", "Démarrer")
        case .scanFace: Phrase("Look at the phone to fill the ring.", "Regardez le téléphone pour remplir le cercle.")
        case .scanFinger: Phrase("Touch the sensor to fill the print.", "Touchez le capteur pour remplir l'empreinte.")
        case .scanIsComplete: Phrase("The scan is complete.", "Le scan est terminé.")
        case .done: Phrase("Done", "OK")
        case .changePasscode: Phrase("Change {Passcode}", "Modifier le {passcode}")
        case .turnPasscodeOff: Phrase("Turn Passcode Off", "Désactiver le code")
        case .turnPasscodeOn: Phrase("Turn Passcode On", "Activer le code")
        case .enterPasscode: Phrase("Enter your {passcode}", "Saisissez votre {passcode}")
        case .enterOldPasscode: Phrase("Enter your old {passcode}", "Saisissez l'ancien {passcode}")
        case .newPasscode: Phrase("New {passcode}", "Nouveau {passcode}")
        case .verifyPasscode: Phrase("Enter it once more", "Saisissez-le de nouveau")
        case .didNotMatch: Phrase("They did not match. Try again.", "Les deux diffèrent. Réessayez.")
        case .theftProtection: Phrase("Stolen Device Protection", "Protection en cas de vol")
        case .atFamiliarPlace:
            Phrase("At this familiar place, the passcode is enough.", "Dans ce lieu connu, le code suffit.")
        case .startDelay: Phrase("Start Security Delay", "Lancer le délai de sécurité")
        case .delayLeft: Phrase("Security delay: {value} left", "Délai : encore {value}")
        case .delayIsOver: Phrase("The security delay is over", "Délai de sécurité écoulé")
        case .never: Phrase("Never", "Jamais")
        case .setAutomatically: Phrase("Set Automatically", "Réglage automatique")
        case .hourBack: Phrase("Back 1 hour", "Reculer d'une heure")
        case .hourForward: Phrase("Forward 1 hour", "Avancer d'une heure")
        case .dayBack: Phrase("Back 1 day", "Reculer d'un jour")
        case .dayForward: Phrase("Forward 1 day", "Avancer d'un jour")
        case .zoneWest: Phrase("One Time Zone West", "Un fuseau vers l'ouest")
        case .zoneEast: Phrase("One Time Zone East", "Un fuseau vers l'est")
        case .eraseQuestion:
            Phrase(
                "Every app, file and key on this phone will be erased.",
                "Toutes les apps, les fichiers et les clés seront effacés.")
        case .confirmErase: Phrase("Erase Now", "Effacer maintenant")
        }
    }

    /// Where Android has another name for it.
    package var androidPhrase: Phrase? {
        switch self {
        case .airplaneMode: Phrase("Airplane mode", "Mode Avion")
        case .sensorAndPasscode: Phrase("Security", "Sécurité")
        case .dateAndTime: Phrase("Date & time", "Date et heure")
        case .autoLock: Phrase("Screen timeout", "Mise en veille de l'écran")
        case .erase: Phrase("Erase all data", "Effacer toutes les données")
        case .addFinger: Phrase("Add a fingerprint", "Ajouter une empreinte")
        case .turnPasscodeOff: Phrase("None", "Aucun")
        case .turnPasscodeOn: Phrase("PIN", "Code PIN")
        default: nil
        }
    }

    func phrase(on model: PhoneModel, value: String = "") -> Phrase {
        Phrase { Wording(language: $0, terms: model.terms)(template(on: model), value: value) }
    }

    func template(on model: PhoneModel) -> Phrase {
        if model.traits.look.isMaterial { androidPhrase ?? phrase } else { phrase }
    }
}
