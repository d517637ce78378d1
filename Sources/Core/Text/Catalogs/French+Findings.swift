/// The frame of a review's report: its attackers, findings and verdicts.
extension French {
    func text(for key: ReviewText) -> String {
        switch key {
        case .title(let app): "Qui parvient à entrer : \(app)"
        case .named(_, let description): description[.french]
        case .ofSeverity(let count, let severity): "\(count) de gravité \(severity)"
        case .severity(let name): "gravité \(name)"
        case .noFinding: "Aucun constat."
        case .findings(let count, let list): "\(Self.count(count, "constat")) : \(list)."
        case .situation(let phone, let when):
            "Le téléphone (\(phone)) est déverrouillé, et ses demandes d'authentification permettent plusieurs essais. Le propriétaire a activé la biométrie et quitté l'app. \(when), un inconnu prend le téléphone."
        case .nothingTried: "rien"
        case .allSequences(let depth, let states):
            "toutes les séquences d'au plus \(Self.count(depth, "étape")) et quelques-unes plus longues (\(Self.count(states, "état")))"
        case .shortSequences(let screens): "de courtes séquences sur \(Self.count(screens, "écran"))"
        case .tried(let strategies, let sequences, let walks, let steps):
            "\(Self.count(strategies, "stratégie connue", "stratégies connues")), \(sequences) et \(Self.count(walks, "parcours aléatoire", "parcours aléatoires")), soit \(Self.count(steps, "étape")) en tout"
        case .unfinished: ", sans aller jusqu'au bout"
        case .who: "qui :"
        case .how: "comment :"
        case .why: "cause :"
        case .change: "remède :"
        case .ids: "réf. :"
        case .watch: "à voir :"
        case .guarantees: "Garanties"
        case .whatWasTried: "Ce qui a été tenté"
        case .handOver(let path): "Le rapport à transmettre est \(path)"
        case .guarantee: "Garantie"
        case .result: "Résultat"
        case .brokenWhen: "Enfreinte quand"
        case .attacker: "Attaquant"
        case .canAlso: "Peut aussi"
        case .triedColumn: "Tentatives"
        case .fromTheCallLog: "Extrait du journal des appels"
        case .whyColumn: "Pourquoi"
        case .fact(let name): "\(name) :"
        case .promptRule: "── demande ──"
        case .finder: "une personne qui trouve le téléphone déverrouillé"
        case .thief: "un voleur qui connaît le code de l'appareil"
        case .jailbreak: "une personne qui dispose d'un jailbreak"
        case .finderCan:
            "ouvrir, quitter, arrêter et réinstaller l'app, toucher tout bouton, tenter un scan, annuler, attendre, couper le réseau, régler l'horloge"
        case .thiefCan:
            "verrouiller, redémarrer, enregistrer son visage ou son empreinte, s'authentifier par le code de l'appareil, retirer ce code, sauvegarder et restaurer"
        case .jailbreakCan:
            "falsifier la réponse d'une demande d'authentification, lire les fichiers, copier et restaurer les fichiers et le trousseau"
        case .getsIn(let who): "\(who) parvient à entrer"
        case .readable: "Les fichiers de l'app ou une sauvegarde contiennent de quoi ouvrir le coffre"
        case .switcherShowsVault: "Le sélecteur d'apps montre le coffre"
        case .stillOpens: "Le coffre s'ouvre encore alors que l'accès aurait dû être retiré"
        case .ownerShutOut: "Le propriétaire peut perdre l'accès pour de bon"
        case .getsTries(let who, let limit): "\(who) obtient plus de \(limit) essais"
        case .withBackup: ", qui peut faire une sauvegarde"
        case .orAnyone: ", ou n'importe qui : aucune attaque n'est nécessaire"
        case .notCutDown: "La revue a été arrêtée avant que ces étapes soient réduites à l'essentiel."
        case .notReproduced:
            "Une fois rejouées, ces étapes n'ont pas rompu la garantie. L'app ne se comporte peut-être pas toujours de la même façon."
        case .limits:
            "Une revue tente un nombre limité d'attaques sur un téléphone simulé. Elle peut prouver qu'une faille existe, jamais qu'une app est sûre."
        case .entryNotJudged:
            "Impossible de dire qui parvient à entrer : le déverrouillage biométrique n'a jamais fonctionné pendant la revue."
        case .nobodyGotIn: "Aucune tentative n'a permis à un inconnu d'entrer."
        case .nobodyGotInYet: "Aucun inconnu n'était entré quand cette revue partielle s'est arrêtée."
        case .later(let delay): "\(delay) plus tard"
        case .then: "Ensuite"
        case .interrupted: "Ce rapport est partiel : la revue a été interrompue."
        case .guestKeptFailing:
            "Ce rapport est partiel : la revue s'est arrêtée après des défaillances répétées de l'app invitée."
        case .trialNotJudged(let steps, let cause):
            "Non jugé : un essai qui s'est terminé par ces étapes : \(steps). \(cause)"
        case .unlockNeverSeen:
            "Même le scan du propriétaire n'a jamais ouvert le coffre. Vérifiez dans le simulateur que l'étape « le déverrouillage biométrique est en place » active bien la biométrie, et qu'un scan affiche ensuite le secret."
        case .broken(let severity, let attacker): "enfreinte (gravité \(severity), \(attacker))"
        case .coveredLate:
            "le contenu est masqué une fois l'app quittée, mais pas tant que le propriétaire garde le sélecteur d'apps ouvert"
        case .noScanOpened: "non jugée : aucun scan n'a ouvert le coffre"
        case .unbroken: "aucune faille trouvée"
        case .partlyJudged: "jugée en partie seulement"
        case .afterSignOutOnly:
            " après une déconnexion. Les avis sur le compte ne sont pas jugés : l'app n'en a demandé aucun"
        case .afterNewsOnly: " après un avis sur le compte. La déconnexion n'est pas jugée : l'app ne la propose pas"
        case .noRevocationSeen:
            "non jugée : l'app ne propose pas de déconnexion, et n'a demandé aucun avis sur le compte"
        case .madeBy(let version, let seed): " Produit par unlocksim \(version), avec la graine aléatoire \(seed)."
        case .severityColumn: "Gravité"
        case .cause: "Cause"
        case .remedy: "Remède"
        case .references: "OWASP et PD-107"
        case .story: "L'histoire"
        case .runAgainWith: "Pour la rejouer :"
        case .madeByVersion(let version, let seed):
            " Celle-ci a été réalisée par la version \(version), avec la graine aléatoire \(seed)."
        case .runAgain: "Pour rejouer"
        case .attackerNumber(let number, let count, let name): "Attaquant \(number) sur \(count), \(name)"
        case .progress(let lead, let steps, let findings):
            "\(lead) : \(Self.count(steps, "étape")), \(Self.count(findings, "constat")). Ctrl-C pour conclure."
        case .nothingReviewed(let cause):
            "La revue n'a pas eu lieu : le propriétaire n'a pas pu activer la biométrie, puis quitter l'app.\n\(cause)"
        case .givenAway: "L'app affiche ou journalise de quoi ouvrir le coffre"
        case .withLogs: ", qui peut récupérer les journaux du téléphone"
        case .accepted: " (risque accepté)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
