import AppInterface
import Text

/// What the phone itself shows. `Wording` fills in `{sensor}` and the like.
package enum PhoneLabel: Sendable, CaseIterable {
    case install, home, switcherCover, closeApp, anotherApp, anotherAppMissed
    case passcode, lookToUnlock, touchToUnlock, passcodeAfterRestart, passcodeIsNeeded, wrongPasscode, wrongPIN
    case tryAgainIn, disabled, hiddenNotification, unlockToOpen
    case promptTitle, lookAtPhone, touchSensor, notRecognized, stoppedScanning, usePasscode, question, allow, refuse
    case usePassword, cancel, settings

    package var phrase: Phrase {
        switch self {
        case .install: Phrase("Install {app}", "Installer {app}")
        case .home: Phrase("Home", "Accueil")
        case .switcherCover: Phrase("Content hidden", "Contenu masqué")
        case .closeApp: Phrase("Force-Quit", "Forcer l'arrêt")
        case .anotherApp: Phrase("Another App", "Une autre app")
        case .anotherAppMissed:
            Phrase("Its prompt did not recognize the scan.", "Elle n'a pas reconnu le visage ou le doigt.")
        case .passcode: Phrase("Device {passcode}", "{Passcode} de l'appareil")
        case .lookToUnlock: Phrase("Look at the phone to unlock", "Regardez le téléphone")
        case .touchToUnlock: Phrase("Touch the sensor to unlock", "Touchez le capteur")
        case .passcodeAfterRestart:
            Phrase("Your {passcode} is required after a restart", "Le {passcode} est requis après un redémarrage")
        case .passcodeIsNeeded: Phrase("Your {passcode} is required", "Le {passcode} est requis")
        case .wrongPasscode: Phrase("Wrong {passcode} ({value} of 10)", "{Passcode} erroné ({value} sur 10)")
        case .wrongPIN: Phrase("Wrong {passcode} ({value} in a row)", "{Passcode} erroné ({value} de suite)")
        case .tryAgainIn: Phrase("Try again in {value}", "Réessayez dans {value}")
        case .disabled:
            Phrase(
                "This phone is disabled. Erase or restore it.",
                "Ce téléphone est désactivé. Effacez-le ou restaurez-le.")
        case .promptTitle: Phrase("{Sensor}", "{Sensor}")
        case .lookAtPhone: Phrase("Look at the phone", "Regardez le téléphone")
        case .touchSensor: Phrase("Touch the sensor", "Touchez le capteur")
        case .notRecognized: Phrase("Not recognized. Try again.", "Non reconnu. Réessayez.")
        case .stoppedScanning: Phrase("Face not recognized", "Visage non reconnu")
        case .usePasscode: Phrase("Enter Device {Passcode}", "Saisir le {passcode}")
        case .hiddenNotification: Phrase("Notification")
        case .unlockToOpen: Phrase("Unlock to open", "Déverrouillez pour ouvrir")
        case .question: Phrase("May “{app}” use Face ID?", "Autoriser « {app} » à utiliser Face ID ?")
        case .allow: Phrase("Allow", "Autoriser")
        case .refuse: Phrase("Don't Allow", "Ne pas autoriser")
        case .usePassword: CommonLabel.usePassword
        case .cancel: CommonLabel.cancel
        case .settings: CommonLabel.settings
        }
    }

    /// When it is shown, for the list of messages. Nil for one that is listed with the app's.
    package var trigger: Phrase? {
        switch self {
        case .install: Phrase("the app is not installed", "l'app n'est pas installée")
        case .home:
            Phrase(
                "the switcher, the phone's settings and other apps",
                "le sélecteur d'apps, les réglages du téléphone et les autres apps")
        case .switcherCover, .closeApp: Phrase("the app switcher", "le sélecteur d'apps")
        case .anotherApp, .anotherAppMissed:
            Phrase("another app's prompt", "la demande d'authentification d'une autre app")
        case .passcode:
            Phrase("every keypad of the phone", "tous les claviers du téléphone")
        case .lookToUnlock: Phrase("the lock screen takes Face ID", "l'écran verrouillé accepte Face ID")
        case .touchToUnlock: Phrase("the lock screen takes a finger", "l'écran verrouillé accepte une empreinte")
        case .passcodeAfterRestart, .wrongPasscode, .wrongPIN: Phrase("the lock screen", "l'écran verrouillé")
        case .passcodeIsNeeded: Phrase("the lock screen takes no scan", "l'écran verrouillé n'accepte pas de scan")
        case .tryAgainIn: Phrase("wrong passcodes impose a wait", "des codes incorrects imposent une attente")
        case .disabled: Phrase("ten wrong passcodes", "dix codes incorrects")
        case .promptTitle: Phrase("the system prompt", "la demande d'authentification du système")
        case .lookAtPhone: Phrase("the Face ID prompt", "la demande de Face ID")
        case .touchSensor: Phrase("a fingerprint prompt", "une demande d'empreinte")
        case .notRecognized: Phrase("a miss that leaves the prompt open", "un échec qui laisse la demande ouverte")
        case .stoppedScanning: Phrase("Face ID stops after two misses", "Face ID s'arrête après deux échecs")
        case .usePasscode: Phrase("a prompt that takes the passcode", "une demande qui accepte le code de l'appareil")
        case .hiddenNotification, .unlockToOpen:
            Phrase("a notification on the lock screen", "une notification sur l'écran verrouillé")
        case .question, .allow, .refuse:
            Phrase("an app's first use of Face ID", "la première utilisation de Face ID par une app")
        case .usePassword, .cancel, .settings: nil
        }
    }
}

extension Wording {
    func callAsFunction(_ label: PhoneLabel, value: String = "") -> String { self(label.phrase, value: value) }
}
