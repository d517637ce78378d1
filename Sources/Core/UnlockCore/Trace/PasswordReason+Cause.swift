import Basics
import Phone
import VaultApp

extension PasswordReason {
    /// The rule's inputs and threshold, as the end of a sentence.
    func cause(_ grounds: Grounds, settings: UnlockSettings, model: PhoneModel) -> Phrase {
        let remedy = Phrase { " " + Wording(language: $0, model: model)(grounds.unavailability ?? .lockedOut) }
        switch self {
        case .accountBlocked:
            return Phrase(
                "the backend said that the account is suspended.", "le serveur a signalé la suspension du compte.")
        case .resetRequired:
            return Phrase("the backend said that a reset is forced.", "le serveur a imposé une réinitialisation.")
        case .passwordChanged:
            return Phrase("the backend said that it was changed.", "le serveur a signalé son changement.")
        case .securityEvent:
            return Phrase("the backend reported suspicious activity.", "le serveur a signalé une activité suspecte.")
        case .missedEvent:
            return Phrase(
                "the security feed has a gap, so the app assumes the worst.",
                "le flux de sécurité a un trou, et l'app suppose le pire.")
        case .reinstalled:
            return Phrase(
                "the install ids in the files and the keychain differ.",
                "les identifiants d'installation des fichiers et du trousseau diffèrent.")
        case .migrated:
            return Phrase(
                "an older version left plain values, which are removed and not trusted.",
                "une ancienne version a laissé des valeurs en clair, supprimées sans être crues.")
        case .signedOut: return Phrase("no account is signed in.", "aucun compte n'est connecté.")
        case .enrollmentChanged:
            return Phrase(
                "the phone's enrollments are not those of when biometric unlock was turned on.",
                "les inscriptions du téléphone ne sont plus celles de l'activation.")
        case .passcodeRemoved:
            return Phrase(
                "the device passcode was removed, which destroyed the key.",
                "le code de l'appareil a été retiré, ce qui a détruit la clé.")
        case .keyUnusable:
            return Phrase(
                "the prompt said yes, but no key that opens the vault came of it.",
                "l'invite a dit oui, mais aucune clé ouvrant le coffre n'en est sortie.")
        case .remotelyDisabled:
            return Phrase("the backend switched biometric unlock off.", "le serveur a coupé la biométrie.")
        case .tampered:
            return Phrase(
                "the failure counter was missing, forged or an old copy.",
                "le compteur d'échecs était absent, falsifié ou périmé.")
        case .reboot:
            return Phrase(
                "the phone has restarted since it was last entered.",
                "le téléphone a redémarré depuis sa dernière saisie.")
        case .clock where abs(grounds.drift) <= UnlockPolicy.driftLimit:
            return Phrase(
                "the clock was moved, and correcting it does not undo that.",
                "l'horloge a été déplacée, et la corriger n'y change rien.")
        case .clock:
            return Self.measure(
                Phrase("the clock was moved by ", "l'horloge a été déplacée de "), grounds.drift,
                limit: UnlockPolicy.driftLimit)
        case .dormant:
            return Self.measure(
                Phrase("the app was unused for ", "l'app est inutilisée depuis "), grounds.idle,
                limit: settings.dormancy)
        case .timeout:
            return Self.measure(
                Phrase("the last activity is older than allowed, at ", "la dernière activité remonte à "), grounds.idle,
                limit: settings.inactivityTimeout)
        case .sessionExpired:
            return Self.measure(
                Phrase("the session has lasted ", "la session dure depuis "), grounds.sincePassword,
                limit: settings.sessionLifetime)
        case .lockout:
            guard let limit = settings.maxFailures, grounds.failures >= limit else {
                return Phrase(
                    "the phone locked its sensor during the prompt.",
                    "le téléphone a bloqué son capteur pendant l'invite.")
                    + (grounds.unavailability == nil ? Phrase("") : remedy)
            }
            return Phrase(
                "failed scans in a row have reached \(grounds.failures), and the limit is \(limit).",
                "les échecs de suite atteignent \(grounds.failures), et la limite est \(limit).")
        case .notEnabled: return Phrase("biometric unlock is not turned on.", "la biométrie n'est pas activée.")
        case .unavailable:
            return Phrase(
                "the phone offers no scan now, which revokes nothing.",
                "le téléphone n'offre pas de lecture, ce qui ne révoque rien.") + remedy
        case .userChoice: return Phrase("the user chose it.", "l'utilisateur l'a choisi.")
        case .error:
            return Phrase(
                "the prompt ended in an error that no rule covers.",
                "l'invite a fini sur une erreur qu'aucune règle ne couvre.")
        }
    }

    private static func measure(_ lead: Phrase, _ value: Milliseconds?, limit: Milliseconds?) -> Phrase {
        guard let value, let limit else {
            return Phrase("a time limit was passed earlier.", "un délai a été dépassé plus tôt.")
        }
        return lead + Span.phrase(value) + Phrase("; the limit is ", " ; la limite est de ") + Span.phrase(limit)
            + Phrase(".")
    }
}
