import AppInterface
import Text

/// What the phone itself shows. `Wording` fills in `{sensor}` and the like.
package enum PhoneLabel: Sendable, CaseIterable {
    case install, home, switcherCover, closeApp, anotherApp, anotherAppMissed, settingsTitle
    case enrolled, owner, partner, stranger, removeAll, passcode, changePasscode
    case permission, lookToUnlock, touchToUnlock, passcodeAfterRestart, passcodeIsNeeded, wrongPasscode, wrongPIN,
        tryAgainIn
    case disabled, promptTitle, lookAtPhone, touchSensor, notRecognized, stoppedScanning
    case usePasscode, theftProtection, startDelay, delayLeft, delayIsOver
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
        case .settingsTitle: Phrase("Phone Settings", "Réglages du téléphone")
        case .enrolled: Phrase("Enrolled for {sensor}", "Enregistrés ({Sensor})")
        case .owner: Phrase("Owner", "Propriétaire")
        case .partner: Phrase("Partner", "Partenaire")
        case .stranger: Phrase("Stranger", "Inconnu")
        case .removeAll: Phrase("Remove All", "Tout supprimer")
        case .passcode: Phrase("Device {passcode}", "{Passcode} de l'appareil")
        case .changePasscode: Phrase("Change {Passcode}", "Changer le {passcode}")
        case .permission: Phrase("Face ID for {app}", "Face ID pour {app}")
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
        case .theftProtection: Phrase("Stolen Device Protection", "Protection en cas de vol")
        case .startDelay: Phrase("{value}: Start Delay", "Délai : {value}")
        case .delayLeft: Phrase("Security delay: {value} left", "Délai : encore {value}")
        case .delayIsOver: Phrase("The security delay is over", "Délai de sécurité écoulé")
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
        case .settingsTitle, .enrolled, .owner, .partner, .stranger, .removeAll, .changePasscode, .permission:
            Phrase("the phone's settings", "les réglages du téléphone")
        case .passcode:
            Phrase("the lock screen and the phone's settings", "l'écran verrouillé et les réglages du téléphone")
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
        case .theftProtection, .startDelay, .delayLeft, .delayIsOver:
            Phrase(
                "the phone's settings, while Stolen Device Protection guards them",
                "les réglages du téléphone, quand la protection en cas de vol s'applique")
        case .usePassword, .cancel, .settings: nil
        }
    }
}

extension Wording {
    func callAsFunction(_ label: PhoneLabel, value: String = "") -> String { self(label.phrase, value: value) }
}
