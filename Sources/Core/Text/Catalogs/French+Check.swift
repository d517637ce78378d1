/// What the search of states tried, and what it found.
extension French {
    func text(for key: CheckText) -> String {
        switch key {
        case .waitingEvents(let count): "\(Self.count(count, "événement")) d'audit en attente"
        case .wrongPasswords(let count):
            "\(Self.count(count, "mot de passe incorrect", "mots de passe incorrects")) de suite"
        case .unreadNews(let count): Self.count(count, "événement de sécurité non lu", "événements de sécurité non lus")
        case .failedScans(let count): "\(Self.count(count, "scan")) en échec de suite"
        case .misses(let count): "\(Self.count(count, "échec")) de suite au capteur"
        case .latches(let count): "\(Self.count(count, "motif retenu", "motifs retenus")) à la fois"
        case .clockShift(let span): "une horloge décalée de \(span)"
        case .waiting(let span): "\(span) d'attente"
        case .recovery: "le mot de passe permet toujours de rouvrir le coffre"
        case .nothingYet: "rien ne s'est encore passé"
        case .biometricsAreOff: "la biométrie est désactivée"
        case .idleLimit: "30 minutes de PD-107"
        case .limitRuns(let name): "le délai (\(name)) n'est pas écoulé"
        case .backoffRuns(let failure): "l'attente après l'échec n° \(failure) n'est pas écoulée"
        case .resetIsForced: "la réinitialisation est imposée"
        case .backendThrottles: "le serveur limite les essais"
        case .retryIsDue: "le premier renvoi est prévu et rien n'a encore attendu"
        case .appInFront: "l'app est au premier plan"
        case .noCrashArmed: "l'app est au premier plan et aucun plantage n'est programmé"
        case .cryptography:
            "La recherche fait tourner le vrai moteur avec une cryptographie simplifiée. Les contre-exemples sont rejoués avec la vraie."
        case .omission(let steps): "Étapes exclues, car elles exigent un jailbreak : \(steps)."
        case .heading(let profile, let device): "Vérification du profil \(profile) ; téléphone : \(device)."
        case .size(let states, let capped, let transitions, let depth):
            "  \(Self.count(states, "état")) (dont \(capped) au-delà d'un plafond), \(Self.count(transitions, "transition")), profondeur \(depth)"
        case .after(let steps): "Après : \(steps)"
        case .withRetries:
            "Avec : des demandes d'authentification qui permettent plusieurs essais, comme sur un vrai téléphone"
        case .steps(let list): "Étapes : \(list)"
        case .caps(let list): "Au plus : \(list)"
        case .violatedBy(let id): "\(id) est violé par :"
        case .toWatch(let file): "  Pour le voir : unlocksim play \(file.shellWord)"
        case .onlyWhile(let condition): " (tant que \(condition))"
        case .violated: "VIOLÉ"
        case .notJudged: "non jugé"
        case .notReached: "non atteint"
        case .noViolation: "rien trouvé"
        case .onlySampled: "sondage seul"
        case .searchedCompletelyIn(let focuses): "Exploré en entier, sous les plafonds : \(focuses)"
        case .sampledIn(let focuses): "Seulement sondé : \(focuses)"
        case .neverReachedIn(let focuses): "Jamais atteint : \(focuses)"
        case .stepsOnlySampled(let list): "Ces étapes n'ont été que sondées : \(list)."
        case .stepsNeverTaken(let list):
            "Ces étapes n'ont jamais été possibles, et n'ont donc pas été jugées : \(list)."
        case .noProof:
            "Ce n'est pas une preuve pour toute la conception, car chaque thème s'en tient à ses étapes et à ses plafonds."
        case .guaranteesNotJudged:
            "Non jugées ici : les six garanties, dont la limite des essais d'un inconnu. `unlocksim review` les juge."
        case .noWayBack: "Toutes les étapes possibles pour rouvrir le coffre ont été faites, et il reste fermé."
        case .seed(let number): "La graine est \(number)."
        case .foundIn(let focuses): "Trouvé dans : \(focuses)"
        case .notSearched(let focuses): "Thèmes non explorés : \(focuses)."
        case .idsOnlySampled(let ids): "Il n'y a que des sondages pour \(ids)."
        case .sampled(let walks): "sondage par \(Self.count(walks, "parcours aléatoire", "parcours aléatoires"))"
        case .walkLength(let steps): "\(Self.count(steps, "étape")) par chemin"
        case .wrongPasscodes(let count): "\(Self.count(count, "code incorrect", "codes incorrects")) de suite"
        case .eachWalk(let setups): "Dans certains parcours : \(setups)"
        case .startingAfter(let scenario):
            "Chaque recherche part de la fin de \(scenario), et ne dit rien des autres points de départ."
        case .startFails(let scenario):
            "Rien n'a été exploré, car le scénario de \(scenario) échoue. Corrigez-le, ou donnez-en un autre à --from."
        case .startDiffers(let scenario, let reason):
            "Le scénario de \(scenario) n'arrive pas à sa fin avec la cryptographie simplifiée de la recherche. Donnez-en un autre à --from. \(reason)"
        case .complete: "recherche complète"
        case .depthLimit(let depth): "recherche limitée à la profondeur \(depth)"
        case .stateLimit(let states): "recherche limitée à \(Self.count(states, "état"))"
        case .afterViolation: "recherche arrêtée après ses violations"
        case .interrupted: "recherche partielle, interrompue"
        case .outOfMemory: "recherche partielle, faute de mémoire"
        case .memoryLimit(let mebibytes):
            "La limite de mémoire de \(mebibytes) Mio est atteinte. Augmentez --memory, ou réduisez --depth."
        case .isPartial: "Ce résultat est partiel."
        case .violations(let ids): "Violations : \(ids)."
        case .noneWithinCaps(let focuses):
            "Aucune violation dans les états que ces thèmes peuvent atteindre sous leurs plafonds : \(focuses)."
        case .noneSoFar(let focuses):
            "Rien n'a été trouvé sur les chemins suivis par ces thèmes, ce qui ne dit rien des autres chemins : \(focuses)."
        case .neverArose(let ids): "Rien n'est démontré pour \(ids), dont la situation ne s'est jamais présentée."
        case .progress(let focus, let depth, let states, let transitions):
            "\(focus) : profondeur \(depth), \(Self.count(states, "état")), \(Self.count(transitions, "transition"))"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
