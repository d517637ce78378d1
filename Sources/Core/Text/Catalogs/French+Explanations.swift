/// Why the app did what it did, and the requirements behind it.
extension French {
    func text(for key: WhyText) -> String {
        switch key {
        case .unlistedMove(let from, let to): "Aucune transition ne mène de \(from) à \(to) : l'app se met en sécurité."
        case .passwordRequired(let cause): "Le mot de passe est exigé : \(cause)"
        case .scanAllowed: "Aucune règle n'exige le mot de passe : un scan peut ouvrir le coffre."
        case .openedByPassword:
            "Le serveur a vérifié le mot de passe sans le recevoir, et ce mot de passe a libéré la clé du coffre."
        case .believedPrompt:
            "L'app s'est fiée à la réponse du téléphone, et a pris la clé du coffre dans ses fichiers."
        case .openedByKey: "L'enclave a libéré la clé biométrique, qui a ouvert l'enveloppe de la clé du coffre."
        case .askedForCode: "Sans session en cours, le mot de passe doit être accompagné du code à usage unique."
        case .countedFailure(let count, let limit): "L'app compte l'échec \(count) sur \(limit)."
        case .countedFailureWithoutLimit(let count): "L'app compte l'échec \(count), sans limite."
        case .promptDismissed:
            "La demande d'authentification s'est fermée sans résultat, ce qui ne compte pas comme un échec."
        case .heldBack(let wait): "Il faut attendre \(wait) avant le prochain essai."
        case .keptOpen: "D'après l'horloge de l'app, le délai de grâce courait encore : le coffre est resté ouvert."
        case .askedForConsent: "L'activation demande le consentement et le mot de passe, puis un scan."
        case .storedKey: "Le mot de passe est accepté et une clé est créée. Un scan doit confirmer qu'elle fonctionne."
        case .enabled: "La clé a été créée, puis relue grâce au scan : la biométrie est activée."
        case .enablingAbandoned: "L'activation n'a pas abouti : sa clé est supprimée."
        case .cannotEnable(let cause): "Activation impossible. \(cause)"
        case .turnedOff: "La biométrie est désactivée, et sa clé ne sert plus."
        case .signedOut: "La déconnexion met fin à la session et efface la clé du coffre."
        case .revoked(let reason): "L'app a révoqué la biométrie (\(reason)) ; seul l'utilisateur peut la réactiver."
        case .purgeFailed: "La clé n'a pas pu être supprimée. Elle ne sert plus, et l'app réessaiera à chaque contrôle."
        case .finishedIntent: "L'app a terminé ce qu'un plantage avait interrompu."
        case .queueSetAside: "La file d'audit était illisible : elle est mise de côté, et la lacune signalée."
        case .refreshedToken: "Le jeton de session a été renouvelé, sans prolonger la session."
        case .sendFailed(let waiting):
            "Le journal n'a pas pu être envoyé : il attend, chiffré (événements : \(waiting))."
        case .offline: "Seul le serveur peut vérifier le mot de passe, et il est injoignable."
        case .blocked: "Le serveur refuse un compte suspendu ou en attente de réinitialisation."
        case .wrongPassword: "Le serveur a refusé la preuve du mot de passe."
        case .wrongCode:
            "Le serveur a refusé le code à usage unique. Un code ne sert qu'une fois, et change toutes les 30 secondes."
        case .brokenExchange: "La réponse du serveur n'est pas valide : l'app n'ouvre rien."
        case .throttled(let wait): "Après cinq essais incorrects, le serveur refuse tout pendant \(wait)."
        case .recognized(let person): "Le capteur a reconnu \(person)."
        case .notRecognized(let person): "Le capteur n'a pas reconnu \(person)."
        case .missInAnotherApp: "Un scan a échoué dans une autre app."
        case .sensorLocked(let remedy): "Le téléphone a atteint sa limite d'échecs. \(remedy)"
        case .missWasNotReported: "La demande d'authentification reste ouverte, et l'app ne sait rien de l'échec."
        case .faceIDStopped: "Face ID s'arrête après deux échecs, dont l'app ne sait rien."
        case .wentOnToPasscode: "Le capteur est inutilisable : le téléphone demande donc le {passcode}."
        case .contextIsAuthenticated: "Le contexte garde sa dernière réponse : rien n'est redemandé."
        case .contextIsNotAuthenticated:
            "Le contexte n'a aucune réponse. Il en garde une 10 minutes, sauf s'il est invalidé ou si les visages et empreintes enregistrés changent."
        case .unlockWasReused:
            "Le capteur a déverrouillé le téléphone dans les 5 dernières minutes, ce qui dispense d'un nouveau scan."
        case .noUnlockToReuse:
            "Rien ne dispense du scan : il faudrait un déverrouillage par le capteur dans les 5 dernières minutes, et un capteur utilisable."
        case .secondPromptOpened:
            "Le téléphone n'affiche qu'une demande d'authentification à la fois : la seconde a fermé la première, puis a été annulée."
        case .upgraded:
            "La mise à niveau garde toutes les clés. Elle change l'état du domaine, ce que les apps prennent pour un visage ou un doigt ajouté."
        case .changesAreGuarded:
            "Ici, la protection en cas de vol exige deux reconnaissances, à une heure d'écart, pour changer les visages, les empreintes ou le code, ou pour effacer le téléphone."
        case .changesAreNotGuarded: "La protection en cas de vol ne s'applique pas : le code suffit pour tout changer."
        case .securityDelayIsOver: "Le délai de sécurité est déjà écoulé."
        case .securityDelayRuns(let left):
            "Le délai de sécurité prend fin dans \(left). La même personne devra alors être reconnue de nouveau."
        case .matchedAfterDelay(let person):
            "Le délai de sécurité est écoulé, et le capteur a de nouveau reconnu \(person)."
        case .answerWasForged: "L'app a reçu un succès que l'enclave n'a jamais donné."
        case .phoneDisabled: "Le dixième code incorrect désactive le téléphone."
        case .wrongPasscode(let count): "Code incorrect n° \(count) ; il faut attendre à partir du quatrième."
        case .wrongPasscodeImposesWait(let count, let wait):
            "Le code incorrect n° \(count) impose une attente de \(wait)."
        case .enrollmentKeyDestroyed:
            "Les visages et empreintes enregistrés ont changé : l'enclave a détruit la clé qui leur était liée. L'app ne le sait pas encore."
        case .enrollmentKeyKept: "Android garde ses clés quand on supprime une empreinte parmi plusieurs."
        case .passcodeKeysDestroyed:
            "Retirer le code détruit les clés qui en dépendent, dont toutes celles sous contrôle d'accès."
        case .restarted:
            "Le redémarrage a arrêté l'app. À sa prochaine ouverture, elle saura que le téléphone a redémarré."
        case .erased: "L'effacement n'a laissé ni fichiers ni clés."
        case .restoredToNewPhone: "Les fichiers sont restaurés, mais aucun élément lié à l'ancien téléphone."
        case .restoredToSamePhone:
            "Les fichiers sont restaurés, mais rien de ce qui est sous contrôle d'accès ou lié au code."
        case .appCrashed: "L'app a planté juste après une écriture."
        case .backendChanged: "Cela s'est passé sur le serveur. L'app ne l'apprend qu'au premier plan et en ligne."
        case .keychainAnswered(let name, let code): "Le trousseau a répondu \(name) (\(code))."
        case .replayAccepted: "Le serveur n'avait pas vu cette requête, et garde son événement une fois."
        case .replayRefused: "Le serveur a refusé la requête rejouée."
        }
    }

