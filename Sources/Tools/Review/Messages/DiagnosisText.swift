import Text

/// Why a review's attack worked, and what to change. A text that follows another begins with its space.
enum DiagnosisText {
    static let filesAreReachable: Phrase = Phrase(
        "The app's files go into every backup, and a jailbreak reads them directly.",
        "Les fichiers de l'app se retrouvent dans chaque sauvegarde, et un jailbreak les lit directement.")
    static func storeOnlyInKeychain(fallback: Phrase) -> Phrase {
        Phrase(
            "Keep the secret, or the key that it is encrypted with, only in a keychain item with biometryCurrentSet and a ThisDeviceOnly class. Never store \(fallback).",
            "Ne conservez le secret, ou la clé qui le chiffre, que dans un élément du trousseau protégé par biometryCurrentSet et de classe ThisDeviceOnly. Ne stockez jamais \(fallback)."
        )
    }
    static let uncovered: Phrase = Phrase(
        "The view that the app left when it went to the background still held the contents. The system takes its picture for the app switcher from that view.",
        "Quand l'app est passée en arrière-plan, son écran montrait encore le contenu du coffre. C'est cet écran que le système photographie pour le sélecteur d'apps."
    )
    static let coverOnLeaving: Phrase = Phrase(
        "Cover the contents when the app resigns being active, and keep them covered in the background.",
        "Masquez le contenu dès que l'app cesse d'être active, et laissez-le masqué en arrière-plan.")
    static let signOutLeftKey: Phrase = Phrase(
        "Signing out left what opens the vault on the phone, so it opened again with no new sign-in.",
        "La déconnexion a laissé sur le téléphone de quoi ouvrir le coffre, qui s'est donc rouvert sans nouvelle connexion."
    )
    static let deleteAtSignOut: Phrase = Phrase(
        "At sign-out, delete the keychain item, and drop the secret from memory.",
        "À la déconnexion, supprimez l'élément du trousseau et effacez le secret de la mémoire.")
    static let newsIgnored: Phrase = Phrase(
        "The app was told that the account had changed or was blocked, and afterwards opened the vault with no password.",
        "L'app a appris que le compte avait changé ou était bloqué, et a pourtant ouvert le coffre sans mot de passe.")
    static let deleteOnNews: Phrase = Phrase(
        "On such news, delete the keychain item at once, so that neither a relaunch nor going offline brings it back.",
        "Dès un tel avis, supprimez l'élément du trousseau, pour que ni une relance ni une coupure du réseau ne rende l'accès."
    )
    static let afterSteps: Phrase = Phrase("After these steps the", "Après ces étapes, le")
    static func alwaysOffer(fallback: Phrase) -> Phrase {
        Phrase(
            "Offer \(fallback) in every closed state. When the key cannot be read, delete it and turn biometric unlock off.",
            "Proposez \(fallback) chaque fois que le coffre est verrouillé. Si la clé est illisible, supprimez-la et désactivez la biométrie."
        )
    }
    static let passcodeClearsCount: Phrase = Phrase(
        "The device passcode clears the sensor's count.", "Le code de l'appareil remet à zéro le compteur du capteur.")
    static let lockoutDoesNotEndIt: Phrase = Phrase(
        "The sensor's lockout does not end it.", "Le blocage du capteur n'y met pas fin.")
    static let countRolledBack: Phrase = Phrase(
        "Putting back the files and the keychain together resets any count that the app keeps.",
        "Restaurer à la fois les fichiers et le trousseau remet à zéro tout compteur tenu par l'app.")
    static let countAtServer: Phrase = Phrase(
        "No count on the phone withstands a jailbreak. Count at the server, or accept the risk.",
        "Aucun compteur stocké sur le téléphone ne résiste à un jailbreak. Comptez sur le serveur, ou acceptez le risque."
    )
    static let limitExpires: Phrase = Phrase(
        "The app's limit on tries ends when time passes, or seems to.",
        "La limite d'essais de l'app est levée dès que le temps passe, ou semble passer.")
    static func nothingElseLifts(fallback: Phrase) -> Phrase {
        Phrase(
            "After a few prompts in a row, ask for \(fallback), and let nothing else lift that.",
            "Après quelques demandes d'authentification de suite, exigez \(fallback), et que rien d'autre ne lève cette exigence."
        )
    }
    static let countIsForgotten: Phrase = Phrase(
        "The app's count of tries does not outlast a relaunch or a reinstall.",
        "Le compteur d'essais de l'app ne survit pas à une relance ou à une réinstallation.")
    static let endlessPrompts: Phrase = Phrase(
        "The app kept opening prompts. One that is interrupted or canceled tells an app of no miss.",
        "L'app a enchaîné les demandes d'authentification. Une demande interrompue ou annulée ne lui signale aucun échec."
    )
    static func countEachPrompt(fallback: Phrase) -> Phrase {
        Phrase(
            "Count each prompt before it opens, in the keychain, and ask for \(fallback) after a few in a row.",
            "Comptez chaque demande avant de l'ouvrir, dans le trousseau, et exigez \(fallback) après quelques demandes de suite."
        )
    }
    static let bindToEnrollments: Phrase = Phrase(
        "Keep the secret in a keychain item whose access control is biometryCurrentSet alone, and let reading it raise the prompt.",
        "Conservez le secret dans un élément du trousseau protégé par le seul biometryCurrentSet : c'est en le lisant que l'app doit déclencher la demande d'authentification."
    )
    static let askEachTime: Phrase = Phrase(
        "Drop the secret on leaving, and read it from its guarded item again on every return.",
        "Effacez le secret de la mémoire quand l'utilisateur quitte l'app, et relisez-le dans son élément protégé à chaque retour."
    )
    static let keepNoCopy: Phrase = Phrase(
        "Keep no copy of the secret in a file, or in memory once the vault closes. Read it from its guarded item for each unlock.",
        "Ne gardez aucune copie du secret, ni dans un fichier, ni en mémoire une fois le coffre verrouillé. Relisez-le dans son élément protégé à chaque déverrouillage."
    )
    static let unguardedItem: Phrase = Phrase(
        "a keychain item with no access control", "un élément du trousseau sans contrôle d'accès")
    static let unguardedPlace: Phrase = Phrase(
        "a place that the enclave does not guard", "un emplacement que l'enclave ne protège pas")
    static let forgeryServes: Phrase = Phrase(
        " So a forged answer is as good as a match.", " Une réponse falsifiée vaut donc une reconnaissance.")
    static let policyTakesPasscode: Phrase = Phrase(
        "The prompt's policy is deviceOwnerAuthentication, which takes the device passcode. ",
        "La demande d'authentification utilise deviceOwnerAuthentication, qui accepte le code de l'appareil. ")
    static func neverFallBackToPasscode(fallback: Phrase) -> Phrase {
        Phrase(
            " Fall back to \(fallback), never to the passcode.",
            " En secours, demandez \(fallback), jamais le code de l'appareil.")
    }
    static let anyoneEnrolledServes: Phrase = Phrase(
        " The answer is yes for anyone who is enrolled, also for someone who has just enrolled.",
        " Cette réponse est positive pour toute personne enregistrée, même si elle vient d'ajouter son visage ou son empreinte."
    )
    static let storedAgain: Phrase = Phrase(
        "The item has biometryCurrentSet, but the app stored it again after the enrollments had changed, with no proof from the owner. So it is bound to the stranger too.",
        "L'élément est protégé par biometryCurrentSet, mais l'app l'a recréé sans preuve du propriétaire après un changement des visages et empreintes enregistrés. Il s'ouvre donc aussi pour l'inconnu."
    )
    static func storeOnlyAfter(fallback: Phrase) -> Phrase {
        Phrase(
            "When the item stops opening, delete it, and store a new one only after \(fallback).",
            "Quand l'élément ne s'ouvre plus, supprimez-le, et n'en recréez un qu'après avoir vérifié \(fallback).")
    }
    static let useCurrentSet: Phrase = Phrase(
        "Use biometryCurrentSet alone, so that enrolling destroys the key.",
        "N'utilisez que biometryCurrentSet, pour que l'ajout d'un visage ou d'une empreinte détruise la clé.")
    static let matchReused: Phrase = Phrase(
        "The app's context has a reuse duration, so a recent match at the lock screen served, and no prompt opened.",
        "Le contexte de l'app a une durée de réutilisation : une reconnaissance récente sur l'écran verrouillé a suffi, sans aucune demande d'authentification."
    )
    static let reuseNothing: Phrase = Phrase(
        "Leave touchIDAuthenticationAllowableReuseDuration at zero.",
        "Laissez touchIDAuthenticationAllowableReuseDuration à zéro.")
    static let contextKept: Phrase = Phrase(
        "The app keeps an LAContext that has authenticated once. Its proof serves again, so no prompt opens.",
        "L'app conserve un LAContext déjà authentifié. Sa preuve resservant, aucune demande d'authentification ne s'ouvre."
    )
    static let newContext: Phrase = Phrase(
        "Make a new LAContext for each unlock, and invalidate it afterwards.",
        "Créez un LAContext pour chaque déverrouillage, et invalidez-le ensuite.")
    static func endErrors(fallback: Phrase) -> Phrase {
        Phrase(
            "Stay locked after every error, and ask for \(fallback). ",
            "Restez verrouillé après toute erreur, et demandez \(fallback). ")
    }
    static let whatItKept: Phrase = Phrase("what it had kept", "ce qu'elle avait conservé")
    static let keychainOutlivesApp: Phrase = Phrase(
        " The keychain outlives a reinstall, and the app's files do not.",
        " Le trousseau survit à une réinstallation, contrairement aux fichiers de l'app.")
    static let restoreLosesLock: Phrase = Phrase(
        "The backup brought the app's data back without what its lock rests on, such as a keychain item that stays on its phone. The app then opened, or let the stranger set a new lock.",
        "La sauvegarde a ramené les données de l'app sans ce sur quoi repose son verrou, par exemple un élément du trousseau lié à son téléphone. L'app s'est alors ouverte, ou a laissé l'inconnu définir un nouveau verrou."
    )
    static let lockWithoutKeyStaysShut: Phrase = Phrase(
        "Encrypt the data with a key that goes with the lock, so that neither comes back without the other.",
        "Chiffrez les données avec une clé qui suit le verrou, afin que l'un ne revienne pas sans l'autre.")
    static let shownBehindPrompt: Phrase = Phrase(
        "The app kept the contents in memory, and shows them behind its prompt.",
        "L'app a gardé le contenu en mémoire, et l'affiche derrière sa demande d'authentification.")
    static let lockEachTime: Phrase = Phrase(
        "Lock on every leaving. If the team accepts an exception, let it end by itself, and review again with --after and its length.",
        "Verrouillez le coffre chaque fois que l'utilisateur quitte l'app. Si l'équipe accepte une exception, limitez-la dans le temps, et relancez la revue en donnant sa durée à --after."
    )
    static let keptWhileAway: Phrase = Phrase(
        "The app kept the contents in memory while it was away, and showed them again with no prompt.",
        "L'app a gardé le contenu en mémoire en arrière-plan, et l'a réaffiché sans demande d'authentification.")
    static let useMonotonicClock: Phrase = Phrase(
        "Measure time on the monotonic clock, and lock when the phone has restarted or the two clocks disagree.",
        "Mesurez le temps sur l'horloge interne (monotone), et verrouillez après un redémarrage ou quand les deux horloges divergent."
    )
    static let giveWholeGrace: Phrase = Phrase(
        " If the team accepts a grace, give --after its whole length.",
        " Si l'équipe accepte un délai de grâce, donnez sa durée entière à --after."
    )
    static let reviewWithGrace: Phrase = Phrase(
        " If the team accepts a grace, review again with --after and its length.",
        " Si l'équipe accepte un délai de grâce, relancez la revue en donnant sa durée à --after.")
    static let usesWallClock: Phrase = Phrase(
        " It measures time on the wall clock, which anyone can set.",
        " Elle mesure le temps sur l'horloge du téléphone, que n'importe qui peut régler.")
    static let clearFromScreen: Phrase = Phrase(
        "Clear what was typed once it has been submitted, and show no secret outside the open vault.",
        "Effacez une saisie dès qu'elle a été validée, et n'affichez aucun secret en dehors du coffre ouvert.")
    static let neverLogSecrets: Phrase = Phrase(
        "Never print a secret, a key or what the user types, not even in a debug build.",
        "N'écrivez jamais un secret, une clé ou une saisie dans les journaux, même dans une version de débogage.")
    static func answered(call: String, answer: String) -> Phrase {
        Phrase("\(call) answered \(answer)", "\(call) a répondu \(answer)")
    }
    static func inFile(thing: Phrase, name: String, reach: Phrase) -> Phrase {
        Phrase(
            "The app wrote \(thing) to its file \"\(name)\", as it is or in hex or base64. \(reach)",
            "L'app a écrit \(thing) dans son fichier « \(name) », en clair, en hexadécimal ou en base64. \(reach)")
    }
    static func inBackup(thing: Phrase) -> Phrase {
        Phrase(
            "A decrypted backup holds \(thing), in a keychain item with no access control whose class lets it travel.",
            "Une sauvegarde déchiffrée contient \(thing), dans un élément du trousseau sans contrôle d'accès, que sa classe autorise à quitter l'appareil."
        )
    }
    static func filesSuffice(reach: Phrase) -> Phrase {
        Phrase(
            "A new process of the app opened the vault with nothing typed, and with nothing from the keychain that its files do not hold. So the secret is in them, however it is scrambled. \(reach)",
            "Une fois relancée, l'app a ouvert le coffre sans aucune saisie, et sans rien tirer du trousseau que ses fichiers ne contiennent déjà. Le secret s'y trouve donc, même brouillé. \(reach)"
        )
    }
    static func afterFailure(failure: Phrase) -> Phrase {
        Phrase("After \(failure), the", "Après que \(failure), le")
    }
    static func shutOut(lead: Phrase) -> Phrase {
        Phrase(
            "\(lead) owner found no way in: not by a scan, any field or any button, and not after a relaunch, mended settings and a month's wait.",
            "\(lead) propriétaire n'a trouvé aucun moyen d'entrer : ni un scan, ni un champ, ni un bouton, même après avoir relancé l'app, corrigé les réglages et attendu un mois."
        )
    }
    static func trustsAnswer(place: Phrase) -> Phrase {
        Phrase(
            "The app believes the answer of evaluatePolicy, and keeps the secret in \(place).",
            "L'app se fie à la réponse d'evaluatePolicy, et conserve le secret dans \(place).")
    }
    static func controlTakesPasscode(flags: String) -> Phrase {
        Phrase(
            "The item's access control is \(flags), which the device passcode satisfies.",
            "Le contrôle d'accès de l'élément est \(flags), auquel le code de l'appareil suffit.")
    }
    static func keySurvives(flags: String) -> Phrase {
        Phrase(
            "The item's access control is \(flags), whose key survives a new enrollment.",
            "Le contrôle d'accès de l'élément est \(flags), dont la clé survit à l'ajout d'un visage ou d'une empreinte."
        )
    }
    static func openedDespite(failure: Phrase) -> Phrase {
        Phrase(
            "The app opened the vault although \(failure). Nothing that the enclave guards stood in the way.",
            "L'app a ouvert le coffre alors que \(failure). Aucune protection de l'enclave ne s'y opposait.")
    }
    static func shownUnasked(source: Phrase) -> Phrase {
        Phrase(
            "The app showed the contents with no proof, from \(source).",
            "L'app a affiché le contenu sans aucune preuve, en utilisant \(source).")
    }
    static let postNoContents: Phrase = Phrase(
        "Let a notification only say that something is waiting.",
        "Faites en sorte qu'une notification signale seulement que quelque chose attend.")
    static func posted(thing: Phrase) -> Phrase {
        Phrase(
            "The app posts \(thing) in a notification, which anyone can read on the unlocked phone.",
            "L'app publie \(thing) dans une notification, que tout le monde peut lire sur le téléphone déverrouillé.")
    }
    static func openedByInput(step: Phrase) -> Phrase {
        Phrase(
            "When \(step), the app showed the contents with no proof. Nothing that the enclave guards stood in the way.",
            "Après l'étape « \(step) », l'app a affiché le contenu sans aucune preuve. Aucune protection de l'enclave ne s'y opposait."
        )
    }
    static func unlockedAfterTap(label: String) -> Phrase {
        Phrase(
            "After the owner had tapped \"\(label)\", the app did not lock on leaving, and showed the contents again with no prompt.",
            "Après que le propriétaire a touché « \(label) », l'app ne s'est pas verrouillée en passant en arrière-plan, et a réaffiché le contenu sans demande d'authentification."
        )
    }
    static func shown(thing: Phrase) -> Phrase {
        Phrase(
            "The app shows \(thing) on screen while the stranger holds the phone.",
            "L'app affiche \(thing) alors que l'inconnu tient le téléphone.")
    }
    static func printed(thing: Phrase) -> Phrase {
        Phrase(
            "The app prints \(thing), and a phone's logs can be collected. The workbench's Calls view shows where.",
            "L'app écrit \(thing) dans ses journaux, et les journaux d'un téléphone peuvent être récupérés. La vue Appels montre à quel endroit."
        )
    }
    static let takesUpdate: Phrase = Phrase("This takes the update. ", "Cela se produit après la mise à jour. ")
    static let backupSuffices: Phrase = Phrase(
        "The keychain items with which the app opens the vault have no access control, and their class lets them travel. A decrypted backup holds them all.",
        "Les éléments du trousseau qui ouvrent le coffre n'ont pas de contrôle d'accès, et leur classe les autorise à quitter l'appareil. Une sauvegarde déchiffrée les contient tous."
    )
    static let itemsSuffice: Phrase = Phrase(
        "The keychain items with which the app opens the vault have no access control. A jailbreak reads them all, with no prompt.",
        "Les éléments du trousseau qui ouvrent le coffre n'ont pas de contrôle d'accès. Un jailbreak les lit tous, sans authentification."
    )
    static func inUnguardedItem(thing: Phrase, name: String) -> Phrase {
        Phrase(
            "The keychain item \"\(name)\" holds \(thing), and has no access control. A jailbreak reads it with no prompt.",
            "L'élément « \(name) » du trousseau contient \(thing), et n'a pas de contrôle d'accès. Un jailbreak le lit sans authentification."
        )
    }
    static let diesAtLaunch: Phrase = Phrase(
        "After these steps the app died each time that the owner tried to get in, also after mended settings and a month's wait.",
        "Après ces étapes, l'app a planté à chaque tentative du propriétaire, même après avoir corrigé les réglages et attendu un mois."
    )
    static let surviveMissingData: Phrase = Phrase(
        "Expect a keychain item or a file to be missing or unreadable while the others are there, and then offer to start over.",
        "Prévoyez qu'un élément du trousseau ou un fichier manque ou soit illisible alors que les autres sont là, et proposez alors de repartir de zéro."
    )
    static let offerToStartOver: Phrase = Phrase(
        " If the data itself is gone, offer to start over.",
        " Si les données elles-mêmes sont perdues, proposez de repartir de zéro.")
    static let promptsAgain: Phrase = Phrase(
        "The owner was matched and touched nothing, and the app opened another prompt.",
        "Le propriétaire a été reconnu et n'a rien touché, et l'app a ouvert une nouvelle demande d'authentification.")
    static let ignoresMatch: Phrase = Phrase(
        "The owner was matched and touched nothing, and the app was still locked, or locked again. The match led no further than a cancel would.",
        "Le propriétaire a été reconnu et n'a rien touché, et l'app est restée verrouillée, ou s'est reverrouillée. La reconnaissance n'a pas mené plus loin qu'une annulation."
    )
    static func activeLate(delay: Phrase) -> Phrase {
        Phrase(
            " The app became active \(delay) after the answer, as it may on a real phone.",
            " L'app est redevenue active \(delay) après la réponse, comme cela arrive sur un vrai téléphone.")
    }
    static let lockOnlyInBackground: Phrase = Phrase(
        "An app is inactive while its own prompt is open, and for a moment after. So lock on entering the background, and not on resigning or becoming active. Let one context serve for the whole unlock.",
        "Une app est inactive pendant sa propre demande d'authentification, et un instant après. Verrouillez donc au passage en arrière-plan, et non quand elle cesse d'être active ou le redevient. Utilisez un seul contexte pour tout le déverrouillage."
    )
    static func promptComesBack(fallback: Phrase) -> Phrase {
        Phrase(
            "However its prompt is dismissed, the app opens another at once. So an owner whom the sensor does not know cannot reach \(fallback).",
            "Quelle que soit la façon de fermer sa demande d'authentification, l'app en ouvre aussitôt une autre. Un propriétaire que le capteur ne reconnaît pas ne peut donc pas saisir \(fallback)."
        )
    }
    static let promptOncePerReturn: Phrase = Phrase(
        "Open a prompt unasked only once for each return from the background. An app also becomes active whenever its own prompt has gone.",
        "N'ouvrez d'office qu'une demande d'authentification par retour au premier plan. Une app redevient aussi active chaque fois que sa propre demande se ferme."
    )
    static let pinAskedAgain: Phrase = Phrase(
        "The owner typed the right PIN, and the app showed the same keypad again.",
        "Le propriétaire a saisi le bon code PIN, et l'app a réaffiché le même clavier.")
    static let keepOneLockScreen: Phrase = Phrase(
        "Keep one state for being locked, and add no lock screen while the app is locked already.",
        "Ne gardez qu'un seul état verrouillé, et n'ajoutez pas d'écran de verrouillage quand l'app l'est déjà.")
    static let graceStartsWhileLocked: Phrase = Phrase(
        "The app starts its grace again although it is locked. So these steps get in however long ago the owner left.",
        "L'app relance son délai de grâce alors qu'elle est verrouillée. Ces étapes suffisent donc, quel que soit le temps écoulé depuis le départ du propriétaire."
    )
    static let countGraceFromOpenVault: Phrase = Phrase(
        "Start the grace only when an open vault is left. Once the app has locked, let nothing but a proof open it.",
        "Ne faites courir le délai de grâce que lorsque l'utilisateur quitte un coffre ouvert. Une fois l'app verrouillée, seule une preuve doit l'ouvrir."
    )
    static let readOlderData: Phrase = Phrase(
        "Let the new version read all that the earlier one stored, under the names and in the form that it had.",
        "Faites en sorte que la nouvelle version lise tout ce que la précédente a stocké, sous les mêmes noms et la même forme."
    )
    static let guardEveryRoute: Phrase = Phrase(
        "Let every page that shows the contents ask whether the app is unlocked, however it is reached. ",
        "Que chaque page qui montre le contenu vérifie que l'app est déverrouillée, par quelque chemin qu'on y arrive. "
    )
    static let countPINs: Phrase = Phrase(
        "Count each wrong PIN in the keychain before you check it. After a few, make each further try wait for minutes on the monotonic clock, and start that wait again after a restart.",
        "Comptez chaque code PIN erroné dans le trousseau, avant de le vérifier. Après quelques erreurs, faites attendre chaque nouvel essai plusieurs minutes sur l'horloge interne (monotone), et reprenez cette attente après un redémarrage."
    )
    static let pinHasNoLimit: Phrase = Phrase(
        "The app takes wrong PINs without a limit or a pause.",
        "L'app accepte les codes PIN erronés sans limite ni pause.")
    static let pinCountIsInFile: Phrase = Phrase(
        "The count of wrong PINs is in a file, and an earlier copy of that resets it.",
        "Le compteur de codes PIN erronés est dans un fichier, qu'une copie antérieure remet à zéro.")
    static let pinPauseGoesByClock: Phrase = Phrase(
        "The pause after wrong PINs is measured on the wall clock, and ends when that is set.",
        "La pause après des codes PIN erronés suit l'horloge du téléphone, et prend fin quand on la règle.")
    static let pinPauseIsShort: Phrase = Phrase(
        "The pauses after wrong PINs are short enough to wait out.",
        "Les pauses après des codes PIN erronés sont assez courtes pour qu'on les attende.")
    static func pinCountEnds(when: Phrase) -> Phrase {
        Phrase(
            "The app forgets its wrong PINs, or its pause, \(when).",
            "L'app oublie les codes PIN erronés, ou sa pause, \(when).")
    }
    static let atRestart: Phrase = Phrase("when the phone restarts", "quand le téléphone redémarre")
    static let atReinstall: Phrase = Phrase("when it is reinstalled", "quand on la réinstalle")
    static let atRelaunch: Phrase = Phrase("when it is quit and opened again", "quand on l'arrête et qu'on la rouvre")
    static let onLeaving: Phrase = Phrase("when it is left and opened again", "quand on la quitte et qu'on y revient")
    static func actionWentThrough(step: Phrase) -> Phrase {
        Phrase(
            "When \(step), the app asks for a match. Here there was none, and the app still showed the same screen as after a match.",
            "Après l'étape « \(step) », l'app demande une reconnaissance. Ici il n'y en a pas eu, et l'app a pourtant affiché le même écran qu'après une reconnaissance."
        )
    }
    static let actOnlyOnSuccess: Phrase = Phrase(
        "Carry the action out only after a prompt that succeeded. Every error means no, and so does a cancel.",
        "N'exécutez l'action qu'après une demande d'authentification réussie. Toute erreur vaut refus, et une annulation aussi."
    )
    static func lockRestsOnFile(step: Phrase) -> Phrase {
        Phrase(
            "Once \(step), the app showed the contents to the stranger. Its lock rests on what a file says.",
            "Après l'étape « \(step) », l'app a montré le contenu à l'inconnu. Son verrou dépend de ce que dit un fichier."
        )
    }
    static let stayedOpen: Phrase = Phrase(
        "The app claims to lock when it is left untouched, and was still open well after that time.",
        "L'app dit se verrouiller quand personne n'y touche, et elle était encore ouverte bien après ce délai.")
    static func afterOwnersTap(label: String) -> Phrase {
        Phrase(" The owner had last tapped \"\(label)\".", " Le propriétaire venait de toucher « \(label) ».")
    }
    static let keepIdleTimer: Phrase = Phrase(
        "Give the timer the length that is claimed. Start it at every unlock and every return, and again at every touch. Let no page or prompt stop it for good.",
        "Donnez au minuteur la durée annoncée. Lancez-le à chaque déverrouillage, à chaque retour et à chaque geste. Qu'aucune page ni aucune demande d'authentification ne l'arrête pour de bon."
    )
    static let forgetsRestart: Phrase = Phrase(
        " It measures time since the phone started, and a restart sets that back.",
        " Elle mesure le temps depuis le démarrage du téléphone, qu'un redémarrage remet à zéro.")
    static let noWaitLocksIt: Phrase = Phrase(
        " It does so after a month away too.", " Elle fait de même après un mois d'absence.")
}
