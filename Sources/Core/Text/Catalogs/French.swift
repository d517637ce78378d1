/// Every message in French.
struct French: Catalog {
    fileprivate static let language: Language = .french

    let ownName: String = "Français"

    func text(for key: LabelText) -> String {
        switch key {
        case .appName: "Coffre"
        case .signIn: "Connexion"
        case .account: "Compte"
        case .password: "Mot de passe du compte"
        case .unlock: "Déverrouiller"
        case .useBiometrics: "Utiliser {sensor}"
        case .usePassword: "Par mot de passe"
        case .vaultIsLocked: "Le coffre est verrouillé."
        case .codeTitle: "Code de vérification"
        case .codeHelp: "Saisissez le code de votre app d'authentification."
        case .code: "Code à usage unique"
        case .verify: "Vérifier"
        case .offer: "Ouvrir plus vite avec {sensor} ?"
        case .acceptOffer: "Activer"
        case .dismissOffer: "Plus tard"
        case .consentTitle: "Activer {sensor}"
        case .consent: "Tout visage ou doigt enregistré sur ce téléphone ouvrira le coffre."
        case .checkEnrollments: "Vérifiez d'abord qui est enregistré dans Réglages."
        case .agree: "Accepter et activer"
        case .cancel: "Annuler"
        case .notes: "Notes"
        case .settings: "Réglages"
        case .security: "Réglages > Sécurité"
        case .toggle: "Accès biométrique"
        case .roles: "Rôle : {value}"
        case .deviceSettings: "Ouvrir les réglages"
        case .lockVault: "Verrouiller"
        case .signOut: "Se déconnecter"
        case .install: "Installer {app}"
        case .home: "Accueil"
        case .switcherCover: "Contenu masqué"
        case .closeApp: "Forcer l'arrêt"
        case .anotherApp: "Une autre app"
        case .anotherAppMissed: "Elle n'a pas reconnu le visage ou le doigt."
        case .settingsTitle: "Réglages du téléphone"
        case .enrolled: "Enregistrés ({Sensor})"
        case .owner: "Propriétaire"
        case .partner: "Partenaire"
        case .stranger: "Inconnu"
        case .theftProtection: "Protection en cas de vol"
        case .startDelay: "Délai : {value}"
        case .delayLeft: "Délai : encore {value}"
        case .delayIsOver: "Délai de sécurité écoulé"
        case .removeAll: "Tout supprimer"
        case .passcode: "{Passcode} de l'appareil"
        case .changePasscode: "Changer le {passcode}"
        case .permission: "Face ID pour {app}"
        case .lookToUnlock: "Regardez le téléphone"
        case .touchToUnlock: "Touchez le capteur"
        case .passcodeAfterRestart: "Le {passcode} est requis après un redémarrage"
        case .passcodeIsNeeded: "Le {passcode} est requis"
        case .wrongPasscode: "{Passcode} erroné ({value} sur 10)"
        case .tryAgainIn: "Réessayez dans {value}"
        case .disabled: "Ce téléphone est désactivé. Effacez-le ou restaurez-le."
        case .promptTitle: "{Sensor}"
        case .lookAtPhone: "Regardez le téléphone"
        case .touchSensor: "Touchez le capteur"
        case .notRecognized: "Non reconnu. Réessayez."
        case .stoppedScanning: "Visage non reconnu"
        case .usePasscode: "Saisir le {passcode}"
        }
    }

