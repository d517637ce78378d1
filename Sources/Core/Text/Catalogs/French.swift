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
        case .vaultIsLocked: "Votre coffre est fermé."
        case .codeTitle: "Double facteur"
        case .codeHelp: "Saisissez le code de votre générateur."
        case .code: "Code à usage unique"
        case .verify: "Vérifier"
        case .offer: "Ouvrir plus vite avec {sensor} ?"
        case .acceptOffer: "Activer"
        case .dismissOffer: "Plus tard"
        case .consentTitle: "Activer {sensor}"
        case .consent: "Toute personne inscrite sur ce téléphone pourra ouvrir le coffre."
        case .checkEnrollments: "Vérifiez d'abord qui est inscrit, dans les Réglages."
        case .agree: "Accepter et activer"
        case .cancel: "Annuler"
        case .notes: "Notes"
        case .settings: "Réglages"
        case .security: "Réglages > Sécurité"
        case .toggle: "Accès biométrique"
        case .roles: "Rôle : {value}"
        case .deviceSettings: "Ouvrir les réglages"
        case .lockVault: "Fermer"
        case .signOut: "Se déconnecter"
        case .install: "Installer {app}"
        case .home: "Accueil"
        case .switcherCover: "Contenu masqué"
        case .closeApp: "Forcer l'arrêt"
        case .anotherApp: "Une autre app"
        case .anotherAppMissed: "Son invite n'a pas reconnu la lecture."
        case .settingsTitle: "Réglages du téléphone"
        case .enrolled: "Inscrits pour {sensor}"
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
        case .becauseMissedEvent: "Un avis de sécurité n'est pas arrivé."
        case .becauseReinstalled: "L'app a été réinstallée. Reconnectez-vous."
        case .becauseMigrated: "La sécurité de l'app a été renforcée. Reconnectez-vous."
        case .becauseSignedOut: "Connectez-vous pour ouvrir votre coffre."
        case .becauseEnrollmentChanged: "Biométrie désactivée. Utilisez le mot de passe."
        case .becausePasscodeRemoved: "Le code de l'appareil a été désactivé."
        case .becauseKeyUnusable: "La clé biométrique ne fonctionne plus."
        case .becauseRemotelyDisabled: "La biométrie a été coupée pour votre compte."
        case .becauseTampered: "Les données de l'app ont été modifiées."
        case .becauseDormant: "Votre absence a été longue."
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
        case .switchedOff: "Coupée pour votre compte. Voyez l'assistance."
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
        case .reusedMatch: "une lecture réutilisée"
        case .nothing: "aucune preuve"
        case .forgedAnswer: "une réponse falsifiée"
        case .scan(let person): "une lecture : \(person)"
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
        case .builtInOnly: "Cela concerne l'intérieur de l'app PD-107, qu'une app invitée n'a pas."
        case .guestOnAndroid:
            "Une app invitée appelle les interfaces d'Apple, et ne tourne que sur iPhone. Choisissez-en un."
        case .noRouteToPassword: "Aucun champ de rôle password n'est à l'écran, et aucun bouton use-password n'y mène."
        case .processIsLost:
            "Le processus de l'app est terminé, et un vrai serveur ne se rejoue pas. Forcez l'app à quitter."
        case .guestReplaysDifferently:
            "L'app invitée a fait d'autres appels ou montré une autre vue en rejouant les mêmes étapes : le parcours reste où il est. Elle ne doit dépendre que de ses événements, de ses réponses et de son conteneur."
        case .noSuchButton(let label, let offered): "Aucun bouton ne dit « \(label) ». Les boutons sont : \(offered)"
        case .noSuchField(let label, let offered): "Aucun champ ne dit « \(label) ». Les champs sont : \(offered)"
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
        case .crashedOnOpening: "L'app a planté en s'ouvrant. Levez les pannes."
        case .noPromptOpened: "L'app n'ouvre aucune invite. La biométrie est désactivée, ou il faut le mot de passe."
        case .passwordComesFirst: "Le formulaire demande le mot de passe avant la lecture. Saisissez-le d'abord."
        case .passwordOpenedNothing: "Le mot de passe n'a pas ouvert le coffre : pas de réseau, ou compte bloqué."
        case .everyoneIsEnrolled:
            "Tout le monde est inscrit : aucune lecture ne peut échouer. Supprimez une inscription."
        case .noPrompt: "Aucune invite n'est ouverte."
        case .noPasscode: "Le téléphone n'a pas de code. Définissez-en un."
        case .noSensor: "Ce téléphone n'a pas de capteur."
        case .nothingCopied: "Rien n'a encore été copié."
        case .outOfMemory:
            "Cet ordinateur n'a pas fourni la mémoire qu'exige Argon2id, 64 Mio ou plus. Libérez-en, ou relevez la limite."
        case .serverRefused: "Le serveur ne l'a pas fait. Il doit tourner, avec --demo-accounts."
        case .needsEmbeddedBackend: "Il faut le serveur intégré. L'intérieur d'un vrai serveur est hors d'atteinte."
        case .promptIsOpen: "Une invite est ouverte. Répondez-y d'abord."
        case .vaultIsClosed: "Le coffre est fermé. Ouvrez-le d'abord."
        case .vaultIsOpen: "Le coffre est déjà ouvert."
        case .noPasswordForm: "L'app ne demande pas le mot de passe."
        case .passwordFormIsShown: "L'app demande déjà le mot de passe."
        case .noCodeForm: "L'app ne demande pas de code."
        case .noSignInForm: "Le formulaire de connexion n'est pas affiché. Déconnectez-vous."
        case .noOffer: "L'app ne propose rien."
        case .noEnablingForm: "Le formulaire d'activation n'est pas ouvert."
        case .alreadyOn: "La biométrie est déjà activée."
        case .alreadyOff: "La biométrie est déjà désactivée."
        case .noSuchNote: "Le coffre n'a pas cette note."
        case .phoneIsDisabled: "Dix codes faux ont désactivé le téléphone. Effacez-le ou restaurez-le."
        case .passcodeWait(let wait): "Des codes faux imposent une attente de \(wait)."
        case .passcodeAfterRestart: "Après un redémarrage, seul le code déverrouille."
        case .passcodeAfter48Hours: "Après 48 heures sans usage, seul le code déverrouille."
        case .passcodeIsStale: "Le code n'a pas été saisi depuis trop longtemps."
        case .nobodyIsEnrolled: "Personne n'est inscrit."
        case .sensorIsPaused: "Le capteur est bloqué pendant 30 secondes."
        case .sensorIsLocked: "Le capteur est bloqué jusqu'à la saisie du code."
        case .noWorkingSensor: "Le téléphone n'a pas de capteur en état."
        case .setupComesFirst: "La mise en place doit précéder la première action."
        case .promptTakesNoScan: "Cette invite n'accepte plus que le code de l'appareil. Saisissez-le, ou annulez."
        case .missEndsNoPrompt: "Android n'a pas cette erreur : un échec laisse l'invite ouverte. Présentez l'inconnu."
        case .noTheftProtectionHere: "La protection en cas de vol demande un iPhone avec Face ID ou Touch ID."
        case .noDelayIsNeeded:
            "Le délai de sécurité n'existe qu'avec la protection en cas de vol, loin des lieux connus."
        case .delayTakesAMatch:
            "Le délai de sécurité commence par une reconnaissance, et cette personne n'est pas inscrite."
        case .changeTakesAMatch:
            "Ici, la protection en cas de vol réserve cela aux personnes inscrites. Allez dans un lieu connu."
        case .changeTakesTheDelay:
            "La protection en cas de vol s'applique. Lancez le délai de sécurité, ou allez dans un lieu connu."
        case .securityDelay(let left): "Le délai de sécurité prend fin dans \(left). Attendez jusque-là."
        case .promptTakesNoPasscode: "Cette invite n'accepte pas le code de l'appareil."
        case .timeZoneTooFar: "Aucun fuseau n'est à plus de 26 heures du premier."
        case .noKeychain: "Android n'a pas de trousseau. Prenez un iPhone."
        case .alreadyRunning: "L'app tourne déjà."
        case .passwordNeverChanged: "Le mot de passe de ce compte n'a jamais changé."
        case .unknownAddress: "Le simulateur ne connaît pas le mot de passe de cette adresse."
        case .nothingAwaitsScan: "Rien n'attend de lecture : aucune invite n'est ouverte."
        case .scanningHasStopped: "Face ID s'est arrêté après deux échecs. Annulez, ou choisissez le mot de passe."
        case .noPermissionToDeny: "Seul Face ID demande une autorisation."
        case .noBackup: "Il n'y a pas de sauvegarde. Faites-en une."
        case .alreadyEnrolled: "Cette personne est déjà inscrite."
        case .sensorIsFull: "Face ID contient deux apparences. Supprimez-les d'abord."
        case .notEnrolled: "Cette personne n'est pas inscrite."
        case .removedOnlyTogether: "Les deux apparences de Face ID ne se suppriment qu'ensemble."
        case .endOfTime: "Les horloges vont de 1970 à l'an 9000."
        case .nothingStored: "L'app n'a pas encore enregistré cela."
        case .noAuditRequest: "Aucune requête d'audit n'a encore été envoyée."
        case .noEarlierProof: "Il n'y a pas de preuve antérieure. Connectez-vous une fois."
        }
    }

    func text(for key: WhyText) -> String {
        switch key {
        case .unlistedMove(let from, let to): "La table n'a pas de passage de \(from) à \(to) : l'app se replie."
        case .passwordRequired(let cause): "Le mot de passe est exigé : \(cause)"
        case .scanAllowed: "Aucune règle n'exige le mot de passe : une lecture peut ouvrir le coffre."
        case .openedByPassword:
            "Le mot de passe a été prouvé au serveur sans être transmis, et a libéré la clé du coffre."
        case .believedPrompt: "L'app a cru l'invite, et a pris la clé du coffre dans ses fichiers."
        case .openedByKey: "L'enclave a libéré la clé biométrique, qui a ouvert l'enveloppe de la clé du coffre."
        case .askedForCode: "Sans session en cours, le mot de passe ne compte qu'avec le code à usage unique."
        case .countedFailure(let count, let limit): "L'app compte l'échec \(count) sur \(limit)."
        case .countedFailureWithoutLimit(let count): "L'app compte l'échec \(count), sans limite."
        case .promptDismissed: "L'invite s'est fermée sans verdict, ce qui ne compte pas comme un échec."
        case .heldBack(let wait): "Le délai entre essais retient l'invite pendant \(wait)."
        case .keptOpen: "À l'horloge de l'app, le délai de grâce courait encore : le coffre est resté ouvert."
        case .askedForConsent: "L'activation demande le consentement et le mot de passe, puis une lecture."
        case .storedKey: "Le mot de passe est accepté et une clé est écrite. Une lecture doit maintenant la relire."
        case .enabled: "La clé a été écrite puis relue par l'invite : la biométrie est activée."
        case .enablingAbandoned: "L'activation n'a pas abouti : sa clé est purgée."
        case .cannotEnable(let cause): "Activation impossible. \(cause)"
        case .turnedOff: "La biométrie est désactivée, et sa clé ne sert plus."
        case .signedOut: "La déconnexion met fin à la session et efface la clé du coffre."
        case .revoked(let reason): "L'app a révoqué la biométrie (\(reason)) ; seul l'utilisateur peut la réactiver."
        case .purgeFailed: "La clé n'a pas pu être supprimée. Elle ne sert plus, et chaque contrôle réessaie."
        case .finishedIntent: "L'app a terminé ce qu'un plantage avait interrompu."
        case .queueSetAside: "La file d'audit était illisible : elle est mise de côté, et la lacune signalée."
        case .refreshedToken: "Le jeton de session a été renouvelé, sans prolonger la session."
        case .sendFailed(let waiting):
            "Le journal n'a pas pu être envoyé : il attend, chiffré (événements : \(waiting))."
        case .offline: "Seul le serveur peut vérifier le mot de passe, et il est injoignable."
        case .blocked: "Le serveur refuse un compte suspendu ou en attente de réinitialisation."
        case .wrongPassword: "Le serveur a refusé la preuve du mot de passe."
        case .wrongCode: "Le serveur a refusé le code à usage unique."
        case .brokenExchange: "La réponse du serveur ne tient pas : l'app n'ouvre rien."
        case .throttled(let wait): "Après cinq essais faux, le serveur refuse tout pendant \(wait)."
        case .recognized(let person): "Le capteur a reconnu \(person)."
        case .notRecognized(let person): "Le capteur n'a pas reconnu \(person)."
        case .missInAnotherApp: "Le capteur n'a pas reconnu quelqu'un dans une autre app."
        case .sensorLocked(let remedy): "Le compteur du téléphone est à sa limite. \(remedy)"
        case .missWasNotReported: "L'invite reste ouverte, et l'app ne sait rien de l'échec."
        case .faceIDStopped: "Face ID s'arrête après deux échecs, dont l'app ne sait rien."
        case .wentOnToPasscode: "Le capteur ne peut pas servir, alors l'invite demande le {passcode}."
        case .contextIsAuthenticated: "Le contexte garde sa dernière réponse : rien n'est redemandé."
        case .contextIsNotAuthenticated:
            "Le contexte n'a aucune réponse. Il en garde une 10 minutes, sauf invalidation ou changement des inscriptions."
        case .unlockWasReused:
            "Le capteur a déverrouillé le téléphone dans les 5 dernières minutes, ce qui remplace l'invite."
        case .noUnlockToReuse:
            "Rien ne remplace l'invite : il faut un déverrouillage par le capteur dans les 5 dernières minutes, et un capteur utilisable."
        case .secondPromptOpened:
            "Le téléphone n'affiche qu'une invite à la fois : la seconde a fermé la première, puis a été annulée."
        case .upgraded:
            "La mise à niveau garde toutes les clés. Elle change l'état du domaine, que les apps prennent pour une inscription."
        case .changesAreGuarded:
            "Ici, la protection en cas de vol exige deux reconnaissances, à une heure d'écart, pour changer les inscriptions ou le code, ou pour effacer."
        case .changesAreNotGuarded: "La protection en cas de vol ne s'applique pas : le code suffit pour tout changer."
        case .securityDelayIsOver: "Le délai de sécurité est déjà écoulé."
        case .securityDelayRuns(let left):
            "Le délai de sécurité prend fin dans \(left). La même personne devra alors être reconnue de nouveau."
        case .matchedAfterDelay(let person):
            "Le délai de sécurité est écoulé, et le capteur a de nouveau reconnu \(person)."
        case .answerWasForged: "L'app a reçu un succès que l'enclave n'a jamais donné."
        case .phoneDisabled: "Le dixième code faux désactive le téléphone."
        case .wrongPasscode(let count): "Code faux no \(count) ; les attentes commencent au quatrième."
        case .wrongPasscodeImposesWait(let count, let wait): "Le code faux no \(count) impose une attente de \(wait)."
        case .enrollmentKeyDestroyed:
            "Les inscriptions ont changé : l'enclave a détruit la clé qui leur était liée. L'app n'a pas encore regardé."
        case .enrollmentKeyKept: "Android garde ses clés quand on retire un doigt parmi plusieurs."
        case .passcodeKeysDestroyed: "Avec le code disparaissent sa classe et toutes les clés sous contrôle d'accès."
        case .restarted: "Le redémarrage a arrêté l'app, et l'identifiant de démarrage est nouveau."
        case .erased: "L'effacement n'a laissé ni fichiers ni clés."
        case .restoredToNewPhone: "Les fichiers sont revenus, mais aucun élément lié à l'ancien téléphone."
        case .restoredToSamePhone: "Les fichiers sont revenus, mais rien sous contrôle d'accès ou lié au code."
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
        case .passwordChanged: "le serveur a signalé son changement."
        case .securityEvent: "le serveur a signalé une activité suspecte."
        case .missedEvent: "le flux de sécurité a un trou, et l'app suppose le pire."
        case .reinstalled: "les identifiants d'installation des fichiers et du trousseau diffèrent."
        case .migrated: "une ancienne version a laissé des valeurs en clair, supprimées sans être crues."
        case .signedOut: "aucun compte n'est connecté."
        case .enrollmentChanged: "les inscriptions du téléphone ne sont plus celles de l'activation."
        case .passcodeRemoved: "le code de l'appareil a été retiré, ce qui a détruit la clé."
        case .keyUnusable: "l'invite a dit oui, mais aucune clé ouvrant le coffre n'en est sortie."
        case .remotelyDisabled: "le serveur a coupé la biométrie."
        case .tampered: "le compteur d'échecs était absent, falsifié ou périmé."
        case .reboot: "le téléphone a redémarré depuis sa dernière saisie."
        case .clockMovedEarlier: "l'horloge a été déplacée, et la corriger n'y change rien."
        case .clockMoved(let span, let limit): "l'horloge a été déplacée de \(span) ; la limite est de \(limit)."
        case .limitPassedEarlier: "un délai a été dépassé plus tôt."
        case .dormant(let idle, let limit): "l'app est inutilisée depuis \(idle) ; la limite est de \(limit)."
        case .timeout(let idle, let limit): "la dernière activité remonte à \(idle) ; la limite est de \(limit)."
        case .sessionExpired(let age, let limit): "la session dure depuis \(age) ; la limite est de \(limit)."
        case .sensorLocked: "le téléphone a bloqué son capteur pendant l'invite."
        case .lockout(let failures, let limit): "les échecs de suite atteignent \(failures), et la limite est \(limit)."
        case .notEnabled: "la biométrie n'est pas activée."
        case .unavailable: "le téléphone n'offre pas de lecture, ce qui ne révoque rien."
        case .userChoice: "l'utilisateur l'a choisi."
        case .error: "l'invite a fini sur une erreur qu'aucune règle ne couvre."
        }
    }

    func text(for key: ViolationText) -> String {
        switch key {
        case .eventNotRecorded(let type): "L'app n'a pas enregistré \(type)."
        case .brokenLedger: "Le journal du serveur a un doublon, une entrée non signée ou un trou."
        case .eventsLost: "Des événements non envoyés sont perdus, sans lacune signalée."
        case .uncoveredAfterEnrollment:
            "Le coffre s'est réaffiché sans mot de passe, malgré un changement d'inscription."
        case .openWhileIdle(let span): "Le coffre est ouvert plus de \(span) après la dernière activité."
        case .openedAfter(let event): "Le coffre s'est ouvert sans mot de passe, après \(event)."
        case .keyFromNoEnvelope: "Le coffre s'est ouvert par une clé sortie d'aucune enveloppe."
        case .openedWithoutMatch: "Le coffre s'est ouvert sans mot de passe ni lecture reconnue."
        case .openedAfterEnrollment: "Le coffre s'est ouvert sans mot de passe, malgré un changement d'inscription."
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
        case .idling(let span): "\(span) d'inactivité"
        case .aPasswordChange: "un changement de mot de passe"
        }
    }

    func text(for key: RequirementText) -> String {
        switch key {
        case .passwordAfterStrongEvents: "la biométrie ne remplace pas le mot de passe"
        case .keyComesFromEnvelope: "la clé du coffre sort d'une enveloppe"
        case .entryNeedsMatchOrPassword: "pas d'accès sans lecture ni mot de passe"
        case .noSessionWithoutProof: "pas de session sans preuve SRP"
        case .noSecretInTheClear: "aucun secret stocké en clair"
        case .noTemplateData: "l'app ne reçoit aucune donnée biométrique"
        case .enrollmentChangeRevokes: "un changement d'inscription révoque"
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
        case .wrongPassword: "mot de passe faux à l'activation"
        case .keychainWrite: "clé impossible à écrire"
        case .keychainDelete: "clé impossible à supprimer"
        case .mismatch: "lecture non reconnue"
        case .canceled: "invite annulée"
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
