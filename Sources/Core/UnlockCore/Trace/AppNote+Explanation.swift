import Phone
import VaultApp

extension AppNote {
    func explanation(settings: UnlockSettings, model: PhoneModel) -> Explanation? {
        switch self {
        case .moved, .showed, .sent, .keyWiped, .promptDismissed(.userFallback), .promptDismissed(.unclassified): nil
        case .unlistedMove(let from, let to):
            Explanation(
                "The table has no move from \(from.name) to \(to.name), so the app falls back.",
                "La table n'a pas de passage de \(from.name) à \(to.name) : l'app se replie.")
        case .decided(.requirePassword(let reason), let grounds):
            Explanation(
                Phrase("The password is required: ", "Le mot de passe est exigé : ")
                    + reason.cause(grounds, settings: settings, model: model),
                reason.requirements.first)
        case .decided(.promptBiometric, _):
            Explanation(
                "No rule demands the password, so a scan may open the vault.",
                "Aucune règle n'exige le mot de passe : une lecture peut ouvrir le coffre.", .feature(.biometricUnlock))
        case .openedByPassword:
            Explanation(
                "The password was proved to the backend without being sent, and unwrapped the vault key.",
                "Le mot de passe a été prouvé au serveur sans être transmis, et a libéré la clé du coffre.",
                .feature(.passwordFallback))
        case .openedByKey where settings.keyProtection == .unprotected:
            Explanation(
                "The app believed the prompt, and took the vault key from its own files.",
                "L'app a cru l'invite, et a pris la clé du coffre dans ses fichiers.", .feature(.biometricUnlock))
        case .openedByKey:
            Explanation(
                "The enclave released the biometric key, which opened the envelope around the vault key.",
                "L'enclave a libéré la clé biométrique, qui a ouvert l'enveloppe de la clé du coffre.",
                .feature(.biometricUnlock))
        case .askedForCode:
            Explanation(
                "The phone has no live session, so the password counts only with the two-factor code.",
                "Sans session en cours, le mot de passe ne compte qu'avec le code à usage unique.",
                .feature(.passwordFallback))
        case .loginFailed(let failure): Explanation(failure.cause, .feature(.passwordFallback))
        case .countedFailure(let count):
            Explanation(
                "The app counts failure \(count)"
                    + (settings.maxFailures.map { " of \($0)." } ?? ", and has no limit."),
                "L'app compte l'échec \(count)" + (settings.maxFailures.map { " sur \($0)." } ?? ", sans limite."),
                .feature(.failures))
        case .promptDismissed:
            Explanation(
                "The prompt ended with no verdict, which counts as no failure.",
                "L'invite s'est fermée sans verdict, ce qui ne compte pas comme un échec.", .feature(.biometricUnlock))
        case .heldBack(let wait):
            Explanation(
                "The backoff holds the next prompt for \(Span.text(wait)).",
                "Le délai entre essais retient l'invite pendant \(Span.text(wait, in: .french)).", .feature(.failures))
        case .keptOpen:
            Explanation(
                "By the app's clock it came back within its grace, so the vault stayed open.",
                "À l'horloge de l'app, le délai de grâce courait encore : le coffre est resté ouvert.",
                .feature(.inactivity))
        case .askedForConsent:
            Explanation(
                "Turning it on takes consent and the account password, then one scan.",
                "L'activation demande le consentement et le mot de passe, puis une lecture.", .feature(.enabling))
        case .storedKey:
            Explanation(
                "The password was accepted and a key was stored. One scan must now read it back.",
                "Le mot de passe est accepté et une clé est écrite. Une lecture doit maintenant la relire.",
                .feature(.enabling))
        case .enabled:
            Explanation(
                "The key was stored and read back through the prompt, so biometric unlock is on.",
                "La clé a été écrite puis relue par l'invite : la biométrie est activée.", .feature(.enabling))
        case .enablingAbandoned:
            Explanation(
                "Enabling did not finish, so its key is purged.", "L'activation n'a pas abouti : sa clé est purgée.",
                .feature(.enabling))
        case .cannotEnable(let cause):
            Explanation(
                Phrase("It cannot be turned on. ", "Activation impossible. ")
                    + Phrase { Wording(language: $0, model: model)(cause) }, .feature(.capability))
        case .turnedOff:
            Explanation(
                "Biometric unlock is off, and its key is no longer used.",
                "La biométrie est désactivée, et sa clé ne sert plus.", .feature(.disabling))
        case .signedOut:
            Explanation(
                "Signing out ends the session and wipes the vault key.",
                "La déconnexion met fin à la session et efface la clé du coffre.", .feature(.disabling))
        case .revoked(let reason):
            Explanation(
                "The app revoked biometric unlock (\(reason.name)); only the user can turn it on again.",
                "L'app a révoqué la biométrie (\(reason.name)) ; seul l'utilisateur peut la réactiver.",
                reason.requirements.last)
        case .purgeFailed:
            Explanation(
                "The key could not be deleted. It is never used, and every check tries again.",
                "La clé n'a pas pu être supprimée. Elle ne sert plus, et chaque contrôle réessaie.",
                .feature(.disabling))
        case .finishedIntent:
            Explanation(
                "The app finished what a crash had interrupted.", "L'app a terminé ce qu'un plantage avait interrompu.",
                .feature(.auditTrail))
        case .queueSetAside:
            Explanation(
                "The audit queue was unreadable, so it is set aside and the gap is reported.",
                "La file d'audit était illisible : elle est mise de côté, et la lacune signalée.", .feature(.auditTrail)
            )
        case .refreshedToken:
            Explanation(
                "The session's token was traded for a new one, without extending the session.",
                "Le jeton de session a été renouvelé, sans prolonger la session.")
        case .sendFailed(let waiting):
            Explanation(
                "The audit trail could not be sent, so it waits, encrypted (events: \(waiting)).",
                "Le journal n'a pas pu être envoyé : il attend, chiffré (événements : \(waiting)).",
                .feature(.auditTrail))
        }
    }
}

extension LoginFailure {
    fileprivate var cause: Phrase {
        switch self {
        case .offline:
            Phrase(
                "Only the backend can check the password, and it cannot be reached.",
                "Seul le serveur peut vérifier le mot de passe, et il est injoignable.")
        case .blocked:
            Phrase(
                "The backend refuses an account that is suspended or awaits a reset.",
                "Le serveur refuse un compte suspendu ou en attente de réinitialisation.")
        case .wrongPassword:
            Phrase("The backend refused the proof of the password.", "Le serveur a refusé la preuve du mot de passe.")
        case .wrongCode:
            Phrase("The backend refused the two-factor code.", "Le serveur a refusé le code à usage unique.")
        case .brokenExchange:
            Phrase(
                "The backend's answer did not hold up, so the app opens nothing.",
                "La réponse du serveur ne tient pas : l'app n'ouvre rien.")
        case .outOfMemory: Refusal.outOfMemory.reason
        case .throttled(let wait):
            Phrase(
                "After five wrong tries the backend refuses all for ",
                "Après cinq essais faux, le serveur refuse tout pendant ") + Span.phrase(wait) + Phrase(".")
        }
    }
}