    func text(for key: AlertText) -> String {
        switch key {
        case .unavailable: "{sensors} non disponible sur cet appareil."
        case .wrongPassword: "Mot de passe incorrect."
        case .keychainWrite: "Impossible d'activer la biométrie."
        case .keychainDelete: "Désactivation incomplète, nouvelle tentative requise."
        case .mismatch: "Authentification biométrique échouée."
        case .canceled: "Authentification annulée."
        case .loginFailed: "Impossible de vous authentifier."
        case .counterInconsistent: "Vérification de sécurité requise."
        case .biometricsChanged: "Vos données biométriques ont changé. Réactivez la biométrie."
        case .clockInconsistent: "Session expirée. Mot de passe requis."
        case .missedEvent: "Vérification de sécurité requise."
        case .auditDelayed: "Connexion limitée. Action enregistrée localement."
        case .offline: "Vous êtes hors ligne. Le mot de passe exige une connexion."
        case .throttled: "Trop d'essais. Patientez, puis réessayez."
        case .blocked: "Ce compte est bloqué. Changez le mot de passe sur le web ou contactez l'assistance."
        case .lastMismatch: "Authentification biométrique échouée."
        case .becauseAccountBlocked: "Votre compte a été suspendu."
        case .becauseResetRequired: "Votre mot de passe doit être changé sur le web."
        case .becausePasswordChanged: "Votre mot de passe a changé. Saisissez le nouveau."
        case .becauseSecurityEvent: "Une activité inhabituelle a été détectée."
        case .becauseMissedEvent: "Un avis de sécurité n'a pas été reçu."
        case .becauseReinstalled: "L'app a été réinstallée. Reconnectez-vous."
        case .becauseMigrated: "La sécurité de l'app a été renforcée. Reconnectez-vous."
        case .becauseSignedOut: "Connectez-vous pour ouvrir votre coffre."
        case .becauseEnrollmentChanged: "Biométrie désactivée. Utilisez le mot de passe."
        case .becausePasscodeRemoved: "Le code de l'appareil a été désactivé."
        case .becauseKeyUnusable: "La clé biométrique ne fonctionne plus."
        case .becauseRemotelyDisabled: "La biométrie a été désactivée pour votre compte."
        case .becauseTampered: "Les données de l'app ont été modifiées."
        case .becauseDormant: "Vous n'avez pas utilisé l'app depuis longtemps."
        case .becauseReboot: "Le téléphone a redémarré."
        case .becauseClock: "L'horloge du téléphone a été modifiée."
        case .becauseLockout: "Trop d'essais. Saisissez votre mot de passe."
        case .becauseTimeout: "Le coffre est resté inactif trop longtemps."
        case .becauseSessionExpired: "Votre session a pris fin."
        case .becauseNotEnabled: "La biométrie est désactivée."
        case .becauseUnavailable: "Utilisez votre mot de passe."
        case .becauseUserChoice: "Vous avez choisi le mot de passe."
        case .becauseError: "La biométrie a rencontré un problème."
        case .noSensor: "Non disponible sur cet appareil"
        case .sensorBroken: "Le capteur est en panne. Faites-le réparer."
        case .notEnrolled: "Configurez d'abord {sensors} dans les réglages"
        case .lockedOut: "Capteur bloqué. Verrouillez le téléphone, puis saisissez son {passcode}."
        case .lockedBriefly: "Capteur bloqué pendant 30 secondes."
        case .noPasscode: "Définissez un {passcode} dans les réglages."
        case .permissionDenied: "Autorisez Face ID pour {app} dans les réglages."
        case .switchedOff: "Désactivé pour ce compte. Contactez l'assistance."
        }
    }

    func text(for key: DeviceText) -> String {
        switch key {
        case .faceID: "Face ID"
        case .touchID: "Touch ID"
        case .faceIDOrTouchID: "Face ID/Touch ID"
        case .biometrics: "la biométrie"
        case .fingerprint: "l'empreinte"
        case .fingerprintTitle: "Empreinte"
        case .fingerprintUnlock: "l'empreinte"
        case .passcode: "code"
        case .pin: "PIN"
        }
    }

    func text(for key: CalendarText) -> String {
        switch key {
        case .days(let count): count == 1 ? "1 jour" : "\(count) jours"
        case .hours(let count): count == 1 ? "1 heure" : "\(count) heures"
        case .minutes(let count): count == 1 ? "1 minute" : "\(count) minutes"
        case .seconds(let count): count == 1 ? "1 seconde" : "\(count) secondes"
        case .milliseconds(let count): "\(count) ms"
        case .weekday(let index): ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"][index]
        case .month(let number):
            [
                "janvier", "février", "mars", "avril", "mai", "juin", "juillet", "août", "septembre", "octobre",
                "novembre", "décembre",
            ][number - 1]
        case .date(let weekday, let day, let month): "\(weekday) \(day) \(month)"
        }
    }

    func text(for key: PersonText) -> String {
        switch key {
        case .owner: "le propriétaire"
        case .partner: "le partenaire"
        case .stranger: "l'inconnu"
        case .password: "le mot de passe"
        case .passcode: "le code de l'appareil"
        case .reusedMatch: "une reconnaissance réutilisée"
        case .nothing: "aucune preuve"
        case .forgedAnswer: "une réponse falsifiée"
        case .scan(let person): "un scan (\(person))"
        }
    }

