/// The messages about guarantees and guests.
extension French {
    func text(for key: GuaranteeText) -> String {
        switch key {
        case .entry: "Le contenu du coffre est à l'écran alors que l'inconnu tient le téléphone."
        case .storage: "Le secret, sa clé ou le mot de passe est stocké en clair, journalisé ou montré à l'inconnu."
        case .cover: "Le sélecteur d'apps montre le contenu du coffre."
        case .revocation: "Le coffre s'ouvre sans mot de passe après une déconnexion ou un avis qui retire l'accès."
        case .recovery:
            "Même en ligne, avec le code et le mot de passe, le propriétaire doit réinstaller l'app pour entrer."
        case .tries(let limit): "L'app laisse l'inconnu tenter plus de \(limit) scans sans exiger le mot de passe."
        case .broken(let name, let breach): "La garantie « \(name) » est enfreinte. \(breach)"
        case .holds(let person): "Tenu par \(person)"
        case .brokenLabel: "ENFREINTE"
        case .noneIsBroken: "aucune"
        case .guaranteesBroken: "Garanties enfreintes (hors récupération)"
        case .heading: "Quand une garantie est enfreinte"
        case .stillOpen(let who): "\(who) (resté ouvert)"
        case .byWay(let who, let way): "\(who) (\(way))"
        case .handedOver:
            "Le téléphone a changé de mains alors que le coffre était ouvert, ce qui est le fait du propriétaire."
        }
    }

    func text(for key: GuestText) -> String {
        switch key {
        case .promptOpens: "Une demande d'authentification s'ouvre, et l'app attend son résultat."
        case .promptSucceeded: "La demande d'authentification a abouti."
        case .contextHoldsProof: "Le contexte garde une preuve antérieure : rien n'est demandé à l'utilisateur."
        case .matchWasReused:
            "Une reconnaissance récente sur l'écran verrouillé suffit : rien n'est demandé à l'utilisateur."
        case .answerWasForged: "La réponse est falsifiée. L'enclave n'a reconnu personne."
        case .forgeryOpensNoItem: "La réponse est falsifiée : l'enclave garde la clé de l'élément."
        case .itemIsUnguarded: "L'élément n'a pas de contrôle d'accès : il est remis sans preuve."
        case .itemIsInvalidated:
            "La clé de l'élément a été détruite quand les visages, les empreintes ou le code ont changé."
        case .storedUnguarded: "L'élément est stocké sans contrôle d'accès."
        case .storedBehind(let flags): "L'élément est protégé par \(flags)."
        case .enrollmentsChanged:
            "Les visages et empreintes enregistrés ont changé. Seuls les éléments protégés par biometryCurrentSet ne s'ouvrent plus."
        case .noSuchItem: "Aucun élément de l'app ne correspond."
        case .duplicateItem: "Cet élément existe déjà. Les éléments survivent à une réinstallation."
        case .badDictionary: "Une clé ou une valeur est inconnue, ou deux se contredisent."
        case .foreignGroup: "L'app n'est pas dans ce groupe d'accès."
        case .notModeled: "Le téléphone simulé n'a pas cette fonction."
        case .authenticationFailed: "Personne n'a été reconnu, ou personne ne peut l'être."
        case .userCanceled: "L'utilisateur a annulé la demande d'authentification."
        case .userChoseFallback: "L'utilisateur a choisi le bouton de secours de la demande d'authentification."
        case .systemCanceled: "Le système a fermé la demande d'authentification."
        case .contextIsInvalid: "Le contexte a été invalidé."
        case .interactionNotAllowed:
            "Le téléphone est verrouillé, aucune demande d'authentification n'est permise, ou une panne est simulée."
        case .noPasscode: "Le téléphone n'a pas de code."
        case .noBiometry: "Le capteur est absent, en panne, ou interdit à l'app."
        case .nobodyIsEnrolled: "Aucun visage ni aucune empreinte n'est enregistré."
        case .sensorIsLocked: "Le capteur est bloqué jusqu'à la saisie du code."
        case .callsPane: "Appels"
        case .noCalls: "L'app n'a encore fait aucun appel."
        case .output: "L'app a écrit :"
        case .welcome: "Ce téléphone exécute votre app. Ouvrez-la, et suivez ses appels système dans la vue Appels."
        case .vaultWasUncovered: "L'app réaffiche le secret. Elle l'avait gardé, et n'a rien demandé."
        case .strangersScans(let count): "\(count) scans de l'inconnu"
        case .open: "OUVERT"
        case .closed: "VERROUILLÉ"
        case .notRunning: "ARRÊTÉE"
        case .scansLabel: "Essais"
        case .waiting: "En attente de l'app…"
        case .exploreApp: "Touchez un bouton de l'app, ou choisissez une étape."
        case .onlyForGuests: "Cette vue est pour une app invitée. Lancez-en une avec --app."
        case .vaultOpened(let way): "L'app montre le secret. Ce qui l'a ouverte : \(way)."
        case .label(let name): "invitée : \(name)"
        case .invariantsNotJudged(let ids): "Non jugés pour une app invitée : \(ids)."
        case .farewell(let path, let command):
            "Ce parcours est dans \(path)\nPour le reprendre : unlocksim --resume --app \(command.shellWord)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
