import VaultApp

/// The phone's own texts, as against the app's.
package enum SystemLabel: MessageKey {
    case install, home, switcherCover, closeApp, anotherApp, anotherAppMissed, settingsTitle
    case enrolled, owner, partner, stranger, removeAll, passcode, changePasscode, permission
    case lookToUnlock, touchToUnlock, passcodeAfterRestart, passcodeIsNeeded, wrongPasscode, tryAgainIn, disabled
    case promptTitle, lookAtPhone, touchSensor, notRecognized, stoppedScanning, usePasscode

    package var message: Message {
        switch self {
        case .install: Message("Install Vault", "Installer Coffre", when: "the app is not installed")
        case .home: Message("Home", "Accueil", when: "the switcher, the phone's settings and other apps")
        case .switcherCover: Message("Content hidden", "Contenu masqué", when: "the app switcher")
        case .closeApp: Message("Force-Quit", "Forcer l'arrêt", when: "the app switcher")
        case .anotherApp: Message("Another App", "Une autre app", when: "another app's prompt")
        case .anotherAppMissed:
            Message(
                "Its prompt did not recognize the scan.", "Son invite n'a pas reconnu la lecture.",
                when: "another app's prompt")
        case .settingsTitle: Message("Phone Settings", "Réglages du téléphone", when: "the phone's settings")
        case .enrolled: Message("Enrolled for {sensor}", "Inscrits pour {sensor}", when: "the phone's settings")
        case .owner: Message("Owner", "Propriétaire", when: "the phone's settings")
        case .partner: Message("Partner", "Partenaire", when: "the phone's settings")
        case .stranger: Message("Stranger", "Inconnu", when: "the phone's settings")
        case .removeAll: Message("Remove All", "Tout supprimer", when: "the phone's settings")
        case .passcode:
            Message("Device {passcode}", "{Passcode} de l'appareil", when: "the lock screen and the phone's settings")
        case .changePasscode: Message("Change {Passcode}", "Changer le {passcode}", when: "the phone's settings")
        case .permission: Message("Face ID for Vault", "Face ID pour Coffre", when: "the phone's settings")
        case .lookToUnlock:
            Message("Look at the phone to unlock", "Regardez le téléphone", when: "the lock screen takes Face ID")
        case .touchToUnlock:
            Message("Touch the sensor to unlock", "Touchez le capteur", when: "the lock screen takes a finger")
        case .passcodeAfterRestart:
            Message(
                "Your {passcode} is required after a restart", "Le {passcode} est requis après un redémarrage",
                when: "the lock screen")
        case .passcodeIsNeeded:
            Message("Your {passcode} is required", "Le {passcode} est requis", when: "the lock screen takes no scan")
        case .wrongPasscode:
            Message("Wrong {passcode} ({value} of 10)", "{Passcode} erroné ({value} sur 10)", when: "the lock screen")
        case .tryAgainIn:
            Message("Try again in {value}", "Réessayez dans {value}", when: "wrong passcodes impose a wait")
        case .disabled:
            Message(
                "This phone is disabled. Erase or restore it.",
                "Ce téléphone est désactivé. Effacez-le ou restaurez-le.", when: "ten wrong passcodes")
        case .promptTitle: Message("{Sensor}", "{Sensor}", when: "the system prompt")
        case .lookAtPhone: Message("Look at the phone", "Regardez le téléphone", when: "the Face ID prompt")
        case .touchSensor: Message("Touch the sensor", "Touchez le capteur", when: "a fingerprint prompt")
        case .notRecognized:
            Message("Not recognized. Try again.", "Non reconnu. Réessayez.", when: "a miss that leaves the prompt open")
        case .stoppedScanning:
            Message("Face not recognized", "Visage non reconnu", when: "Face ID stops after two misses")
        case .usePasscode:
            Message("Enter Device {Passcode}", "Saisir le {passcode}", when: "a prompt that takes the passcode")
        }
    }
}
