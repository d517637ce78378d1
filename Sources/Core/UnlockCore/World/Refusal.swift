import Phone
import VaultApp

/// Why a step cannot happen now.
public struct Refusal: Error, Sendable, Equatable, CustomStringConvertible {
    package let reason: Phrase

    package init(_ english: String, _ french: String) { reason = Phrase(english, french) }

    public var description: String { reason.english }

    static let phoneIsLocked: Refusal = Refusal(
        "The phone is locked. Unlock it first.", "Le téléphone est verrouillé. Déverrouillez-le.")
    static let phoneIsUnlocked: Refusal = Refusal("The phone is not locked.", "Le téléphone n'est pas verrouillé.")
    static let notInstalled: Refusal = Refusal("The app is not installed.", "L'app n'est pas installée.")
    static let notInFront: Refusal = Refusal(
        "The app is not in front. Open it first.", "L'app n'est pas au premier plan. Ouvrez-la.")
    static let noPrompt: Refusal = Refusal("No prompt is open.", "Aucune invite n'est ouverte.")
    static let noPasscode: Refusal = Refusal(
        "The phone has no passcode. Set one first.", "Le téléphone n'a pas de code. Définissez-en un.")
    static let noSensor: Refusal = Refusal("This phone has no sensor.", "Ce téléphone n'a pas de capteur.")
    static let nothingCopied: Refusal = Refusal("Nothing was copied yet.", "Rien n'a encore été copié.")
    package static let outOfMemory: Refusal = Refusal(
        "This computer could not spare the memory that Argon2id needs, 64 MiB or more. Free some, or raise the limit.",
        "Cet ordinateur n'a pas fourni la mémoire qu'exige Argon2id, 64 Mio ou plus. Libérez-en, ou relevez la limite.")
    static let serverRefused: Refusal = Refusal(
        "The server did not do it. It must be up, and started with --demo-accounts.",
        "Le serveur ne l'a pas fait. Il doit tourner, avec --demo-accounts.")
    static let needsEmbeddedBackend: Refusal = Refusal(
        "This needs the embedded backend. A real server's insides cannot be reached.",
        "Il faut le serveur intégré. L'intérieur d'un vrai serveur est hors d'atteinte.")

    init(_ obstacle: ActionObstacle) {
        switch obstacle {
        case .promptIsOpen:
            self.init("A prompt is open. Answer it first.", "Une invite est ouverte. Répondez-y d'abord.")
        case .vaultIsClosed:
            self.init("The vault is closed. Unlock it first.", "Le coffre est fermé. Ouvrez-le d'abord.")
        case .vaultIsOpen: self.init("The vault is open already.", "Le coffre est déjà ouvert.")
        case .noPasswordForm:
            self.init("The app is not asking for the password.", "L'app ne demande pas le mot de passe.")
        case .passwordFormIsShown:
            self.init("The app is asking for the password already.", "L'app demande déjà le mot de passe.")
        case .noCodeForm: self.init("The app is not asking for a two-factor code.", "L'app ne demande pas de code.")
        case .noSignInForm:
            self.init(
                "The sign-in form is not on screen. Sign out first.",
                "Le formulaire de connexion n'est pas affiché. Déconnectez-vous.")
        case .noOffer: self.init("The app is making no offer.", "L'app ne propose rien.")
        case .noEnablingForm:
            self.init("The enabling form is not open.", "Le formulaire d'activation n'est pas ouvert.")
        case .alreadyOn: self.init("Biometric unlock is on already.", "La biométrie est déjà activée.")
        case .alreadyOff: self.init("Biometric unlock is off already.", "La biométrie est déjà désactivée.")
        case .noSuchNote: self.init("The vault has no such note.", "Le coffre n'a pas cette note.")
        }
    }

    init(_ obstacle: LockScreen.Obstacle) {
        switch obstacle {
        case .disabled:
            self.init(
                "Ten wrong passcodes disabled the phone. Erase or restore it.",
                "Dix codes faux ont désactivé le téléphone. Effacez-le ou restaurez-le.")
        case .waiting(let wait):
            self.init(
                "Wrong passcodes impose a wait of \(Span.text(wait)).",
                "Des codes faux imposent une attente de \(Span.text(wait, in: .french)).")
        case .restarted:
            self.init(
                "After a restart only the passcode unlocks the phone.",
                "Après un redémarrage, seul le code déverrouille.")
        case .unusedFor48Hours:
            self.init(
                "After 48 hours unused only the passcode unlocks the phone.",
                "Après 48 heures sans usage, seul le code déverrouille.")
        case .passcodeIsStale:
            self.init(
                "The passcode has not been typed for too long, so the phone wants it.",
                "Le code n'a pas été saisi depuis trop longtemps.")
        }
    }

    init(sensor error: PlatformError) {
        switch error.meaning {
        case .biometryNotEnrolled: self.init("Nobody is enrolled.", "Personne n'est inscrit.")
        case .passcodeNotSet: self = .noPasscode
        case .biometryLockout where error == .android(.lockout):
            self.init("The sensor is locked for 30 seconds.", "Le capteur est bloqué pendant 30 secondes.")
        case .biometryLockout:
            self.init(
                "The sensor is locked until the passcode is entered.",
                "Le capteur est bloqué jusqu'à la saisie du code.")
        default: self.init("The phone has no working sensor.", "Le téléphone n'a pas de capteur en état.")
        }
    }
}
