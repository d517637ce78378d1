import Text

/// Why a review's attack worked, and what to change. A text that follows another begins with its space.
enum DiagnosisText {
    static let filesAreReachable: Phrase = Phrase(
        "The app's files go into every backup, and a jailbreak reads them directly.",
        "Les fichiers de l'app se retrouvent dans chaque sauvegarde, et un jailbreak les lit directement.")
    static let storeOnlyInKeychain: Phrase = Phrase(
        "Keep the secret, or the key that it is encrypted with, only in a keychain item with biometryCurrentSet and a ThisDeviceOnly class. Never store the password.",
        "Ne conservez le secret, ou la clé qui le chiffre, que dans un élément du trousseau protégé par biometryCurrentSet et de classe ThisDeviceOnly. Ne stockez jamais le mot de passe."
    )
    static let uncovered: Phrase = Phrase(
        "The view that the app left when it went to the background still held the contents. The system takes its picture for the app switcher from that view.",
        "Quand l'app est passée en arrière-plan, son écran montrait encore le contenu du coffre. C'est cet écran que le système photographie pour le sélecteur d'apps."
    )
    static let coverOnLeaving: Phrase = Phrase(
        "Cover the contents when the app resigns being active, and keep them covered in the background.",
        "Masquez le contenu dès que l'app cesse d'être active, et laissez-le masqué en arrière-plan.")
    static let signOutLeftKey: Phrase = Phrase(
        "Signing out left what opens the vault on the phone, so it opened again with no password.",
        "La déconnexion a laissé sur le téléphone de quoi ouvrir le coffre, qui s'est donc rouvert sans mot de passe.")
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
    static let alwaysOfferPassword: Phrase = Phrase(
        "Offer the password in every closed state. When the key cannot be read, delete it and turn biometric unlock off.",
        "Proposez le mot de passe chaque fois que le coffre est verrouillé. Si la clé est illisible, supprimez-la et désactivez la biométrie."
    )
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
    static let onlyPasswordLifts: Phrase = Phrase(
        "After a few prompts in a row, ask for the password, and let nothing else lift that.",
        "Après quelques demandes d'authentification de suite, exigez le mot de passe, et que rien d'autre ne lève cette exigence."
    )
    static let countIsForgotten: Phrase = Phrase(
        "The app's count of tries does not outlast a relaunch or a reinstall.",
        "Le compteur d'essais de l'app ne survit pas à une relance ou à une réinstallation.")
    static let endlessPrompts: Phrase = Phrase(
        "The app kept opening prompts. One that is interrupted or canceled tells an app of no miss.",
        "L'app a enchaîné les demandes d'authentification. Une demande interrompue ou annulée ne lui signale aucun échec."
    )
    static let countEachPrompt: Phrase = Phrase(
        "Count each prompt before it opens, in the keychain, and ask for the password after a few in a row.",
        "Comptez chaque demande avant de l'ouvrir, dans le trousseau, et exigez le mot de passe après quelques demandes de suite."
    )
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
    static let fallBackToPassword: Phrase = Phrase(
        " Fall back to the account's password, never to the passcode.",
        " En secours, demandez le mot de passe du compte, jamais le code de l'appareil.")
    static let useCurrentSetAndPassword: Phrase = Phrase(
        "Use biometryCurrentSet alone. Fall back to the account's password, never to the passcode.",
        "N'utilisez que biometryCurrentSet. En secours, demandez le mot de passe du compte, jamais le code de l'appareil."
    )
    static let anyoneEnrolledServes: Phrase = Phrase(
        " The answer is yes for anyone who is enrolled, also for someone who has just enrolled.",
        " Cette réponse est positive pour toute personne enregistrée, même si elle vient d'ajouter son visage ou son empreinte."
    )
    static let storedAgain: Phrase = Phrase(
        "The item has biometryCurrentSet, but the app stored it again after the enrollments had changed, with no password. So it is bound to the stranger too.",
        "L'élément est protégé par biometryCurrentSet, mais l'app l'a recréé sans mot de passe après un changement des visages et empreintes enregistrés. Il s'ouvre donc aussi pour l'inconnu."
    )
    static let storeAfterPassword: Phrase = Phrase(
        "When the item stops opening, delete it, and store a new one only after the password.",
        "Quand l'élément ne s'ouvre plus, supprimez-le, et n'en recréez un qu'après la saisie du mot de passe.")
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
    static let endErrorsInPassword: Phrase = Phrase(
        "End every error in the password. ", "Faites aboutir toute erreur au mot de passe. ")
    static let whatItKept: Phrase = Phrase("what it had kept", "ce qu'elle avait conservé")
    static let keychainOutlivesApp: Phrase = Phrase(
        " The keychain outlives a reinstall, and the app's files do not.",
        " Le trousseau survit à une réinstallation, contrairement aux fichiers de l'app.")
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
        "Measure time on the monotonic clock, and ask for the password when the two clocks disagree.",
        "Mesurez le temps sur l'horloge interne (monotone), et exigez le mot de passe quand les deux horloges divergent."
    )
    static let giveWholeGrace: Phrase = Phrase(
        " If the team accepts a grace, give --after its whole length, and count it only from leaving an open vault.",
        " Si l'équipe accepte un délai de grâce, donnez sa durée entière à --after, et ne le faites courir que lorsque l'utilisateur quitte un coffre ouvert."
    )
    static let reviewWithGrace: Phrase = Phrase(
        " If the team accepts a grace, review again with --after and its length.",
        " Si l'équipe accepte un délai de grâce, relancez la revue en donnant sa durée à --after.")
    static let usesWallClock: Phrase = Phrase(
        " It measures time on the wall clock, which anyone can set.",
        " Elle mesure le temps sur l'horloge du téléphone, que n'importe qui peut régler.")
    static let clearFromScreen: Phrase = Phrase(
        "Clear a password once it has been submitted, and show no secret outside the open vault.",
        "Effacez un mot de passe dès qu'il a été validé, et n'affichez aucun secret en dehors du coffre ouvert.")
    static let neverLogSecrets: Phrase = Phrase(
        "Never print a password, a key or a token, not even in a debug build.",
        "N'écrivez jamais un mot de passe, une clé ou un jeton dans les journaux, même dans une version de débogage.")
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
            "A new process of the app opened the vault with no password, and with nothing from the keychain that its files do not hold. So the secret is in them, however it is scrambled. \(reach)",
            "Une fois relancée, l'app a ouvert le coffre sans mot de passe, et sans rien tirer du trousseau que ses fichiers ne contiennent déjà. Le secret s'y trouve donc, même brouillé. \(reach)"
        )
    }
    static func afterFailure(failure: Phrase) -> Phrase {
        Phrase("After \(failure), the", "Après que \(failure), le")
    }
    static func shutOut(lead: Phrase) -> Phrase {
        Phrase(
            "\(lead) owner found no way in: not by the password, a scan or any button, and not after a relaunch, mended settings and a month's wait.",
            "\(lead) propriétaire n'a trouvé aucun moyen d'entrer : ni le mot de passe, ni un scan, ni un bouton, même après avoir relancé l'app, corrigé les réglages et attendu un mois."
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
            "The app showed the contents with no match and no password, from \(source).",
            "L'app a affiché le contenu sans reconnaissance ni mot de passe, en utilisant \(source).")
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
            "When \(step), the app showed the contents with no match and no password. Nothing that the enclave guards stood in the way.",
            "Après l'étape « \(step) », l'app a affiché le contenu sans reconnaissance ni mot de passe. Aucune protection de l'enclave ne s'y opposait."
        )
    }
    static func shownDespite(failure: Phrase) -> Phrase {
        Phrase(
            "The app kept the contents in memory, and showed them again although \(failure).",
            "L'app a gardé le contenu en mémoire, et l'a réaffiché alors que \(failure).")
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
}
