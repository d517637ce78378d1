/// Why something happened, in one sentence.
package struct WhyText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func why(_ text: WhyText) -> Phrase { text.phrase }
}

extension WhyText {
    package static let scanAllowed: Self = Self(
        "No rule demands the password, so a scan may open the vault.",
        "Aucune règle n'exige le mot de passe : un scan peut ouvrir le coffre.")
    package static let openedByPassword: Self = Self(
        "The password was proved to the backend without being sent, and unwrapped the vault key.",
        "Le serveur a vérifié le mot de passe sans le recevoir, et ce mot de passe a libéré la clé du coffre.")
    package static let believedPrompt: Self = Self(
        "The app believed the prompt, and took the vault key from its own files.",
        "L'app s'est fiée à la réponse du téléphone, et a pris la clé du coffre dans ses fichiers.")
    package static let openedByKey: Self = Self(
        "The enclave released the biometric key, which opened the envelope around the vault key.",
        "L'enclave a libéré la clé biométrique, qui a ouvert l'enveloppe de la clé du coffre.")
    package static let askedForCode: Self = Self(
        "The phone has no live session, so the password counts only with the two-factor code.",
        "Sans session en cours, le mot de passe doit être accompagné du code à usage unique.")
    package static let promptDismissed: Self = Self(
        "The prompt ended with no verdict, which counts as no failure.",
        "La demande d'authentification s'est fermée sans résultat, ce qui ne compte pas comme un échec.")
    package static let keptOpen: Self = Self(
        "By the app's clock it came back within its grace, so the vault stayed open.",
        "D'après l'horloge de l'app, le délai de grâce courait encore : le coffre est resté ouvert.")
    package static let askedForConsent: Self = Self(
        "Turning it on takes consent and the account password, then one scan.",
        "L'activation demande le consentement et le mot de passe, puis un scan.")
    package static let storedKey: Self = Self(
        "The password was accepted and a key was stored. One scan must now read it back.",
        "Le mot de passe est accepté et une clé est créée. Un scan doit confirmer qu'elle fonctionne.")
    package static let enabled: Self = Self(
        "The key was stored and read back through the prompt, so biometric unlock is on.",
        "La clé a été créée, puis relue grâce au scan : la biométrie est activée.")
    package static let enablingAbandoned: Self = Self(
        "Enabling did not finish, so its key is purged.", "L'activation n'a pas abouti : sa clé est supprimée.")
    package static let turnedOff: Self = Self(
        "Biometric unlock is off, and its key is no longer used.",
        "La biométrie est désactivée, et sa clé ne sert plus.")
    package static let signedOut: Self = Self(
        "Signing out ends the session and wipes the vault key.",
        "La déconnexion met fin à la session et efface la clé du coffre.")
    package static let purgeFailed: Self = Self(
        "The key could not be deleted. It is never used, and every check tries again.",
        "La clé n'a pas pu être supprimée. Elle ne sert plus, et l'app réessaiera à chaque contrôle.")
    package static let finishedIntent: Self = Self(
        "The app finished what a crash had interrupted.", "L'app a terminé ce qu'un plantage avait interrompu.")
    package static let queueSetAside: Self = Self(
        "The audit queue was unreadable, so it is set aside and the gap is reported.",
        "La file d'audit était illisible : elle est mise de côté, et la lacune signalée.")
    package static let refreshedToken: Self = Self(
        "The session's token was traded for a new one, without extending the session.",
        "Le jeton de session a été renouvelé, sans prolonger la session.")
    package static let offline: Self = Self(
        "Only the backend can check the password, and it cannot be reached.",
        "Seul le serveur peut vérifier le mot de passe, et il est injoignable.")
    package static let blocked: Self = Self(
        "The backend refuses an account that is suspended or awaits a reset.",
        "Le serveur refuse un compte suspendu ou en attente de réinitialisation.")
    package static let wrongPassword: Self = Self(
        "The backend refused the proof of the password.", "Le serveur a refusé la preuve du mot de passe.")
    package static let wrongCode: Self = Self(
        "The backend refused the two-factor code. A code works once, and a new one comes every 30 seconds.",
        "Le serveur a refusé le code à usage unique. Un code ne sert qu'une fois, et change toutes les 30 secondes.")
    package static let brokenExchange: Self = Self(
        "The backend's answer did not hold up, so the app opens nothing.",
        "La réponse du serveur n'est pas valide : l'app n'ouvre rien.")
    package static let missInAnotherApp: Self = Self(
        "The sensor did not recognize someone in another app.", "Un scan a échoué dans une autre app.")
    package static let missWasNotReported: Self = Self(
        "The prompt stays open, and the app hears nothing of the miss.",
        "La demande d'authentification reste ouverte, et l'app ne sait rien de l'échec.")
    package static let faceIDStopped: Self = Self(
        "Face ID stops after two misses, and the app has heard of neither.",
        "Face ID s'arrête après deux échecs, dont l'app ne sait rien.")
    package static let wentOnToPasscode: Self = Self(
        "No scan is possible, so the prompt goes on to the device {passcode}.",
        "Le capteur est inutilisable : le téléphone demande donc le {passcode}.")
    package static let answerWasForged: Self = Self(
        "The app was told of a match that the enclave never made.",
        "L'app a reçu un succès que l'enclave n'a jamais donné.")
    package static let phoneDisabled: Self = Self(
        "The tenth wrong passcode disables the phone.", "Le dixième code incorrect désactive le téléphone.")
    package static let enrollmentKeyDestroyed: Self = Self(
        "The enrollments changed, so the enclave destroyed the key that was tied to them. The app has not looked yet.",
        "Les visages et empreintes enregistrés ont changé : l'enclave a détruit la clé qui leur était liée. L'app ne le sait pas encore."
    )
    package static let enrollmentKeyKept: Self = Self(
        "Android keeps its keys when one of several fingers is removed.",
        "Android garde ses clés quand on supprime une empreinte parmi plusieurs.")
    package static let passcodeKeysDestroyed: Self = Self(
        "With the passcode go the passcode class and every key behind an access control.",
        "Retirer le code détruit les clés qui en dépendent, dont toutes celles sous contrôle d'accès.")
    package static let restarted: Self = Self(
        "The restart ended the app. When it is next opened, it can tell that the phone has restarted.",
        "Le redémarrage a arrêté l'app. À sa prochaine ouverture, elle saura que le téléphone a redémarré.")
    package static let erased: Self = Self(
        "Erasing left no files and no keys.", "L'effacement n'a laissé ni fichiers ni clés.")
    package static let restoredToNewPhone: Self = Self(
        "The files came back, but no item that is bound to the old phone.",
        "Les fichiers sont restaurés, mais aucun élément lié à l'ancien téléphone.")
    package static let restoredToSamePhone: Self = Self(
        "The files came back, but nothing behind an access control or the passcode.",
        "Les fichiers sont restaurés, mais rien de ce qui est sous contrôle d'accès ou lié au code.")
    package static let appCrashed: Self = Self(
        "The app crashed just after a write.", "L'app a planté juste après une écriture.")
    package static let backendChanged: Self = Self(
        "This happened at the backend. The app learns of it only in front and online.",
        "Cela s'est passé sur le serveur. L'app ne l'apprend qu'au premier plan et en ligne.")
    package static let replayAccepted: Self = Self(
        "The backend had not seen that request, and stores its event once.",
        "Le serveur n'avait pas vu cette requête, et garde son événement une fois.")
    package static let replayRefused: Self = Self(
        "The backend refused the replayed request.", "Le serveur a refusé la requête rejouée.")
    package static let contextIsAuthenticated: Self = Self(
        "The context still holds its last answer, so nobody is asked again.",
        "Le contexte garde sa dernière réponse : rien n'est redemandé.")
    package static let contextIsNotAuthenticated: Self = Self(
        "The context holds no answer. One lasts for 10 minutes, unless it is invalidated or the enrollments change.",
        "Le contexte n'a aucune réponse. Il en garde une 10 minutes, sauf s'il est invalidé ou si les visages et empreintes enregistrés changent."
    )
    package static let unlockWasReused: Self = Self(
        "A match unlocked the phone in the last 5 minutes, and it stands in for the prompt.",
        "Le capteur a déverrouillé le téléphone dans les 5 dernières minutes, ce qui dispense d'un nouveau scan.")
    package static let noUnlockToReuse: Self = Self(
        "No match can stand in for the prompt. That takes an unlock by scan in the last 5 minutes, and a usable sensor.",
        "Rien ne dispense du scan : il faudrait un déverrouillage par le capteur dans les 5 dernières minutes, et un capteur utilisable."
    )
    package static let secondPromptOpened: Self = Self(
        "The phone shows one prompt at a time, so the second ended the first. It was then dismissed.",
        "Le téléphone n'affiche qu'une demande d'authentification à la fois : la seconde a fermé la première, puis a été annulée."
    )
    package static let upgraded: Self = Self(
        "The upgrade kept every key. It also changed the domain state, which apps take for a new enrollment.",
        "La mise à niveau garde toutes les clés. Elle change l'état du domaine, ce que les apps prennent pour un visage ou un doigt ajouté."
    )
    package static let changesAreGuarded: Self = Self(
        "Here Stolen Device Protection wants two matches, an hour apart, to change the enrollments or the passcode, or to erase.",
        "Ici, la protection en cas de vol exige deux reconnaissances, à une heure d'écart, pour changer les visages, les empreintes ou le code, ou pour effacer le téléphone."
    )
    package static let changesAreNotGuarded: Self = Self(
        "Stolen Device Protection guards nothing now, so the passcode is enough for any change.",
        "La protection en cas de vol ne s'applique pas : le code suffit pour tout changer.")
    package static let securityDelayIsOver: Self = Self(
        "The security delay is over already.", "Le délai de sécurité est déjà écoulé.")

