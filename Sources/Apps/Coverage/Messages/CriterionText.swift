import Text

/// The rows of the traceability matrix that are not PD-107's own, and its known exceptions.
struct CriterionText: Message {
    let phrase: Phrase

    static let hasToggle: Self = Self(
        "the security settings have the toggle", "les réglages de sécurité proposent l'interrupteur")
    static let enablingTakesScan: Self = Self("turning it on takes a scan", "l'activation exige un scan")
    static let noSensorIsSaid: Self = Self(
        "with no sensor, the settings say so", "sans capteur, les réglages le signalent")
    static let nothingEnrolledIsSaid: Self = Self(
        "with nothing enrolled, turning it on gives a message and a way to the phone's settings",
        "sans visage ni empreinte enregistrés, l'activation affiche un message et mène aux réglages du téléphone")
    static let offTakesPassword: Self = Self(
        "once it is off, the next unlock takes the password",
        "après la désactivation, le déverrouillage suivant exige le mot de passe")
    static let noSensorNoOffer: Self = Self(
        "with no sensor, it is never offered", "sans capteur, la biométrie n'est jamais proposée")
    static let removalTurnsOff: Self = Self(
        "removing every enrollment turns it off", "supprimer tous les visages et empreintes désactive la biométrie")
    static let passwordStillWorks: Self = Self(
        "the password works beside it", "le mot de passe reste utilisable")
    static let offeredAtFirstSignIn: Self = Self(
        "it is offered after the first sign-in, and can be declined",
        "la biométrie est proposée après la première connexion, et peut être refusée")
    static let buttonReplacesField: Self = Self(
        "a button stands in place of the password field", "un bouton remplace le champ du mot de passe")
    static let matchSignsIn: Self = Self("a match signs in", "un scan reconnu connecte l'utilisateur")
    static let missIsSaid: Self = Self(
        "a miss says so, and can be retried", "un échec est signalé, et l'on peut réessayer")
    static let thirdMiss: Self = Self(
        "the third miss leads to the password", "le troisième échec mène au mot de passe")
    static let passwordLeavesItOn: Self = Self(
        "choosing the password leaves it on", "choisir le mot de passe laisse la biométrie activée")
    static let removalIsExplained: Self = Self(
        "after enrollments are removed, the form says why",
        "après la suppression des visages et empreintes, le formulaire explique pourquoi il s'affiche")
    static let reinstall: Self = Self(
        "a reinstall takes the password, then offers it again",
        "après une réinstallation, le mot de passe est exigé, puis la biométrie est reproposée")
    static let shortAbsence: Self = Self(
        "under five minutes away needs no sign-in", "une absence de moins de cinq minutes n'oblige pas à se reconnecter"
    )
    static let phoneLockout: Self = Self(
        "the phone's own lockout is respected", "le blocage du capteur par le téléphone est respecté")
    static let passwordAtPrompt: Self = Self(
        "the password is on offer at the prompt", "la demande d'authentification propose le mot de passe")
    static let sameRoles: Self = Self(
        "either kind of unlock gives the same roles", "les deux modes de déverrouillage donnent les mêmes rôles")
    static let dormancy: Self = Self(
        "seven days unused take the password and the code, and it is offered again",
        "après sept jours sans usage, le mot de passe et le code sont exigés, puis la biométrie est reproposée")
    static let passwordChangeRevokes: Self = Self(
        "a password change revokes", "changer de mot de passe révoque la biométrie")
    static let enrollmentChangeRevokes: Self = Self(
        "an enrollment change revokes", "changer les visages et empreintes enregistrés révoque la biométrie")
    static let signOutTurnsOff: Self = Self("signing out turns it off", "la déconnexion désactive la biométrie")
    static let suspendedStaysShut: Self = Self(
        "a suspended account stays shut", "un compte suspendu reste inaccessible")
    static let resetRevokes: Self = Self(
        "a forced reset revokes", "une réinitialisation imposée révoque la biométrie")
    static let erasedStartsAfresh: Self = Self(
        "an erased phone starts afresh", "un téléphone effacé repart de zéro")
    static let sessionEnds: Self = Self(
        "a session ends after 30 days, however it was resumed",
        "une session prend fin après 30 jours, quelle que soit la façon dont elle a été reprise")
    static let lockedSearch: Self = Self(
        "attributes are under a table key of their class, so a search is shut while that is locked",
        "les attributs sont chiffrés par une clé de leur classe : tant qu'elle est verrouillée, aucune recherche n'aboutit"
    )
    static let otherTeam: Self = Self(
        "another team's app sees nothing", "l'app d'une autre équipe ne voit rien")
    static let sharedGroup: Self = Self(
        "apps of one team share an access group", "les apps d'une même équipe partagent un groupe d'accès")
    static let whenUnlocked: Self = Self(
        "WhenUnlocked is shut while the phone is locked",
        "WhenUnlocked est inaccessible tant que le téléphone est verrouillé")
    static let afterFirstUnlock: Self = Self(
        "AfterFirstUnlock stays open when it is locked again",
        "AfterFirstUnlock reste accessible quand le téléphone est reverrouillé")
    static let beforeFirstUnlock: Self = Self(
        "AfterFirstUnlock is shut after a restart", "AfterFirstUnlock est inaccessible après un redémarrage")
    static let always: Self = Self(
        "Always is open after a restart", "Always est accessible après un redémarrage")
    static let passcodeClassDies: Self = Self(
        "the passcode class dies with the passcode", "la classe liée au code de l'appareil disparaît avec lui")
    static let passcodeClassInNoBackup: Self = Self(
        "the passcode class is in no backup", "la classe liée au code de l'appareil n'est dans aucune sauvegarde")
    static let samePhone: Self = Self(
        "ThisDeviceOnly returns to the same phone", "ThisDeviceOnly est restauré sur le même téléphone")
    static let notOnNewPhone: Self = Self(
        "ThisDeviceOnly does not reach a new phone", "ThisDeviceOnly n'est pas restauré sur un nouveau téléphone")
    static let onNewPhone: Self = Self(
        "the other classes reach a new phone", "les autres classes sont restaurées sur un nouveau téléphone")
    static let demandsPresence: Self = Self(
        "an access control demands the user's presence", "un contrôle d'accès exige la présence de l'utilisateur")
    static let takesPasscode: Self = Self(
        "an access control can take the passcode", "un contrôle d'accès peut accepter le code de l'appareil")
    static let addedFinger: Self = Self(
        "an added finger does not open a current-set item",
        "une empreinte ajoutée n'ouvre pas un élément lié à la biométrie actuelle")
    static let teamPrefixes: Self = Self(
        "team prefixes are enforced by code signing", "la signature du code garantit les préfixes d'équipe")
    static let groupsAreTrusted: Self = Self(
        "a caller's groups are taken as given", "les groupes déclarés par l'appelant ne sont pas contrôlés")
    static let fileClasses: Self = Self(
        "files have protection classes too", "les fichiers ont aussi des classes de protection")
    static let filesAreEncrypted: Self = Self(
        "the app encrypts its own files, so their class changes nothing",
        "l'app chiffre elle-même ses fichiers, et leur classe n'y change rien")
    static let iCloud: Self = Self(
        "iCloud Keychain leaves out the passcode class",
        "le trousseau iCloud exclut la classe liée au code de l'appareil")
    static let noSync: Self = Self(
        "there is no sync, and the app asks for none", "il n'y a pas de synchronisation, et l'app n'en demande pas")
    static let systemItems: Self = Self(
        "the system's own items have fixed classes", "les éléments du système ont des classes fixes")
    static let unreadableByApps: Self = Self("no app can read them", "aucune app ne peut les lire")
    static let configurationProfiles: Self = Self(
        "items of configuration profiles", "éléments des profils de configuration")
    static let noManagement: Self = Self("there is no device management", "il n'y a pas de gestion de flotte")
    static let otherPlatforms: Self = Self(
        "Optic ID, and the keychains of macOS", "Optic ID, et les trousseaux de macOS")
    static let onlyPhones: Self = Self("only phones are simulated", "seuls des téléphones sont simulés")
    static let androidKeepsKeys: Self = Self(
        "On Android, removing one of several fingers revokes nothing.",
        "Sous Android, supprimer une empreinte parmi plusieurs ne révoque rien.")
    static let jailbreakRollsBack: Self = Self(
        "A jailbreak puts back the files and the keychain together, and the app forgets what it had seen.",
        "Un jailbreak restaure à la fois les fichiers et le trousseau, et l'app oublie ce qu'elle avait vu.")
    static let erasingLosesEvents: Self = Self(
        "Events that wait on the phone are lost, unreported, when it is erased.",
        "Si le téléphone est effacé, les événements en attente sont perdus sans que rien ne le signale.")
}

extension Phrase {
    static func criterion(_ text: CriterionText) -> Phrase { text.phrase }
}
