import Text

/// What a check expected, and what it saw instead.
package struct ObservationText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let asksForAuthentication: Self = Self("authentication is asked for", "une authentification est demandée")
    static let asksForNothing: Self = Self("no authentication is asked for", "aucune authentification n'est demandée")
    static let appNotInFront: Self = Self(
        "the app is not in front. Open it first: the user opens the app",
        "l'app n'est pas au premier plan. Ouvrez-la d'abord : l'utilisateur ouvre l'app")
    static let strangerHasNoAccount: Self = Self(
        "the stranger has no account; to ask who got in, check that the vault is open",
        "l'inconnu n'a pas de compte ; pour savoir s'il est entré, vérifiez que le coffre est ouvert")
    static let noSetting: Self = Self("no setting", "aucun réglage")
    static let anError: Self = Self("an error", "une erreur")
    static let aSensor: Self = Self("a sensor", "un capteur")
    static let noSensor: Self = Self("it has none", "le téléphone n'en a pas")
    static let anEnrollment: Self = Self("an enrollment", "un visage ou une empreinte du propriétaire")
    static let noEnrollment: Self = Self("there is none", "rien n'est enregistré pour lui")
    static let aWaitingEvent: Self = Self("a waiting event", "un événement en attente")
    static let noneWaiting: Self = Self("none is waiting", "aucun n'est en attente")
    static let allDelivered: Self = Self("all were delivered", "tous ont été remis")
    static let notJudgedAtPrompt: Self = Self(
        "it is not judged while another prompt is open",
        "non jugé tant qu'une autre demande d'authentification est ouverte")
    static let nothingRecorded: Self = Self("the app has recorded no event", "l'app n'a enregistré aucun événement")
    static let noError: Self = Self("no error", "aucune erreur")
    static let noKeychainStep: Self = Self("no keychain step has run", "aucune étape n'a encore utilisé le trousseau")
    static let noSuchEvent: Self = Self("no such event", "aucun événement de ce type")
    static let noReason: Self = Self("no reason", "aucun motif")
    static let logVerifies: Self = Self("the log verifies", "le journal est intègre")
    static let noViolation: Self = Self("no violation", "aucune violation")
    static let possible: Self = Self("it is possible", "c'est possible")
    static let impossible: Self = Self("it is not possible", "ce n'est pas possible")
    static let enteredNoState: Self = Self("it entered no state", "elle n'est passée par aucun état")
    static let inTheClear: Self = Self("it is in the clear", "le texte est stocké en clair")
    static let notInTheClear: Self = Self("it is nowhere in the clear", "le texte n'est stocké en clair nulle part")
    static let aText: Self = Self("a text to look for", "un texte à chercher")
    static let emptyQuotes: Self = Self("there is nothing between the quotes", "il n'y a rien entre les guillemets")
    static let vaultIsOpen: Self = Self("the vault is open", "le coffre est ouvert")
    static let notInFront: Self = Self("it is not in front", "l'app n'est pas au premier plan")
    static let notRunning: Self = Self("it is not running", "l'app n'est pas lancée")
    static let signedIn: Self = Self("an account is signed in", "un compte est connecté")
    static let online: Self = Self("it is online", "le téléphone est en ligne")
    static let offline: Self = Self("it is offline", "le téléphone est hors ligne")
    static let logNeedsExport: Self = Self(
        "a real server's log is not at hand: use audit export, then audit verify",
        "le journal d'un vrai serveur n'est pas accessible : utilisez audit export, puis audit verify")
    static let signedOut: Self = Self("no account is signed in", "aucun compte n'est connecté")
    static let neverUpdated: Self = Self("no update changed its profile", "aucune mise à jour n'a changé son profil")
    static let stillEnrolled: Self = Self("it is still there", "cette personne est toujours enregistrée")
    static let noSuchChange: Self = Self("no such change was made", "ce changement n'a pas eu lieu")
    static let oneMissEnds: Self = Self(
        "one miss ends a prompt", "un seul échec met fin à la demande d'authentification")
    static let readAsAuthFailed: Self = Self("they read as errSecAuthFailed", "le trousseau répond errSecAuthFailed")
    static let protectionIsOff: Self = Self("it is off", "la protection est désactivée")
    static let limitsArePD107s: Self = Self("they are PD-107's", "ce sont les limites de PD-107")
    static let appIsBuiltIn: Self = Self("it is the built-in one", "c'est l'app intégrée")
    static let twoFactorIsOff: Self = Self("two-factor is off", "la double authentification est désactivée")
    static let notInstalled: Self = Self("it is not installed", "l'app n'est pas installée")
    static let installed: Self = Self("it is installed", "l'app est installée")
    static let running: Self = Self("it is running", "l'app est lancée")
    static let onScreen: Self = Self("it is on screen", "l'app est à l'écran")
    static let someoneIsEnrolled: Self = Self("someone is enrolled", "il reste un visage ou une empreinte")
    static let passcodeIsSet: Self = Self("a passcode is set", "l'appareil a un code")
    static let noPasscode: Self = Self("there is no passcode", "l'appareil n'a pas de code")
    static let usualPasscode: Self = Self("it is the usual one, or none", "c'est le code habituel, ou il n'y en a pas")
    static let receiptIsOwed: Self = Self(
        "the phone still waits for a receipt, and will send again",
        "le téléphone attend encore un reçu, et refera l'envoi")
    static let notAsked: Self = Self("the app has not asked for it", "l'app ne l'a pas demandée")
    static let neverLocksItself: Self = Self("it never locks itself", "il ne se verrouille jamais seul")
    static let neverRestartsItself: Self = Self("it never restarts itself", "il ne redémarre jamais seul")
    static let allowed: Self = Self("it is allowed", "l'autorisation est accordée")
    static let denied: Self = Self("it is denied", "l'autorisation est refusée")
    static let neverUpgraded: Self = Self("it never was", "le système n'a jamais été mis à niveau")
    static let atFamiliarPlace: Self = Self("it is at a familiar place", "le téléphone est dans un lieu connu")
    static let away: Self = Self("it is away", "le téléphone est loin des lieux connus")
    static let noBackup: Self = Self("there is no backup", "il n'y a pas de sauvegarde")
    static let neverWiped: Self = Self(
        "it was neither erased nor restored", "le téléphone n'a été ni effacé ni restauré")
    static let notSuspended: Self = Self("the account is not suspended", "le compte n'est pas suspendu")
    static let suspended: Self = Self("the account is suspended", "le compte est suspendu")
    static let noReset: Self = Self("no reset is forced", "aucune réinitialisation n'est imposée")
    static let notSwitchedOff: Self = Self("it is not switched off", "la biométrie n'est pas désactivée à distance")
    static let switchedOff: Self = Self("it is switched off", "la biométrie est désactivée à distance")
    static let noneReported: Self = Self("none was reported", "aucune n'a été signalée")
    static let sensorIsBroken: Self = Self("it is broken", "le capteur est en panne")
    static let deletesWork: Self = Self("they work", "les suppressions fonctionnent")
    static let deletesFail: Self = Self("they fail", "les suppressions échouent")
    static let noCopy: Self = Self("no copy was taken", "aucune copie n'a été faite")
    static let fileIsThere: Self = Self("its file is there", "son fichier est toujours là")
    static let noSuchItem: Self = Self("there is no such item", "cet élément n'existe pas")
    static let undamaged: Self = Self(
        "it is sound, or was never stored", "le fichier est intact, ou n'a jamais été écrit")
    static let serverIsOpaque: Self = Self(
        "a real server's insides cannot be seen", "l'état interne d'un vrai serveur n'est pas visible")
    static let appIsOutOfSight: Self = Self(
        "the app is out of sight, so nothing of it could be seen. Open it first: the user opens the app",
        "l'app est hors de vue : on ne peut rien en voir. Ouvrez-la d'abord : l'utilisateur ouvre l'app")
    static let lookNotJudgedOnServer: Self = Self(
        "it is not judged while the app is out of sight, since a real server cannot be tried on a copy. Open the app first",
        "ce n'est pas jugé tant que l'app est hors de vue, car un vrai serveur ne s'essaie pas sur une copie. Ouvrez d'abord l'app"
    )
    static let wasSoAtStart: Self = Self("it was so when those steps began", "c'était vrai au début de ces étapes")
    static let neverSoInWindow: Self = Self(
        "it was never so since the previous check or the Given steps",
        "cela n'a jamais été vrai depuis la vérification précédente ou le contexte")
    static let neverSo: Self = Self("it was never so in this scenario", "cela n'a jamais été vrai dans ce scénario")
    static let firstTime: Self = Self("it is so for the first time", "c'est vrai pour la première fois")
    static let wasSoAlready: Self = Self(
        "it was so already, and these steps did not bring it about",
        "c'était déjà vrai, et ces étapes ne l'ont pas provoqué")
    static let tookTime: Self = Self("it came about only as time passed", "ce n'est arrivé qu'avec le temps")
    static let pinIsNotAnIPhones: Self = Self(
        "an iPhone has a passcode, and no PIN. Write “passcode” for the phone's, or “the user enters the correct PIN” for an app's own",
        "un iPhone a un code d'appareil, et pas de code PIN. Écrivez « code de l'appareil », ou « l'utilisateur saisit le bon code PIN » pour celui d'une app"
    )
    static let noPINIsAsked: Self = Self(
        "the phone is not asking for its PIN. Write “device PIN” for the phone's, or “the user enters the correct PIN” for an app's own",
        "le téléphone ne demande pas son code PIN. Écrivez « code de l'appareil », ou « l'utilisateur saisit le bon code PIN » pour celui d'une app"
    )
    static let noneOfThatKind: Self = Self("it has none", "il n'y en a pas")
    static let judgeableOfGuest: Self = Self(
        "a sentence that can be judged of a guest", "une phrase qui peut être jugée pour une app invitée")
    static let enablingIsUnfinished: Self = Self(
        "it is off only because the form to turn it on is still waiting. To go through with it, write: I turn on Face ID with my password",
        "elle n'est désactivée que parce que le formulaire d'activation attend encore. Pour aller au bout, écrivez : j'active Face ID avec mon mot de passe"
    )
    static let trialNeedsServer: Self = Self(
        "it is not judged, since a real server cannot be tried on a copy",
        "non jugé : l'essai se fait sur une copie, ce qu'un vrai serveur ne permet pas")
    static func anythingBut(value: String) -> Self { Self("not \(value)", "autre chose que \(value)") }
    static func atLeast(count: Int) -> Self { Self("at least \(count)", "au moins \(count)") }
    static func notJudged(cause: Phrase) -> Self { Self("it is not judged. \(cause)", "non jugé. \(cause)") }
    static func backendLacks(count: Int) -> Self {
        Self("the backend lacks \(count)", "il en manque \(count) sur le serveur")
    }
    static func without(error: String) -> Self { Self("no \(error)", "pas d'erreur \(error)") }
    static func screenWith(text: String) -> Self {
        Self("a screen with \"\(text)\"", "un écran avec « \(text) »")
    }
    static func screenWithout(text: String) -> Self {
        Self("a screen without \"\(text)\"", "un écran sans « \(text) »")
    }
    static func violated(ids: String) -> Self { Self("\(ids) violated", "violation de \(ids)") }
    static func lastStepEntered(state: String) -> Self {
        Self("the last step entered \(state)", "la dernière étape est passée par \(state)")
    }
    static func entered(states: String) -> Self {
        Self("it entered \(states)", "elle est passée par \(states)")
    }
    static func guaranteeIsBroken(name: Phrase, breach: Phrase) -> Self {
        Self("\(name) is broken. \(breach)", "la garantie « \(name) » est enfreinte. \(breach)")
    }
    static func guaranteeHolds(name: Phrase) -> Self {
        Self("\(name) holds", "la garantie « \(name) » est tenue")
    }
    static func state(name: String, reason: Phrase) -> Self {
        Self("\(name) because of \(reason)", "\(name) (motif : \(reason))")
    }
    static func both(first: Phrase, second: Phrase) -> Self {
        Self("\(first) and \(second)", "\(first) et \(second)")
    }
    static func alsoInEnglish(screen: Phrase, english: String) -> Self {
        Self("\(screen); in English: \(english)", "\(screen) ; en anglais : \(english)")
    }
    package static func vaultIsClosed(state: Phrase) -> Self {
        Self("the vault is closed: \(state)", "le coffre est verrouillé : \(state)")
    }
    static func screenShows(text: Phrase) -> Self {
        Self("the screen shows \(text)", "l'écran affiche \(text)")
    }
    static func value(shown: Phrase) -> Self { Self("it is \(shown)", "\(shown)") }
    static func sessionEnded(reason: Phrase) -> Self {
        Self("the session has ended because of \(reason)", "la session a pris fin (motif : \(reason))")
    }
    static func lifecycle(name: String) -> Self {
        Self("biometric unlock is \(name)", "la biométrie est à l'état \(name)")
    }
    static func clockIsOff(span: Phrase) -> Self {
        Self("it is off by \(span)", "l'horloge est décalée de \(span)")
    }
    static func armed(faults: Phrase) -> Self { Self("armed: \(faults)", "pannes en cours : \(faults)") }
    static func appHasNotLooked(then: Phrase) -> Self {
        Self(
            "it is so only until the app looks, and then: \(then). Open it first: the user opens the app",
            "ce n'est vrai que tant que l'app n'a rien vérifié, et ensuite : \(then). Ouvrez-la d'abord : l'utilisateur ouvre l'app"
        )
    }
    static func countInWindow(count: Int, total: Int) -> Self {
        Self(
            "\(count) since the previous check or the Given steps, and \(total) in the whole scenario",
            "\(count) depuis la vérification précédente ou le contexte, et \(total) dans tout le scénario")
    }
    static func wasSoAfter(step: Phrase) -> Self {
        Self("it was so after “\(step)”", "c'était vrai après « \(step) »")
    }
    static func wasAskedFor(step: Phrase) -> Self {
        Self("it took this: “\(step)”", "il a fallu ceci : « \(step) »")
    }
    static func wasNotSoAfter(step: Phrase, instead: Phrase) -> Self {
        Self("after “\(step)”, \(instead)", "après « \(step) », \(instead)")
    }
    static func wasNotSoAtStart(instead: Phrase) -> Self {
        Self("when those steps began, \(instead)", "au début de ces étapes, \(instead)")
    }
    static func numberInRow(number: Int) -> Self {
        Self("number \(number) in a row", "le numéro \(number) d'affilée")
    }
    static func onlyThese(texts: String) -> Self {
        Self("it has only these: \(texts)", "il n'y a que ceux-ci : \(texts)")
    }
    static func awaitsLook(now: Phrase) -> Self {
        Self(
            "\(now), since the app has not looked yet. Open it first: the user opens the app",
            "\(now), car l'app n'a pas encore regardé. Ouvrez-la d'abord : l'utilisateur ouvre l'app")
    }
    static let noActionToConfirm: Self = Self(
        "not judged: the app has no action to confirm, since its design does not set confirm",
        "non jugé : l'app n'a aucune action à confirmer, car le réglage confirm est absent")
    static let noActionWasChecked: Self = Self(
        "not judged: no button has raised a prompt after which the screen tells whether its action went through",
        "non jugé : aucun bouton n'a ouvert de demande d'authentification après laquelle l'écran dit si l'action a abouti"
    )
    static let ownerWasNeverMatched: Self = Self(
        "not judged: the owner never came to a prompt or a keypad that would open the vault",
        "non jugé : le propriétaire n'a rencontré ni demande d'authentification ni clavier qui ouvrirait le coffre")
    static let matchWasRefused: Self = Self(
        "not judged: the app had a reason to refuse each of the owner's matches",
        "non jugé : l'app avait une raison de refuser chaque reconnaissance du propriétaire")
    static let limitsAreOwn: Self = Self("they are the app's own", "ce sont les limites de l'app")
}

extension Phrase {
    package static func observation(_ text: ObservationText) -> Phrase { text.phrase }
}
