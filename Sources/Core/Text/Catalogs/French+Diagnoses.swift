/// Why a review's attack worked, and what to change. A text that follows another begins with its space.
extension French {
    func text(for key: DiagnosisText) -> String {
        switch key {
        case .answered(let call, let answer): "\(call) a répondu \(answer)"
        case .filesAreReachable:
            "Les fichiers de l'app se retrouvent dans chaque sauvegarde, et un jailbreak les lit directement."
        case .inFile(let thing, let name, let reach):
            "L'app a écrit \(thing) dans son fichier « \(name) », en clair, en hexadécimal ou en base64. \(reach)"
        case .inBackup(let thing):
            "Une sauvegarde déchiffrée contient \(thing), dans un élément du trousseau sans contrôle d'accès, que sa classe autorise à quitter l'appareil."
        case .backupSuffices:
            "Les éléments du trousseau qui ouvrent le coffre n'ont pas de contrôle d'accès, et leur classe les autorise à quitter l'appareil. Une sauvegarde déchiffrée les contient tous."
        case .filesSuffice(let reach):
            "Une fois relancée, l'app a ouvert le coffre sans mot de passe, et sans rien tirer du trousseau que ses fichiers ne contiennent déjà. Le secret s'y trouve donc, même brouillé. \(reach)"
        case .storeOnlyInKeychain:
            "Ne conservez le secret, ou la clé qui le chiffre, que dans un élément du trousseau protégé par biometryCurrentSet et de classe ThisDeviceOnly. Ne stockez jamais le mot de passe."
        case .uncovered:
            "Quand l'app est passée en arrière-plan, son écran montrait encore le contenu du coffre. C'est cet écran que le système photographie pour le sélecteur d'apps."
        case .coverOnLeaving:
            "Masquez le contenu dès que l'app cesse d'être active, et laissez-le masqué en arrière-plan."
        case .signOutLeftKey:
            "La déconnexion a laissé sur le téléphone de quoi ouvrir le coffre, qui s'est donc rouvert sans mot de passe."
        case .deleteAtSignOut: "À la déconnexion, supprimez l'élément du trousseau et effacez le secret de la mémoire."
        case .newsIgnored:
            "L'app a appris que le compte avait changé ou était bloqué, et a pourtant ouvert le coffre sans mot de passe."
        case .deleteOnNews:
            "Dès un tel avis, supprimez l'élément du trousseau, pour que ni une relance ni une coupure du réseau ne rende l'accès."
        case .afterFailure(let failure): "Après que \(failure), le"
        case .afterSteps: "Après ces étapes, le"
        case .shutOut(let lead):
            "\(lead) propriétaire n'a trouvé aucun moyen d'entrer : ni le mot de passe, ni un scan, ni un bouton, même après avoir relancé l'app, corrigé les réglages et attendu un mois."
        case .alwaysOfferPassword:
            "Proposez le mot de passe chaque fois que le coffre est verrouillé. Si la clé est illisible, supprimez-la et désactivez la biométrie."
        case .passcodeClearsCount: "Le code de l'appareil remet à zéro le compteur du capteur."
        case .lockoutDoesNotEndIt: "Le blocage du capteur n'y met pas fin."
        case .countRolledBack:
            "Restaurer à la fois les fichiers et le trousseau remet à zéro tout compteur tenu par l'app."
        case .countAtServer:
            "Aucun compteur stocké sur le téléphone ne résiste à un jailbreak. Comptez sur le serveur, ou acceptez le risque."
        case .limitExpires: "La limite d'essais de l'app est levée dès que le temps passe, ou semble passer."
        case .onlyPasswordLifts:
            "Après quelques demandes d'authentification de suite, exigez le mot de passe, et que rien d'autre ne lève cette exigence."
        case .countIsForgotten: "Le compteur d'essais de l'app ne survit pas à une relance ou à une réinstallation."
        case .endlessPrompts:
            "L'app a enchaîné les demandes d'authentification. Une demande interrompue ou annulée ne lui signale aucun échec."
        case .countEachPrompt:
            "Comptez chaque demande avant de l'ouvrir, dans le trousseau, et exigez le mot de passe après quelques demandes de suite."
        case .secret: "le secret"
        case .key: "la clé du coffre"
        case .password: "le mot de passe"
        case .bindToEnrollments:
            "Conservez le secret dans un élément du trousseau protégé par le seul biometryCurrentSet : c'est en le lisant que l'app doit déclencher la demande d'authentification."
        case .askEachTime:
            "Effacez le secret de la mémoire quand l'utilisateur quitte l'app, et relisez-le dans son élément protégé à chaque retour."
        case .keepNoCopy:
            "Ne gardez aucune copie du secret, ni dans un fichier, ni en mémoire une fois le coffre verrouillé. Relisez-le dans son élément protégé à chaque déverrouillage."
        case .unguardedItem: "un élément du trousseau sans contrôle d'accès"
        case .unguardedPlace: "un emplacement que l'enclave ne protège pas"
        case .trustsAnswer(let place):
            "L'app se fie à la réponse d'evaluatePolicy, et conserve le secret dans \(place)."
        case .forgeryServes: " Une réponse falsifiée vaut donc une reconnaissance."
        case .policyTakesPasscode:
            "La demande d'authentification utilise deviceOwnerAuthentication, qui accepte le code de l'appareil. "
        case .fallBackToPassword: " En secours, demandez le mot de passe du compte, jamais le code de l'appareil."
        case .controlTakesPasscode(let flags):
            "Le contrôle d'accès de l'élément est \(flags), auquel le code de l'appareil suffit."
        case .useCurrentSetAndPassword:
            "N'utilisez que biometryCurrentSet. En secours, demandez le mot de passe du compte, jamais le code de l'appareil."
        case .anyoneEnrolledServes:
            " Cette réponse est positive pour toute personne enregistrée, même si elle vient d'ajouter son visage ou son empreinte."
        case .storedAgain:
            "L'élément est protégé par biometryCurrentSet, mais l'app l'a recréé sans mot de passe après un changement des visages et empreintes enregistrés. Il s'ouvre donc aussi pour l'inconnu."
        case .storeAfterPassword:
            "Quand l'élément ne s'ouvre plus, supprimez-le, et n'en recréez un qu'après la saisie du mot de passe."
        case .keySurvives(let flags):
            "Le contrôle d'accès de l'élément est \(flags), dont la clé survit à l'ajout d'un visage ou d'une empreinte."
        case .useCurrentSet:
            "N'utilisez que biometryCurrentSet, pour que l'ajout d'un visage ou d'une empreinte détruise la clé."
        case .matchReused:
            "Le contexte de l'app a une durée de réutilisation : une reconnaissance récente sur l'écran verrouillé a suffi, sans aucune demande d'authentification."
        case .reuseNothing: "Laissez touchIDAuthenticationAllowableReuseDuration à zéro."
        case .contextKept:
            "L'app conserve un LAContext déjà authentifié. Sa preuve resservant, aucune demande d'authentification ne s'ouvre."
        case .newContext: "Créez un LAContext pour chaque déverrouillage, et invalidez-le ensuite."
        case .openedDespite(let failure):
            "L'app a ouvert le coffre alors que \(failure). Aucune protection de l'enclave ne s'y opposait."
        case .endErrorsInPassword: "Faites aboutir toute erreur au mot de passe. "
        case .whatItKept: "ce qu'elle avait conservé"
        case .shownUnasked(let source):
            "L'app a affiché le contenu sans reconnaissance ni mot de passe, en utilisant \(source)."
        case .keychainOutlivesApp: " Le trousseau survit à une réinstallation, contrairement aux fichiers de l'app."
        case .openedByInput(let step):
            "Après l'étape « \(step) », l'app a affiché le contenu sans reconnaissance ni mot de passe. Aucune protection de l'enclave ne s'y opposait."
        case .shownBehindPrompt:
            "L'app a gardé le contenu en mémoire, et l'affiche derrière sa demande d'authentification."
        case .shownDespite(let failure): "L'app a gardé le contenu en mémoire, et l'a réaffiché alors que \(failure)."
        case .unlockedAfterTap(let label):
            "Après que le propriétaire a touché « \(label) », l'app ne s'est pas verrouillée en passant en arrière-plan, et a réaffiché le contenu sans demande d'authentification."
        case .lockEachTime:
            "Verrouillez le coffre chaque fois que l'utilisateur quitte l'app. Si l'équipe accepte une exception, limitez-la dans le temps, et relancez la revue en donnant sa durée à --after."
        case .keptWhileAway:
            "L'app a gardé le contenu en mémoire en arrière-plan, et l'a réaffiché sans demande d'authentification."
        case .useMonotonicClock:
            "Mesurez le temps sur l'horloge interne (monotone), et exigez le mot de passe quand les deux horloges divergent."
        case .giveWholeGrace:
            " Si l'équipe accepte un délai de grâce, donnez sa durée entière à --after, et ne le faites courir que lorsque l'utilisateur quitte un coffre ouvert."
        case .reviewWithGrace:
            " Si l'équipe accepte un délai de grâce, relancez la revue en donnant sa durée à --after."
        case .usesWallClock: " Elle mesure le temps sur l'horloge du téléphone, que n'importe qui peut régler."
        case .shown(let thing): "L'app affiche \(thing) alors que l'inconnu tient le téléphone."
        case .printed(let thing):
            "L'app écrit \(thing) dans ses journaux, et les journaux d'un téléphone peuvent être récupérés. La vue Appels montre à quel endroit."
        case .clearFromScreen:
            "Effacez un mot de passe dès qu'il a été validé, et n'affichez aucun secret en dehors du coffre ouvert."
        case .neverLogSecrets:
            "N'écrivez jamais un mot de passe, une clé ou un jeton dans les journaux, même dans une version de débogage."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
