/// What the workbench says of a guest, and why the phone answered its calls as it did.
package struct GuestText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func guest(_ text: GuestText) -> Phrase { text.phrase }
}

extension GuestText {
    package static let promptOpens: Self = Self(
        "A prompt opens, and the answer waits for it.",
        "Une demande d'authentification s'ouvre, et l'app attend son résultat.")
    package static let promptSucceeded: Self = Self(
        "The prompt got the proof that it asked for.", "La demande d'authentification a abouti.")
    package static let contextHoldsProof: Self = Self(
        "The context still holds an earlier proof, so no prompt opens.",
        "Le contexte garde une preuve antérieure : rien n'est demandé à l'utilisateur.")
    package static let matchWasReused: Self = Self(
        "A recent match at the lock screen serves, so no prompt opens.",
        "Une reconnaissance récente sur l'écran verrouillé suffit : rien n'est demandé à l'utilisateur.")
    package static let answerWasForged: Self = Self(
        "The answer was forged. The enclave matched nobody.",
        "La réponse est falsifiée. L'enclave n'a reconnu personne.")
    package static let forgeryOpensNoItem: Self = Self(
        "The answer was forged, so the enclave keeps the item's key.",
        "La réponse est falsifiée : l'enclave garde la clé de l'élément.")
    package static let itemIsUnguarded: Self = Self(
        "The item has no access control, so it is handed over with no proof.",
        "L'élément n'a pas de contrôle d'accès : il est remis sans preuve.")
    package static let itemIsInvalidated: Self = Self(
        "The item's key was destroyed when the enrollments or the passcode changed.",
        "La clé de l'élément a été détruite quand les visages, les empreintes ou le code ont changé.")
    package static let noSuchItem: Self = Self("No item of the app's matches.", "Aucun élément de l'app ne correspond.")
    package static let duplicateItem: Self = Self(
        "Such an item exists already. Items outlive a reinstall.",
        "Cet élément existe déjà. Les éléments survivent à une réinstallation.")
    package static let badDictionary: Self = Self(
        "A key or a value is unknown, or two contradict each other.",
        "Une clé ou une valeur est inconnue, ou deux se contredisent.")
    package static let foreignGroup: Self = Self(
        "The app is not in that access group.", "L'app n'est pas dans ce groupe d'accès.")
    package static let notModeled: Self = Self(
        "The simulated phone does not have this.", "Le téléphone simulé n'a pas cette fonction.")
    package static let authenticationFailed: Self = Self(
        "Nobody was recognized, or nobody can be now.", "Personne n'a été reconnu, ou personne ne peut l'être.")
    package static let userCanceled: Self = Self(
        "The user canceled the prompt.", "L'utilisateur a annulé la demande d'authentification.")
    package static let userChoseFallback: Self = Self(
        "The user chose the prompt's fallback button.",
        "L'utilisateur a choisi le bouton de secours de la demande d'authentification.")
    package static let systemCanceled: Self = Self(
        "The system ended the prompt.", "Le système a fermé la demande d'authentification.")
    package static let contextIsInvalid: Self = Self("The context was invalidated.", "Le contexte a été invalidé.")
    package static let interactionNotAllowed: Self = Self(
        "The phone is locked, no prompt may open now, or a fault was armed.",
        "Le téléphone est verrouillé, aucune demande d'authentification n'est permise, ou une panne est simulée.")
    package static let noPasscode: Self = Self("The phone has no passcode.", "Le téléphone n'a pas de code.")
    package static let noBiometry: Self = Self(
        "The sensor is missing or broken, or the app may not use it.",
        "Le capteur est absent, en panne, ou interdit à l'app.")
    package static let nobodyIsEnrolled: Self = Self(
        "Nobody is enrolled.", "Aucun visage ni aucune empreinte n'est enregistré.")
    package static let sensorIsLocked: Self = Self(
        "The sensor is locked until the passcode is entered.", "Le capteur est bloqué jusqu'à la saisie du code.")
    package static let callsPane: Self = Self("Calls", "Appels")
    package static let noCalls: Self = Self("The app has made no call yet.", "L'app n'a encore fait aucun appel.")
    package static let output: Self = Self("The app wrote:", "L'app a écrit :")
    package static let welcome: Self = Self(
        "This phone runs your app. Open it, and see each of its system calls in the Calls view.",
        "Ce téléphone exécute votre app. Ouvrez-la, et suivez ses appels système dans la vue Appels.")
    package static let vaultWasUncovered: Self = Self(
        "The app shows the secret again. It had kept it, and asked for nothing.",
        "L'app réaffiche le secret. Elle l'avait gardé, et n'a rien demandé.")
    package static let open: Self = Self("OPEN", "OUVERT")
    package static let closed: Self = Self("CLOSED", "VERROUILLÉ")
    package static let notRunning: Self = Self("NOT RUNNING", "ARRÊTÉE")
    package static let scansLabel: Self = Self("Tries", "Essais")
    package static let exploreApp: Self = Self(
        "Tap one of the app's buttons, or choose a step.", "Touchez un bouton de l'app, ou choisissez une étape.")
    package static let waiting: Self = Self("Waiting for the app…", "En attente de l'app…")
    package static let onlyForGuests: Self = Self(
        "This view is for a guest. Start one with --app.",
        "Cette vue est pour une app invitée. Lancez-en une avec --app.")
    package static let storedUnguarded: Self = Self(
        "The item is stored with no access control.", "L'élément est stocké sans contrôle d'accès.")
    package static let enrollmentsChanged: Self = Self(
        "The enrollments changed. That closes items behind biometryCurrentSet, and no others.",
        "Les visages et empreintes enregistrés ont changé. Seuls les éléments protégés par biometryCurrentSet ne s'ouvrent plus."
    )

    package static func storedBehind(flags: String) -> Self {
        Self("The item is stored behind \(flags).", "L'élément est protégé par \(flags).")
    }
    package static func vaultOpened(by way: Phrase) -> Self {
        Self(
            "The app shows the secret. What opened it: \(way).", "L'app montre le secret. Ce qui l'a ouverte : \(way).")
    }
    package static func strangersScans(count: String) -> Self {
        Self("\(count) scans of the stranger's", "\(count) scans de l'inconnu")
    }
    package static func label(name: String) -> Self { Self("guest: \(name)", "invitée : \(name)") }
    package static func invariantsNotJudged(ids: String) -> Self {
        Self("Not judged for a guest: \(ids).", "Non jugés pour une app invitée : \(ids).")
    }
    package static func farewell(path: String, command: String) -> Self {
        Self(
            "This run is saved in \(path)\nTo continue it: unlocksim --resume --app \(command.shellWord)",
            "Ce parcours est dans \(path)\nPour le reprendre : unlocksim --resume --app \(command.shellWord)")
    }
}
