/// Why a step is not possible.
extension French {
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
        case .codeIsSpent:
            "Le site demande un code à usage unique, et celui du moment a déjà servi. Laissez passer 30 secondes."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