    func text(for key: CauseText) -> String {
        switch key {
        case .accountBlocked: "le serveur a signalé la suspension du compte."
        case .resetRequired: "le serveur a imposé une réinitialisation."
        case .passwordChanged: "le serveur a signalé qu'il avait changé."
        case .securityEvent: "le serveur a signalé une activité suspecte."
        case .missedEvent: "il manque un avis de sécurité, et l'app suppose le pire."
        case .reinstalled: "les identifiants d'installation des fichiers et du trousseau diffèrent."
        case .migrated: "une ancienne version a laissé des valeurs en clair, que l'app a supprimées sans s'y fier."
        case .signedOut: "aucun compte n'est connecté."
        case .enrollmentChanged: "les visages et empreintes enregistrés ont changé depuis l'activation."
        case .passcodeRemoved: "le code de l'appareil a été retiré, ce qui a détruit la clé."
        case .keyUnusable: "le téléphone a annoncé un succès, mais n'a fourni aucune clé qui ouvre le coffre."
        case .remotelyDisabled: "le serveur a désactivé la biométrie."
        case .tampered: "le compteur d'échecs était absent, falsifié ou périmé."
        case .reboot: "le téléphone a redémarré depuis sa dernière saisie."
        case .clockMovedEarlier: "l'horloge a été modifiée, et la remettre à l'heure n'y change rien."
        case .clockMoved(let span, let limit): "l'horloge a été décalée de \(span) ; la limite est de \(limit)."
        case .limitPassedEarlier: "un délai a été dépassé plus tôt."
        case .dormant(let idle, let limit): "l'app est inutilisée depuis \(idle) ; la limite est de \(limit)."
        case .timeout(let idle, let limit): "la dernière activité remonte à \(idle) ; la limite est de \(limit)."
        case .sessionExpired(let age, let limit): "la session dure depuis \(age) ; la limite est de \(limit)."
        case .sensorLocked: "le téléphone a bloqué son capteur pendant la demande d'authentification."
        case .lockout(let failures, let limit):
            "l'app a compté \(Self.count(failures, "échec")) de suite ; la limite est de \(limit)."
        case .notEnabled: "la biométrie n'est pas activée."
        case .unavailable: "le téléphone ne permet pas de scan, ce qui ne révoque rien."
        case .userChoice: "l'utilisateur l'a choisi."
        case .error: "la demande d'authentification a échoué sur une erreur qu'aucune règle ne prévoit."
        }
    }

