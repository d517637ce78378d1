import Judging
import Phone
import Text
import VaultApp

extension PasswordReason {
    /// The rule's inputs and threshold, as the end of a sentence.
    func cause(_ grounds: Grounds, settings: UnlockSettings, model: PhoneModel) -> Phrase {
        let remedy = Phrase(" ") + model.terms.phrase((grounds.unavailability ?? .lockedOut).message)
        switch self {
        case .accountBlocked:
            return Phrase(
                "the backend said that the account is suspended.", "le serveur a signalé la suspension du compte.")
        case .resetRequired:
            return Phrase("the backend said that a reset is forced.", "le serveur a imposé une réinitialisation.")
        case .passwordChanged:
            return Phrase("the backend said that it was changed.", "le serveur a signalé qu'il avait changé.")
        case .securityEvent:
            return Phrase("the backend reported suspicious activity.", "le serveur a signalé une activité suspecte.")
        case .missedEvent:
            return Phrase(
                "the security feed has a gap, so the app assumes the worst.",
                "il manque un avis de sécurité, et l'app suppose le pire.")
        case .reinstalled:
            return Phrase(
                "the install ids in the files and the keychain differ.",
                "les identifiants d'installation des fichiers et du trousseau diffèrent.")
        case .migrated:
            return Phrase(
                "an older version left plain values, which are removed and not trusted.",
                "une ancienne version a laissé des valeurs en clair, que l'app a supprimées sans s'y fier.")
        case .signedOut: return Phrase("no account is signed in.", "aucun compte n'est connecté.")
        case .enrollmentChanged:
            return Phrase(
                "the phone's enrollments are not those of when biometric unlock was turned on.",
                "les visages et empreintes enregistrés ont changé depuis l'activation.")
        case .passcodeRemoved:
            return Phrase(
                "the device passcode was removed, which destroyed the key.",
                "le code de l'appareil a été retiré, ce qui a détruit la clé.")
        case .keyUnusable:
            return Phrase(
                "the prompt said yes, but no key that opens the vault came of it.",
                "le téléphone a annoncé un succès, mais n'a fourni aucune clé qui ouvre le coffre.")
        case .remotelyDisabled:
            return Phrase("the backend switched biometric unlock off.", "le serveur a désactivé la biométrie.")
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
                "l'horloge a été modifiée, et la remettre à l'heure n'y change rien.")
        case .clock:
            return CauseText.clockMoved(by: .duration(grounds.drift), limit: .duration(UnlockPolicy.driftLimit))
        case .dormant:
            guard let idle = grounds.idle, let limit = settings.dormancy else { return CauseText.limitPassedEarlier }
            return CauseText.dormant(idle: .duration(idle), limit: .duration(limit))
        case .timeout:
            guard let idle = grounds.idle, let limit = settings.inactivityTimeout else {
                return CauseText.limitPassedEarlier
            }
            return CauseText.timeout(idle: .duration(idle), limit: .duration(limit))
        case .sessionExpired:
            guard let age = grounds.sincePassword, let limit = settings.sessionLifetime else {
                return CauseText.limitPassedEarlier
            }
            return CauseText.sessionExpired(age: .duration(age), limit: .duration(limit))
        case .lockout:
            guard let limit = settings.maxFailures, grounds.failures >= limit else {
                return Phrase(
                    "the phone locked its sensor during the prompt.",
                    "le téléphone a bloqué son capteur pendant la demande d'authentification.")
                    + (grounds.unavailability == nil ? Phrase("") : remedy)
            }
            return CauseText.lockout(failures: grounds.failures, limit: limit)
        case .notEnabled: return Phrase("biometric unlock is not turned on.", "la biométrie n'est pas activée.")
        case .unavailable:
            return Phrase(
                "the phone offers no scan now, which revokes nothing.",
                "le téléphone ne permet pas de scan, ce qui ne révoque rien.") + remedy
        case .userChoice: return Phrase("the user chose it.", "l'utilisateur l'a choisi.")
        case .error:
            return Phrase(
                "the prompt ended in an error that no rule covers.",
                "la demande d'authentification a échoué sur une erreur qu'aucune règle ne prévoit.")
        }
    }
}

extension PasswordReason {
    /// The requirement that this reason serves.
    package var requirements: [Requirement] {
        switch self {
        case .accountBlocked, .resetRequired, .passwordChanged, .securityEvent, .missedEvent, .reinstalled,
            .remotelyDisabled, .dormant:
            [.feature(.strongEvents)]
        case .migrated: [.invariant(.noSecretInTheClear)]
        case .signedOut, .notEnabled, .userChoice, .error: [.feature(.passwordFallback)]
        case .enrollmentChanged: [.invariant(.enrollmentChangeRevokes), .feature(.systemChange)]
        case .passcodeRemoved, .keyUnusable: [.feature(.systemChange)]
        case .tampered: [.feature(.failures)]
        case .reboot: [.invariant(.passwordAfterStrongEvents)]
        case .clock, .sessionExpired: [.feature(.inactivity)]
        case .lockout: [.invariant(.threeFailures), .feature(.failures)]
        case .timeout: [.invariant(.thirtyMinutes), .feature(.inactivity)]
        case .unavailable: [.feature(.capability)]
        }
    }
}
