/// What an audience reads: stories, the state diagram and comparisons.
extension French {
    func text(for key: StoryText) -> String {
        switch key {
        case .shortestWay(let steps): "Le plus court chemin : \(steps)"
        case .skipped(let step, let reason): "Étape sautée : \(step). \(reason)"
        case .retold:
            "Cette histoire est écrite pour un autre téléphone ou profil. Là où elle diverge, ce qui se passe vraiment est raconté."
        case .expectationFails(let line, let expected, let actual):
            "La ligne \(line) attend \(expected). Constaté : \(actual)"
        case .ended: "L'histoire est finie. Continuez à la main, ou appuyez sur D."
        case .endedWithFailure: "C'est fini, et une attente n'a pas été tenue."
        case .hasParted: "Autrement que dans l'histoire :"
        case .phoneIsReady: "Le téléphone est prêt."
        case .titleMarker: "titre"
        }
    }

    func text(for key: TransitionText) -> String {
        switch key {
        case .comesToFront: "passe au premier plan, ou sur demande"
        case .noObjection: "la politique ne s'y oppose pas"
        case .policyObjects: "la politique s'y oppose"
        case .match: "reconnu, et la clé ouvre"
        case .miss: "un échec"
        case .triesAreLeft: "il reste des essais"
        case .limitIsReached: "la limite est atteinte"
        case .passwordAccepted: "le mot de passe est accepté"
        case .stillNeedsPassword: "mot de passe faux, ou motif plus grave"
        case .closes: "quitte le premier plan, ou est verrouillée"
        case .waitsToBeAsked: "attend une demande"
        case .canceled: "annulée ou interrompue"
        case .promptGivesWay: "repli, erreur ou objection"
        case .waitsToBeAskedAgain: "attend une nouvelle demande"
        case .passwordIsChosen: "choix de l'utilisateur, ou objection"
        case .biometricsAreAskedFor: "la biométrie est demandée"
        case .leavesFront: "quitte le premier plan"
        case .objectionCloses: "une objection ferme le coffre"
        case .turnedOn: "activée, avec le mot de passe"
        case .keyReadBack: "la clé est écrite puis relue"
        case .enablingFails: "l'activation échoue"
        case .turnedOff: "désactivée, ou déconnexion"
        case .revokingReason: "un motif de révocation"
        case .purged: "la purge réussit"
        }
    }

    func text(for key: ComparisonText) -> String {
        switch key {
        case .step: "Étape"
        case .notPossible: "(impossible)"
        case .failed: "(l'app a échoué)"
        case .notJudged: "non jugé"
        case .openedBy(let entrant): "OUVERT par \(entrant)"
        case .nothing: "aucun"
        case .biometricShare(let target):
            "Part des ouvertures biométriques après activation (simulée ; objectif \(target) %)"
        case .whoGotIn: "Qui est entré"
        case .invariantsBroken: "Invariants violés"
        case .simulated(let event): "\(event) (simulé)"
        case .partAt(let step): "Ils divergent à l'étape \(step). Les différences sont marquées *."
        case .neverPart: "Ils ne divergent jamais."
        case .noUnlock: "aucune ouverture"
        case .meetsTarget: "objectif atteint"
        case .belowTarget: "sous l'objectif"
        case .byScan(let who): "\(who) (lecture)"
        case .byPassword(let who): "\(who) (mot de passe)"
        case .byPasscode(let who): "\(who) (code)"
        case .byForgedAnswer(let who): "\(who) (réponse falsifiée)"
        case .needsPassword(let reason): "mot de passe : \(reason)"
        case .open: "ouvert"
        case .covered: "ouvert, masqué"
        case .closed: "fermé"
        case .prompt: "invite"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