    func text(for key: ViolationText) -> String {
        switch key {
        case .eventNotRecorded(let type): "L'app n'a pas enregistré \(type)."
        case .brokenLedger: "Le journal du serveur a un doublon, une entrée non signée ou une lacune."
        case .eventsLost: "Des événements non envoyés sont perdus, sans lacune signalée."
        case .uncoveredAfterEnrollment:
            "Le coffre s'est réaffiché sans mot de passe, alors que les visages et empreintes enregistrés avaient changé."
        case .openWhileIdle(let span): "Le coffre est ouvert plus de \(span) après la dernière activité."
        case .openedAfter(let event): "Le coffre s'est ouvert sans mot de passe, après \(event)."
        case .keyFromNoEnvelope: "Le coffre s'est ouvert avec une clé qui ne provient d'aucune enveloppe."
        case .openedWithoutMatch: "Le coffre s'est ouvert sans mot de passe ni scan reconnu."
        case .openedAfterEnrollment:
            "Le coffre s'est ouvert sans mot de passe, alors que les visages et empreintes enregistrés avaient changé."
        case .openedAfterFailures(let count):
            "Le coffre s'est ouvert sans mot de passe, après \(text(for: .failures(count: count))) de suite."
        case .openedAfterIdling(let span):
            "Le coffre s'est ouvert sans mot de passe, plus de \(span) après la dernière activité."
        case .sessionWithoutProof: "Le serveur a créé une session sans preuve SRP valide."
        case .secretInTheClear: "Une clé, un jeton ou un mot de passe a été stocké en clair."
        case .templateData: "L'app a reçu ou stocké un gabarit biométrique."
        case .aRestart: "un redémarrage"
        case .failures(count: 1): "un échec"
        case .failures(count: 3): "trois échecs"
        case .failures(let count): "\(count) échecs"
        case .idling(let span): "plus de \(span) d'inactivité"
        case .aPasswordChange: "un changement de mot de passe"
        }
    }

    func text(for key: RequirementText) -> String {
        switch key {
        case .passwordAfterStrongEvents: "la biométrie ne remplace pas le mot de passe"
        case .keyComesFromEnvelope: "la clé du coffre provient d'une enveloppe"
        case .entryNeedsMatchOrPassword: "pas d'accès sans scan ni mot de passe"
        case .noSessionWithoutProof: "pas de session sans preuve SRP"
        case .noSecretInTheClear: "aucun secret stocké en clair"
        case .noTemplateData: "l'app ne reçoit aucune donnée biométrique"
        case .enrollmentChangeRevokes: "tout ajout ou retrait de visage ou d'empreinte révoque la biométrie"
        case .threeFailures: "trois échecs exigent le mot de passe"
        case .ownFailureLimit(let count): "le mot de passe est exigé après \(text(for: .failures(count: count)))"
        case .ownIdleLimit(let span): "le mot de passe est exigé après \(span) d'inactivité"
        case .thirtyMinutes: "30 minutes d'inactivité exigent le mot de passe"
        case .everyEventIsSigned: "tout événement est tracé et signé"
        case .capability: "détection du capteur"
        case .enabling: "activation de la biométrie"
        case .disabling: "désactivation de la biométrie"
        case .biometricUnlock: "déverrouillage biométrique"
        case .passwordFallback: "repli sur le mot de passe"
        case .failures: "décompte des échecs"
        case .systemChange: "révocation si le téléphone change"
        case .inactivity: "délai d'inactivité"
        case .strongEvents: "révocation après un événement fort"
        case .auditTrail: "journal d'audit signé"
        case .unavailable: "biométrie indisponible"
        case .wrongPassword: "mot de passe incorrect à l'activation"
        case .keychainWrite: "clé impossible à écrire"
        case .keychainDelete: "clé impossible à supprimer"
        case .mismatch: "scan non reconnu"
        case .canceled: "demande d'authentification annulée"
        case .loginFailed: "échec de connexion"
        case .counterInconsistent: "compteur d'échecs incohérent"
        case .biometricsChanged: "biométrie modifiée"
        case .clockInconsistent: "horloge incohérente"
        case .missedEvent: "événement de sécurité manqué"
        case .auditDelayed: "service d'audit injoignable"
        case .offline: "pas de réseau"
        case .throttled: "trop tôt après des échecs"
        case .blocked: "compte bloqué"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
