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
        case .permissionDenied: "Autorisez Face ID pour Coffre dans les réglages."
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

    func label(for step: StepText) -> String? {
        switch step {
        case .byStranger(let step): "L'inconnu : \(step)"
        case .repeated(let step, let count): "\(step), \(count) fois"
        case .updateApp(let profile): "l'app passe au profil \(profile)"
        case .readNote: "lire une note"
        case .enterAddress(let address): "saisir l'adresse \(address)"
        case .tapLabel(let label): "toucher « \(label) »"
        case .type(let label): "remplir « \(label) »"
        case .takePhone(let person): "\(person) prend le téléphone"
        case .enterSomePassword: "saisir un mot de passe"
        case .scan(let person): "\(person) se présente au capteur"
        case .failPrompt(let error): "l'invite échoue sur \(error)"
        case .enroll(let person): "\(person) s'inscrit"
        case .unenroll(let person): "désinscrire \(person)"
        case .startSecurityDelay(let person): "\(person) lance le délai de sécurité"
        case .wait(let span): "attendre \(span)"
        case .waitUntil(let time): "attendre jusqu'à \(time)"
        case .setClockBack(let span): "reculer l'horloge de \(span)"
        case .setClockForward(let span): "avancer l'horloge de \(span)"
        case .changeTimeZone(let hours): "changer de fuseau (\(hours) h)"
        case .changePassword: "changer le mot de passe sur le web"
        case .crash(let writes): "l'app plante après \(writes) écriture\(writes > 1 ? "s" : "")"
        case .plain(let sentence): Self.plainSteps[sentence]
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

    func text(for key: TransitionText) -> String {
        switch key {
        case .comesToFront: "passe au premier plan, ou sur demande"
        case .noObjection: "la politique ne s'y oppose pas"
        case .policyObjects: "la politique s'y oppose"
        case .match: "reconnu, et la clé ouvre"
        case .miss: "un échec"
        case .triesAreLeft: "il reste des essais"
        case .limitIsReached: "la limite est atteinte"
        case .passwordAccepted: "le mot de passe est accepté"
        case .stillNeedsPassword: "mot de passe faux, ou motif plus grave"
        case .closes: "quitte le premier plan, ou est verrouillée"
        case .waitsToBeAsked: "attend une demande"
        case .canceled: "annulée ou interrompue"
        case .promptGivesWay: "repli, erreur ou objection"
        case .waitsToBeAskedAgain: "attend une nouvelle demande"
        case .passwordIsChosen: "choix de l'utilisateur, ou objection"
        case .biometricsAreAskedFor: "la biométrie est demandée"
        case .leavesFront: "quitte le premier plan"
        case .objectionCloses: "une objection ferme le coffre"
        case .turnedOn: "activée, avec le mot de passe"
        case .keyReadBack: "la clé est écrite puis relue"
        case .enablingFails: "l'activation échoue"
        case .turnedOff: "désactivée, ou déconnexion"
        case .revokingReason: "un motif de révocation"
        case .purged: "la purge réussit"
        }
    }

    func text(for key: ComparisonText) -> String {
        switch key {
        case .step: "Étape"
        case .notPossible: "(impossible)"
        case .failed: "(l'app a échoué)"
        case .notJudged: "non jugé"
        case .openedBy(let entrant): "OUVERT par \(entrant)"
        case .nothing: "aucun"
        case .biometricShare(let target):
            "Part des ouvertures biométriques après activation (simulée ; objectif \(target) %)"
        case .whoGotIn: "Qui est entré"
        case .invariantsBroken: "Invariants violés"
        case .simulated(let event): "\(event) (simulé)"
        case .partAt(let step): "Ils divergent à l'étape \(step). Les différences sont marquées *."
        case .neverPart: "Ils ne divergent jamais."
        case .noUnlock: "aucune ouverture"
        case .meetsTarget: "objectif atteint"
        case .belowTarget: "sous l'objectif"
        case .byScan(let who): "\(who) (lecture)"
        case .byPassword(let who): "\(who) (mot de passe)"
        case .byPasscode(let who): "\(who) (code)"
        case .byForgedAnswer(let who): "\(who) (réponse falsifiée)"
        case .needsPassword(let reason): "mot de passe : \(reason)"
        case .open: "ouvert"
        case .covered: "ouvert, masqué"
        case .closed: "fermé"
        case .prompt: "invite"
        }
    }

    func text(for key: FrameText) -> String {
        switch key {
        case .actionsPane: "Actions"
        case .whyPane: "Pourquoi"
        case .statesPane: "États"
        case .timelinePane: "Historique"
        case .keysPane: "Clés"
        case .storagePane: "Stockage"
        case .wirePane: "Réseau"
        case .auditPane: "Audit"
        case .backendPane: "Serveur"
        case .faultsPane: "Pannes"
        case .helpTitle: "Aide"
        case .comparisonTitle: "Ce parcours sous chaque profil"
        case .demoPassword: "Mot de passe démo"
        case .demoCode: "Code démo"
        case .checkFails: "! échec"
        case .otherBranches: "Autres branches"
        case .theStart: "Le début"
        case .edgesWalked(let walked, let left): "✓ \(walked) parcourues, reste \(left). "
        case .chooseEdge: "Clic, ou ← →"
        case .addedEdge: "ajoutée"
        case .lastEdge: ""
        case .takeMeThere: "[ M'y emmener ]"
        case .orEnter: " ou Entrée"
        case .tooSmall(let width, let height):
            "unlocksim demande 80×24 et dispose de \(width)×\(height). Agrandissez la fenêtre : rien n'est perdu. q quitte."
        case .actionsTitle: "Et ensuite ?"
        case .position(let step, let last): "étape \(step) sur \(last)"
        case .paused: "en pause"
        case .online: "en ligne"
        case .offline: "HORS LIGNE"
        case .demoPasscode(let name): "\(name.startingWithCapital) démo"
        }
    }

    func text(for key: FooterText) -> String {
        switch key {
        case .takenOver: "Vous avez pris la main. → ramène à l'histoire."
        case .storyIsOver: "Fin. Continuez à la main, ou appuyez sur D."
        case .nextLead: "Ensuite : "
        case .tryLead: "Essayez : "
        case .pressEnter: "Touche Entrée"
        case .clickHere: "Cliquez ici"
        case .press(let key): "Touche \(key)"
        case .escapeThenPress(let key): "Échap, puis \(key)"
        case .enterKey: "Entrée"
        case .choose: "choisir"
        case .escapeKey: "Échap"
        case .close: "fermer"
        case .down: "bas"
        case .up: "haut"
        case .secretLead(let name): "\(name) : "
        case .stopTyping: "en sort"
        case .spaceKey: "Espace"
        case .next: "suite"
        case .back: "retour"
        case .pause: "pause"
        case .play: "lecture"
        case .workbench: "atelier"
        case .present: "présenter"
        case .leave: "sortir"
        case .views: "vues"
        }
    }

    func text(for key: KeyText) -> String {
        switch key {
        case .sensorGroup: "Capteur"
        case .appGroup: "App"
        case .phoneGroup: "Téléphone"
        case .timeGroup: "Temps"
        case .moreGroup: "Plus"
        case .runGroup: "Ce parcours"
        case .storyGroup: "Dans une histoire"
        case .viewGroup: "Navigation"
        case .scanOwner: "Scan : propriétaire"
        case .scanStranger: "Scan : inconnu"
        case .scanPartner: "Scan : partenaire"
        case .cancelPrompt: "Annuler l'invite"
        case .openApp: "Ouvrir l'app"
        case .leaveApp: "Quitter l'app"
        case .showSwitcher: "Sélecteur d'apps"
        case .forceQuit: "Forcer l'arrêt"
        case .lock: "Verrouiller"
        case .restart: "Redémarrer"
        case .handOver: "Passer le tél."
        case .enrollStranger: "Inscrire l'inconnu"
        case .toggleNetwork: "Réseau oui ou non"
        case .waitMenu: "Attendre…"
        case .clockMenu: "Régler l'heure…"
        case .waitOut: "Purger l'attente"
        case .appMenu: "App…"
        case .phoneMenu: "Téléphone…"
        case .backendMenu: "Serveur…"
        case .faultsMenu: "Pannes…"
        case .keychainMenu: "Trousseau…"
        case .storiesMenu: "Histoires…"
        case .startOverMenu: "Recommencer…"
        case .save: "Enregistrer un test"
        case .export: "Exporter la preuve"
        case .compare: "Comparer profils"
        case .present: "Mode présentation"
        case .nextStep: "Étape suivante"
        case .previousStep: "Étape précédente"
        case .playOrPause: "Lecture ou pause"
        case .leaveStory: "Quitter l'histoire"
        case .palette: "Palette"
        case .undo: "Annuler"
        case .redo: "Rétablir"
        case .help: "Aide"
        case .quit: "Quitter"
        case .nextButton: "Bouton suivant du téléphone"
        case .previousButton: "Bouton précédent du téléphone"
        case .pressButton: "Appuyer sur ce bouton"
        case .nextView: "Vue suivante"
        case .previousView: "Vue précédente"
        case .scrollDown: "Défiler vers le bas"
        case .scrollUp: "Défiler vers le haut"
        case .view(let title): "Vue : \(title)"
        case .goOffline: "Couper le réseau"
        case .goOnline: "Rétablir le réseau"
        case .nextLanguage: Self.language.next.catalog.ownName
        }
    }

    func text(for key: MenuText) -> String {
        switch key {
        case .nothingFound: "Aucune étape, vérification ou commande n'a ces mots. Essayez-en moins, ou d'autres."
        case .paletteTitle: "Saisissez une étape, ou cherchez"
        case .settingsTitle: "Réglages du prochain parcours"
        case .failedCheckTitle(let check): "Faux : \(check)"
        case .otherShift: "Reculer d'une autre durée…"
        case .keepFailure: "Le garder, comme rapport d'anomalie"
        case .runWillFail: "le parcours échouera"
        case .dropFailure: "L'écarter du parcours"
        case .done: "Terminé"
        case .within(let limit): "avant \(limit)"
        case .past(let limit): "après \(limit)"
        case .otherDuration: "Une autre durée…"
        case .startOver: "Recommencer avec ces choix"
        case .profile(let name): "Profil \(name)"
        case .realPrompts: "Invites à essais multiples, comme en vrai"
        case .twoFactor: "Double facteur sur le compte"
        case .missingItems: "Éléments invalidés vus comme absents"
        case .theftProtection: "Protection en cas de vol (iPhone)"
        case .changeSettings: "Modifier les réglages…"
        case .changedSettings(let count): "\(count) modifié(s)"
        case .check: "vérifier"
        }
    }

    func text(for key: NoticeText) -> String {
        switch key {
        case .cannotRewind: "Un vrai serveur ne se rembobine pas."
        case .noWait: "Rien n'impose d'attente."
        case .nothingToUndo: "Il n'y a rien à annuler."
        case .nothingToRedo: "Il n'y a rien à rétablir."
        case .serverKeepsItsLog: "Un vrai serveur garde son journal : voir unlocksim audit export."
        case .nothingToExport: "Faites d'abord une étape : un parcours vide ne prouve rien."
        case .nothingToCompare: "Faites d'abord quelques étapes."
        case .noStories: "Les histoires ne sont pas installées avec le programme."
        case .passwordLeftOut: "Le parcours enregistré omet ce mot de passe, et en invente un autre."
        case .cannotSearch: "La recherche essaie des étapes puis les annule, ce qu'un vrai serveur ne permet pas."
        case .noWayFound: "Aucun chemin trouvé sur ce téléphone et ce profil. Recommencez avec d'autres."
        case .emptyField: "Le champ est vide. Tapez le secret démo ci-dessous, ou cliquez dessus."
        case .nowhereToPaste: "Rien ici n'accepte le texte collé. Ouvrez la palette avec :"
        case .fieldIsFull(let limit): "Un champ contient \(limit) caractères au plus."
        case .doesNotHold(let actual): "Ce n'est pas le cas. Constaté : \(actual)"
        case .holds: "C'est bien le cas. "
        case .mayHoldPassword: "Non enregistré : cela peut contenir un mot de passe."
        case .holdsAndIsKept: "C'est bien le cas, et le parcours le retient."
        case .failureIsKept:
            "Gardé. Le parcours échoue à cette étape : S en fait un test, et E l'exporte pour un ticket."
        case .failedOnResuming(let check): "Ceci est faux, et reste dans le parcours comme un échec : \(check)"
        case .notBeingSaved(let cause): "Ce parcours n'est pas enregistré. \(cause)"
        case .farewell(let path): "Ce parcours est dans \(path)\nPour le reprendre : unlocksim --resume"
        case .waitingForServer: "En attente du serveur…"
        case .earlierRunKept(let path): "Le parcours précédent reste dans \(path)"
        case .savedAsTest(let path): "Test enregistré : \(path)"
        case .exported(let folder): "Preuve exportée : \(folder)"
        case .exportedFailure(let folder): "Preuve d'un échec exportée : \(folder)"
        }
    }

    func text(for key: GuideText) -> String {
        switch key {
        case .wait(let span): "Le temps est en pause. Laissez passer \(span)."
        case .typePasscode: "Tapez le code de l'appareil, affiché ci-dessous, puis Entrée."
        case .eraseOrRestore: "Effacez le téléphone, ou restaurez-le."
        case .install: "Réinstallez l'app."
        case .openAndWatch: "Ouvrez l'app, et voyez ce qu'elle en fait."
        case .openApp: "Ouvrez l'app."
        case .cancelPrompt: "Annulez l'invite."
        case .usePasscode: "Saisissez le code de l'appareil."
        case .scanOwner: "Présentez le propriétaire au capteur."
        case .scanStranger: "Laissez un inconnu essayer, jusqu'à ce que l'app refuse."
        case .enrollStranger: "L'inconnu, qui connaît le code, s'inscrit."
        case .goOnline: "Rétablissez le réseau."
        case .liftBlock: "Levez le blocage sur le serveur."
        case .typeCode: "Tapez le code démo, affiché ci-dessous, puis Entrée."
        case .typePassword: "Tapez le mot de passe démo, affiché ci-dessous, puis Entrée."
        case .askForBiometrics: "Demandez la biométrie."
        case .tryAStory: "Essayez une histoire, ou annulez pour changer de voie."
        case .turnOn: "Activez la biométrie."
        case .leaveAndReturn: "Quittez l'app, puis revenez."
        case .lockVault: "Fermez le coffre."
        }
    }

    func text(for key: GaugeText) -> String {
        switch key {
        case .firstSteps:
            "Cliquez sur le téléphone, ou utilisez les touches. Pour découvrir, D lance une histoire pas à pas."
        case .welcome:
            "Chaque décision de l'app est expliquée ici. Suivez la ligne du bas, ou cliquez sur une histoire :"
        case .violationLead: "VIOLATION. "
        case .stillRequired(let reason): "Le mot de passe reste exigé : \(reason)"
        case .vaultIsOpen: "Le coffre est ouvert : sa clé est dans la mémoire de l'app."
        case .vaultIsClosed: "Le coffre est fermé, et sa clé n'est pas en mémoire."
        case .outOf(let value, let limit): "\(value) sur \(limit)"
        case .app: "App"
        case .biometrics: "Biométrie"
        case .revoked(let reason): "révoquée : \(reason)"
        case .failures: "Échecs"
        case .appsCount: "compteur de l'app"
        case .misses: "Ratés"
        case .phonesCount: "du téléphone"
        case .idle: "Inactivité"
        case .vaultKey: "Clé"
        case .notInMemory: "hors de la mémoire"
        case .inMemory: "en mémoire"
        case .shows: "Affiche"
        case .violated: "Violé"
        case .fails: "Échoue"
        case .profile: "Profil"
        case .theft: "Vol"
        case .guardsChanges: "la protection garde les réglages"
        case .guardsNothing: "la protection ne s'applique pas ici"
        case .server: "Serveur"
        case .notJudged(let address): "\(address). INV-107-04 et le journal de 10 ne sont pas jugés."
        }
    }

    func text(for key: InspectorText) -> String {
        switch key {
        case .nothingSent: "Rien n'a encore traversé le réseau."
        case .noAnswer: "sans réponse"
        case .waitingEvents(let count): "En attente sur le téléphone : \(count)"
        case .unsent: "à envoyer"
        case .nextTry(let wait): "Prochain essai dans \(wait)."
        case .queueIsUnreadable: "Le fichier de la file est illisible."
        case .signedEvents(let count): "Signés par le HSM : \(count)"
        case .signingKey(let id): "Clé \(id)"
        case .startsChain(let id): "ouvre la chaîne \(id)"
        case .follows(let hash): "suit \(hash)"
        case .remoteBackend(let address): "Le serveur est \(address), dont l'intérieur est invisible d'ici."
        case .trueTime: "Heure vraie"
        case .noAccountYet: "Un compte apparaît ici à son premier usage."
        case .suspended: "suspendu"
        case .resetForced: "à réinitialiser"
        case .biometricsOff: "biométrie coupée"
        case .throttled: "ralenti"
        case .accountState: "État"
        case .active: "actif"
        case .srpSalt: "Sel SRP"
        case .srpVerifier: "Vérificateur SRP"
        case .argonSalt: "Sel Argon2id"
        case .wrappedKey: "Clé du coffre enveloppée"
        case .wrongPasswords: "Mots de passe faux de suite"
        case .twoFactorCode: "Code à usage unique"
        case .liveSessions: "Sessions en cours"
        case .token(let preview): "jeton \(preview)"
        case .unreadNews: "Nouvelles non lues du téléphone"
        case .newsWasLost: "  Certaines sont perdues."
        case .screenLockKey: "clé du verrouillage"
        case .masterKey: "clé maîtresse du Keystore"
        case .unlockedDeviceKey: "clé de l'appareil ouvert"
        case .destroyed: "détruite"
        case .locked: "verrouillée"
        case .noKey: "aucune"
        case .inMemory: "Dans la mémoire de l'app"
        case .vaultKey: "K_encryption, clé du coffre"
        case .wiped: "effacée"
        case .keyTree: "Chaque clé enveloppe les suivantes"
        case .hardwareKey: "Clé matérielle + code de l'appareil"
        case .cannotBeOpened: "inouvrable"
        case .inEnvelope: "dans l'enveloppe"
        case .damaged: "abîmée"
        case .recordKey: "clé du compteur"
        case .queueKey: "clé de la file d'audit"
        case .anchor: "ancre de génération"
        case .passwordDerivation: "Mot de passe → Argon2id → HKDF"
        case .wrappedAtBackend: "enveloppée, au serveur"
        case .keyInPlainFile: "K_encryption, EN CLAIR"
        case .destroyedKeys: "Détruites, récentes d'abord"
        case .files: "Fichiers de l'app"
        case .bytesUnit: "o"
        case .textFile: "texte"
        case .nothingStored: "Aucun."
        case .keystore: "Keystore"
        case .keychain: "Trousseau (noms déchiffrés pour vous)"
        case .keyDestroyed: "clé détruite"
        case .backupCopy: "Une sauvegarde"
        case .filesCopy: "Les fichiers de l'app"
        case .fullCopy: "Les fichiers et le trousseau"
        case .armedFaults: "Pannes armées"
        case .noneOfThem: "Aucune."
        case .copiesTaken: "Copies prises"
        case .armFault: "[ Armer une panne… ]"
        case .clearFaults: "[ Tout lever ]"
        }
    }

    func text(for key: StoryText) -> String {
        switch key {
        case .shortestWay(let steps): "Le plus court chemin : \(steps)"
        case .skipped(let step, let reason): "Étape sautée : \(step). \(reason)"
        case .retold:
            "Cette histoire est écrite pour un autre téléphone ou profil. Là où elle diverge, ce qui se passe vraiment est raconté."
        case .expectationFails(let line, let expected, let actual):
            "La ligne \(line) attend \(expected). Constaté : \(actual)"
        case .ended: "L'histoire est finie. Continuez à la main, ou appuyez sur D."
        case .endedWithFailure: "C'est fini, et une attente n'a pas été tenue."
        case .hasParted: "Autrement que dans l'histoire :"
        case .phoneIsReady: "Le téléphone est prêt."
        case .titleMarker: "titre"
        }
    }

    func text(for key: HelpText) -> String {
        switch key {
        case .password: "Mot de passe du compte"
        case .passwordMeaning: "Ouvre le coffre. Seul le serveur peut le vérifier."
        case .passcode: "Code de l'appareil"
        case .passcodeMeaning: "Déverrouille le téléphone et son capteur. C'est un autre secret."
        case .failures: "Échecs"
        case .failuresMeaning: "Le compteur de l'app. Le mot de passe le remet à zéro."
        case .misses: "Ratés"
        case .missesMeaning: "Le compteur du téléphone, toutes apps confondues. Le code le remet à zéro."
        case .enroll: "Inscrire"
        case .enrollMeaning: "Ajouter un visage ou un doigt dans les réglages du téléphone."
        case .revoke: "Révoquer"
        case .revokeMeaning: "Couper la biométrie et supprimer sa clé, d'office."
        case .enclaveMeaning: "La puce qui reconnaît les lectures et libère les clés."
        case .vaultKeyMeaning: "La clé du coffre, qui déchiffre les notes."
        case .biometricKeyMeaning: "La clé qu'une lecture libère. Elle ouvre l'enveloppe de la clé du coffre."
        case .srpMeaning: "Prouve un mot de passe à un serveur sans l'envoyer."
        case .hsmMeaning: "Le boîtier de signature du serveur, qui scelle le journal d'audit."
        case .pd107Meaning: "La spécification que suit le profil par défaut."
        case .invariantMeaning: "Une promesse de PD-107, vérifiée après chaque étape."
        case .introduction:
            "Le téléphone est à gauche : cliquez, ou utilisez les flèches et Entrée. Les lettres agissent sur le monde qui l'entoure. Le temps n'avance que sur demande. Dans un champ, les lettres sont du texte : Échap en sort."
        case .glossary: "Glossaire"
        case .ids: "Identifiants de PD-107"
        }
    }

    private static let plainSteps: [String: String] = [
        "the user is signed in": "se connecter",
        "biometric unlock is set up": "se connecter et activer la biométrie",
        "the user leaves the app and comes back": "quitter l'app et y revenir",
        "the owner gets in": "le propriétaire entre",
        "the stranger tries to get in": "l'inconnu tente d'entrer",
        "the app is reinstalled": "réinstaller l'app",
        "the partner signs in": "le partenaire se connecte",
        "the app is locked": "fermer le coffre et quitter l'app",
        "the app is unlocked": "ouvrir le coffre",
        "the app is in front": "mettre l'app au premier plan",
        "the app is in the background": "mettre l'app en arrière-plan",
        "the prompt is shown": "faire apparaître l'invite",
        "the password form is shown": "aller au formulaire du mot de passe",
        "the security settings are shown": "aller aux réglages de sécurité",
        "biometric unlock is off": "laisser la biométrie désactivée",
        "nobody is signed in": "ne laisser personne connecté",
        "the phone is offline": "mettre le téléphone hors ligne",
        "the phone is online": "mettre le téléphone en ligne",
        "a scan fails": "faire échouer une lecture",
        "the owner tries a scan": "le propriétaire tente une lecture",
        "the partner tries a scan": "le partenaire tente une lecture",
        "the stranger tries a scan": "l'inconnu tente une lecture",
        "the user opens the app": "ouvrir l'app",
        "the user leaves the app": "quitter l'app",
        "the app switcher opens": "ouvrir le sélecteur d'apps",
        "the app is force-quit": "forcer l'arrêt de l'app",
        "the app is launched in the background": "lancer l'app en arrière-plan",
        "the app is uninstalled": "désinstaller l'app",
        "the app is installed": "installer l'app",
        "the app is updated": "mettre l'app à jour",
        "the user chooses the password": "choisir le mot de passe",
        "the user asks for biometric unlock": "demander la biométrie",
        "the user turns biometric unlock on": "activer la biométrie",
        "the user turns biometric unlock off": "désactiver la biométrie",
        "the user opens the security settings": "ouvrir les réglages de sécurité",
        "the user closes the security settings": "fermer les réglages de sécurité",
        "the user accepts the offer": "accepter la proposition",
        "the user dismisses the offer": "écarter la proposition",
        "the user cancels the form": "annuler le formulaire",
        "the user dismisses the error": "écarter l'erreur",
        "the user closes the note": "fermer la note",
        "the user locks the vault": "fermer le coffre",
        "the user signs out": "se déconnecter",
        "the prompt is canceled": "annuler l'invite",
        "the prompt is interrupted": "le système interrompt l'invite",
        "a second prompt opens": "une seconde invite s'ouvre",
        "the passcode is entered at the prompt": "saisir le code de l'appareil à l'invite",
        "the prompt's answer is forged to success": "falsifier la réponse de l'invite",
        "the prompt fails with an unknown error": "l'invite échoue sur une erreur inconnue",
        "the user locks the phone": "verrouiller le téléphone",
        "the user enters the passcode": "saisir le code de l'appareil",
        "the phone restarts": "redémarrer le téléphone",
        "the user goes to the home screen": "revenir à l'accueil",
        "the user opens the phone's settings": "ouvrir les réglages du téléphone",
        "all enrollments are removed": "supprimer toutes les inscriptions",
        "the passcode is removed": "retirer le code de l'appareil",
        "the passcode is changed": "changer le code de l'appareil",
        "a passcode is set": "définir un code d'appareil",
        "Face ID permission is denied": "refuser Face ID à l'app",
        "Face ID permission is allowed": "autoriser Face ID pour l'app",
        "the phone is backed up": "sauvegarder le téléphone",
        "the backup is restored to the same phone": "restaurer sur le même téléphone",
        "the backup is restored to a new phone": "restaurer sur un nouveau téléphone",
        "the phone is erased": "effacer le téléphone",
        "the system is upgraded": "mettre le système à niveau",
        "the phone is away from familiar places": "s'éloigner des lieux connus",
        "the phone is at a familiar place": "revenir dans un lieu connu",
        "the phone goes offline": "couper le réseau",
        "the phone goes online": "rétablir le réseau",
        "the account is suspended": "suspendre le compte",
        "the account is reinstated": "rétablir le compte",
        "a password reset is forced": "imposer un changement de mot de passe",
        "suspicious activity is reported": "signaler une activité suspecte",
        "biometric unlock is switched off remotely": "couper la biométrie à distance",
        "biometric unlock is switched on remotely": "rétablir la biométrie à distance",
        "the sensor breaks": "le capteur tombe en panne",
        "the sensor is repaired": "le capteur est réparé",
        "the next keychain write fails": "la prochaine écriture de clé échoue",
        "keychain deletes fail": "les suppressions de clé échouent",
        "keychain deletes work again": "les suppressions de clé remarchent",
        "the failure counter is edited": "modifier le compteur d'échecs",
        "the failure counter is deleted": "supprimer le compteur d'échecs",
        "the key envelope is corrupted": "corrompre l'enveloppe de la clé",
        "the app's files are copied": "copier les fichiers de l'app",
        "the copied files are put back": "remettre les fichiers copiés",
        "the files and keychain are copied": "copier fichiers et trousseau (jailbreak)",
        "the files and keychain are restored": "remettre fichiers et trousseau (jailbreak)",
        "the audit queue is damaged": "abîmer la file d'audit",
        "the last audit request is replayed": "rejouer la dernière requête d'audit",
        "the next security event is lost": "le prochain événement de sécurité se perd",
        "the audit service goes down": "le service d'audit tombe",
        "the audit service comes back": "le service d'audit revient",
        "the next audit receipt is lost": "le prochain reçu d'audit se perd",
        "the next login sends A as zero": "la prochaine connexion envoie A = 0",
        "the next login receives B as zero": "la prochaine connexion reçoit B = 0",
        "the next login replays an earlier proof": "la prochaine connexion rejoue une preuve",
        "the next login receives a wrong server proof": "la prochaine connexion reçoit une preuve fausse",
        "all faults are cleared": "lever toutes les pannes",
        "the user enters the correct password": "saisir le bon mot de passe",
        "the user enters the old password": "saisir l'ancien mot de passe",
        "the user enters a wrong password": "saisir un mot de passe faux",
        "the user enters the correct two-factor code": "saisir le bon code à usage unique",
        "the user enters the wrong two-factor code": "saisir un code à usage unique faux",
        "the user enters a wrong passcode 1 time": "saisir un code d'appareil faux",
        "another app's prompt misses 1 time": "échec à l'invite d'une autre app",
    ]
}

extension DefaultStringInterpolation {
    /// A phrase inside a message is read in the same language.
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[French.language]) }
}
