/// PD-107 section 6, whose French is prescribed, and the three refusals that it has no code for.
package enum AppError: String, MessageKey {
    case unavailable = "ERR-107-001"
    case wrongPassword = "ERR-107-010"
    case keychainWrite = "ERR-107-020"
    case keychainDelete = "ERR-107-021"
    case mismatch = "ERR-107-030"
    case canceled = "ERR-107-031"
    case loginFailed = "ERR-107-040"
    case counterInconsistent = "ERR-107-050"
    case biometricsChanged = "ERR-107-060"
    case clockInconsistent = "ERR-107-070"
    case missedEvent = "ERR-107-080"
    case auditDelayed = "ERR-107-090"
    case offline, throttled, blocked

    /// ERR-107-030 above the password form, where no try is left. PD-107's French invites none to begin with.
    package static let lastMismatch: Message = Message(
        "Authentication failed.", mismatch.message.text.french, when: "a scan is not recognized, and no try is left")

    package var hasCode: Bool { rawValue.hasPrefix("ERR") }

    package var message: Message {
        switch self {
        case .unavailable:
            Message(
                "{sensors} is not available on this device.", "{sensors} non disponible sur cet appareil.",
                when: "biometrics are unavailable")
        case .wrongPassword:
            Message("Incorrect password.", "Mot de passe incorrect.", when: "a wrong password on the enabling form")
        case .keychainWrite:
            Message(
                "Biometric unlock could not be turned on.", "Impossible d'activer la biométrie.",
                when: "the key cannot be written or read back")
        case .keychainDelete:
            Message(
                "Turning off is incomplete and will be retried.",
                "Désactivation incomplète, nouvelle tentative requise.", when: "the key cannot be deleted")
        case .mismatch:
            Message(
                "Authentication failed. Please try again.", "Authentification biométrique échouée.",
                when: "a scan is not recognized")
        case .canceled:
            Message("Authentication canceled.", "Authentification annulée.", when: "the user cancels the prompt")
        case .loginFailed:
            Message(
                "We could not sign you in.", "Impossible de vous authentifier.",
                when: "a wrong password or code, or a broken exchange")
        case .counterInconsistent:
            Message(
                "A security check is required.", "Vérification de sécurité requise.",
                when: "the failure counter is missing, forged or old")
        case .biometricsChanged:
            Message(
                "Your biometric data has changed. Turn biometric unlock on again.",
                "Vos données biométriques ont changé. Réactivez la biométrie.",
                when: "the enrollments changed, or the key is unusable")
        case .clockInconsistent:
            Message(
                "Session expired. Password required.", "Session expirée. Mot de passe requis.",
                when: "the clock was moved")
        case .missedEvent:
            Message(
                "A security check is required.", "Vérification de sécurité requise.",
                when: "a security event was missed")
        case .auditDelayed:
            Message(
                "Limited connection. Action saved locally.", "Connexion limitée. Action enregistrée localement.",
                when: "audit events wait after a failed send")
        case .offline:
            Message(
                "You are offline. The password needs a connection.",
                "Vous êtes hors ligne. Le mot de passe exige une connexion.",
                when: "a password is entered with no network")
        case .throttled:
            Message(
                "Too many tries. Wait, then try again.", "Trop d'essais. Patientez, puis réessayez.",
                when: "a try comes too soon after failures")
        case .blocked:
            Message(
                "This account is blocked. Reset the password on the web, or contact support.",
                "Ce compte est bloqué. Changez le mot de passe sur le web ou contactez l'assistance.",
                when: "the account is suspended or awaits a reset")
        }
    }
}