    func text(for key: SetupText) -> String {
        switch key {
        case .weakProfile(let name): "\(name) (faible)"
        case .noSensor: "sans capteur"
        case .changedProfile(let name): "\(name) (modifié)"
        case .ownLimits: " ; jugé selon ses propres limites"
        case .unjudgedForWantOfLimit(let ids): " ; non jugés, faute de limite : \(ids)"
        case .departure(let profile): "S'écarte de PD-107 : profil \(profile)"
        }
    }

    func text(for key: RefusalText) -> String {
        switch key {
        case .phoneIsLocked: "Le téléphone est verrouillé. Déverrouillez-le."
        case .notOnScreen: "L'app ne propose pas cela pour l'instant."
        case .contentsNeverShown:
            "L'app n'a jamais montré le secret après le bon mot de passe. Sa vue doit contenir le texte que donne account.signIn."
        case .delayIsAnothers(let person):
            "C'est \(person) qui a lancé le délai, et qui doit être reconnu de nouveau. Rendez-lui le téléphone."
        case .needsGuest: "Ce parcours est celui d'une app invitée. Indiquez sa commande avec --app."
        case .builtInOnly: "Cela concerne le fonctionnement interne de l'app de PD-107, et non une app invitée."
        case .guestOnAndroid:
            "Une app invitée utilise les interfaces d'Apple, et ne fonctionne que sur iPhone. Choisissez un iPhone."
        case .noRouteToPassword: "Aucun champ de rôle password n'est à l'écran, et aucun bouton use-password n'y mène."
        case .processIsLost:
            "Le processus de l'app est terminé, et un vrai serveur ne se rejoue pas. Forcez l'app à quitter."
        case .guestReplaysDifferently:
            "L'app invitée a fait d'autres appels ou montré une autre vue en rejouant les mêmes étapes : le parcours reste où il est. Elle ne doit dépendre que de ses événements, de ses réponses et de son conteneur."
        case .noSuchButton(let label, let offered):
            "Aucun bouton ne s'appelle « \(label) ». Les boutons sont : \(offered)"
        case .noSuchField(let label, let offered): "Aucun champ ne s'appelle « \(label) ». Les champs sont : \(offered)"
        case .notJudgedForGuests(let id):
            "\(id) n'est pas jugé pour une app invitée : son écran et ses appels n'en disent rien."
        case .noSuchRole(let name): "Rien à l'écran de l'app n'a le rôle \(name)."
        case .replayDiffers:
            "Une étape s'est déroulée autrement en étant rejouée : le parcours reste où il est. Enregistrez-le avec S et signalez ce bogue."
        case .replayWasRefused(let reason):
            "Une étape n'a pas pu être rejouée : le parcours reste où il est. \(reason)"
        case .notForThisApp: "Cette app ne connaît pas cette étape."
        case .phoneIsUnlocked: "Le téléphone n'est pas verrouillé."
        case .notInstalled: "L'app n'est pas installée."
        case .notInFront: "L'app n'est pas au premier plan. Ouvrez-la."
        case .crashedOnOpening: "L'app a planté à l'ouverture. Levez les pannes."
        case .noPromptOpened: "L'app ne propose pas de scan. La biométrie est désactivée, ou le mot de passe est exigé."
        case .passwordComesFirst: "Le formulaire demande le mot de passe avant le scan. Saisissez-le d'abord."
        case .passwordOpenedNothing: "Le mot de passe n'a pas ouvert le coffre : pas de réseau, ou compte bloqué."
        case .everyoneIsEnrolled:
            "Tout le monde est enregistré : aucun scan ne peut échouer. Supprimez un visage ou une empreinte."
        case .noPrompt: "Aucune demande d'authentification n'est ouverte."
        case .noPasscode: "Le téléphone n'a pas de code. Définissez-en un."
        case .noSensor: "Ce téléphone n'a pas de capteur."
        case .nothingCopied: "Rien n'a encore été copié."
        case .outOfMemory:
            "Cet ordinateur n'a pas fourni la mémoire qu'exige Argon2id, 64 Mio ou plus. Libérez-en, ou relevez la limite."
        case .serverRefused: "Le serveur a refusé. Il doit être lancé, avec --demo-accounts."
        case .needsEmbeddedBackend: "Il faut le serveur intégré : l'état interne d'un vrai serveur est inaccessible."
        case .promptIsOpen: "Une demande d'authentification est ouverte. Répondez-y d'abord."
        case .vaultIsClosed: "Le coffre est verrouillé. Ouvrez-le d'abord."
        case .vaultIsOpen: "Le coffre est déjà ouvert."
        case .noPasswordForm: "L'app ne demande pas le mot de passe."
        case .passwordFormIsShown: "L'app demande déjà le mot de passe."
        case .noCodeForm: "L'app ne demande pas de code."
        case .noSignInForm: "Le formulaire de connexion n'est pas affiché. Déconnectez-vous."
        case .noOffer: "L'app ne propose rien."
        case .noEnablingForm: "Le formulaire d'activation n'est pas ouvert."
        case .alreadyOn: "La biométrie est déjà activée."
        case .alreadyOff: "La biométrie est déjà désactivée."
        case .noSuchNote: "Cette note n'existe pas dans le coffre."
        case .phoneIsDisabled: "Dix codes incorrects ont désactivé le téléphone. Effacez-le ou restaurez-le."
        case .passcodeWait(let wait): "Après plusieurs codes incorrects, il faut attendre \(wait)."
        case .passcodeAfterRestart: "Après un redémarrage, seul le code déverrouille."
        case .passcodeAfter48Hours: "Après 48 heures sans usage, seul le code déverrouille."
        case .passcodeIsStale: "Le code n'a pas été saisi depuis trop longtemps."
        case .nobodyIsEnrolled: "Aucun visage ni aucune empreinte n'est enregistré."
        case .sensorIsPaused: "Le capteur est bloqué pendant 30 secondes."
        case .sensorIsLocked: "Le capteur est bloqué jusqu'à la saisie du code."
        case .noWorkingSensor: "Le téléphone n'a pas de capteur en état de marche."
        case .setupComesFirst: "La mise en place doit précéder la première action."
        case .promptTakesNoScan: "Cette demande n'accepte plus que le code de l'appareil. Saisissez-le, ou annulez."
        case .missEndsNoPrompt:
            "Android n'a pas cette erreur : un échec laisse la demande ouverte. Faites scanner l'inconnu."
        case .noTheftProtectionHere: "La protection en cas de vol demande un iPhone avec Face ID ou Touch ID."
        case .noDelayIsNeeded:
            "Le délai de sécurité n'existe qu'avec la protection en cas de vol, loin des lieux connus."
        case .delayTakesAMatch:
            "Le délai de sécurité commence par une reconnaissance, et cette personne n'est pas enregistrée."
        case .changeTakesAMatch:
            "Ici, la protection en cas de vol réserve cela aux personnes enregistrées. Allez dans un lieu connu."
        case .changeTakesTheDelay:
            "La protection en cas de vol s'applique. Lancez le délai de sécurité, ou allez dans un lieu connu."
        case .securityDelay(let left): "Le délai de sécurité prend fin dans \(left). Attendez jusque-là."
        case .promptTakesNoPasscode: "Cette demande d'authentification n'accepte pas le code de l'appareil."
        case .timeZoneTooFar: "Aucun fuseau n'est à plus de 26 heures du premier."
        case .noKeychain: "Android n'a pas de trousseau. Prenez un iPhone."
        case .alreadyRunning: "L'app est déjà lancée."
        case .passwordNeverChanged: "Le mot de passe de ce compte n'a jamais changé."
        case .unknownAddress: "Le simulateur ne connaît pas le mot de passe de cette adresse."
        case .nothingAwaitsScan: "Aucun scan n'est attendu : aucune demande d'authentification n'est ouverte."
        case .scanningHasStopped: "Face ID s'est arrêté après deux échecs. Annulez, ou choisissez le mot de passe."
        case .noPermissionToDeny: "Seul Face ID demande une autorisation."
        case .noBackup: "Il n'y a pas de sauvegarde. Faites-en une."
        case .alreadyEnrolled: "Cette personne est déjà enregistrée."
        case .sensorIsFull: "Face ID contient deux apparences. Supprimez-les d'abord."
        case .notEnrolled: "Cette personne n'est pas enregistrée."
        case .removedOnlyTogether: "Les deux apparences de Face ID ne se suppriment qu'ensemble."
        case .endOfTime: "Les horloges vont de 1970 à l'an 9000."
        case .nothingStored: "L'app n'a pas encore enregistré cela."
        case .noAuditRequest: "Aucune requête d'audit n'a encore été envoyée."
        case .noEarlierProof: "Il n'y a pas de preuve antérieure. Connectez-vous une fois."
        }
    }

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
        case .wrongCode: "Le serveur a refusé le code à usage unique."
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
    /// A phrase inside a message is read in the same language.
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[French.language]) }
}