    package static func securityDelayRuns(left: Phrase) -> Self {
        Self(
            "The security delay ends in \(left). The same person must then match again.",
            "Le délai de sécurité prend fin dans \(left). La même personne devra alors être reconnue de nouveau.")
    }
    package static func matchedAfterDelay(person: Phrase) -> Self {
        Self(
            "The security delay is over, and \(person) has matched again.",
            "Le délai de sécurité est écoulé, et le capteur a de nouveau reconnu \(person).")
    }
    package static func unlistedMove(from: String, to: String) -> Self {
        Self(
            "The table has no move from \(from) to \(to), so the app falls back.",
            "Aucune transition ne mène de \(from) à \(to) : l'app se met en sécurité.")
    }
    package static func passwordRequired(cause: Phrase) -> Self {
        Self("The password is required: \(cause)", "Le mot de passe est exigé : \(cause)")
    }
    package static func countedFailure(count: Int, limit: Int) -> Self {
        Self("The app counts failure \(count) of \(limit).", "L'app compte l'échec \(count) sur \(limit).")
    }
    package static func countedFailureWithoutLimit(count: Int) -> Self {
        Self("The app counts failure \(count), and has no limit.", "L'app compte l'échec \(count), sans limite.")
    }
    package static func heldBack(wait: Phrase) -> Self {
        Self("The backoff holds the next prompt for \(wait).", "Il faut attendre \(wait) avant le prochain essai.")
    }
    package static func cannotEnable(cause: Phrase) -> Self {
        Self("It cannot be turned on. \(cause)", "Activation impossible. \(cause)")
    }
    package static func revoked(reason: Phrase) -> Self {
        Self(
            "The app revoked biometric unlock (\(reason)); only the user can turn it on again.",
            "L'app a révoqué la biométrie (\(reason)) ; seul l'utilisateur peut la réactiver.")
    }
    package static func sendFailed(waiting: Int) -> Self {
        Self(
            "The audit trail could not be sent, so it waits, encrypted (events: \(waiting)).",
            "Le journal n'a pas pu être envoyé : il attend, chiffré (événements : \(waiting)).")
    }
    package static func throttled(wait: Phrase) -> Self {
        Self(
            "After five wrong tries the backend refuses all for \(wait).",
            "Après cinq essais incorrects, le serveur refuse tout pendant \(wait).")
    }
    package static func recognized(person: Phrase) -> Self {
        Self("The sensor recognized \(person).", "Le capteur a reconnu \(person).")
    }
    package static func notRecognized(person: Phrase) -> Self {
        Self("The sensor did not recognize \(person).", "Le capteur n'a pas reconnu \(person).")
    }
    package static func sensorLocked(remedy: Phrase) -> Self {
        Self("The phone's own count is at its limit. \(remedy)", "Le téléphone a atteint sa limite d'échecs. \(remedy)")
    }
    package static func wrongPasscode(count: Int) -> Self {
        Self(
            "Wrong passcode \(count); waits begin at the fourth.",
            "Code incorrect n° \(count) ; il faut attendre à partir du quatrième.")
    }
    package static func wrongPasscodeImposesWait(count: Int, wait: Phrase) -> Self {
        Self(
            "Wrong passcode \(count) imposes a wait of \(wait).",
            "Le code incorrect n° \(count) impose une attente de \(wait).")
    }
    package static func keychainAnswered(name: String, code: Int) -> Self {
        Self("The keychain answered \(name) (\(code)).", "Le trousseau a répondu \(name) (\(code)).")
    }
}
