/// What an audience reads: stories, the state diagram and comparisons.
extension French {
    func text(for key: StoryText) -> String {
        switch key {
        case .shortestWay(let steps): "Le plus court chemin : \(steps)"
        case .skipped(let step, let reason): "Étape sautée : \(step). \(reason)"
        case .retold:
            "Cette histoire est écrite pour un autre téléphone ou profil. En cas d'écart, la légende décrit ce qui se passe réellement."
        case .expectationFails(let line, let expected, let actual):
            "La ligne \(line) attend \(expected). Constaté : \(actual)"
        case .ended: "L'histoire est finie. Continuez à la main, ou appuyez sur D."
        case .endedWithFailure: "L'histoire est finie, mais une vérification a échoué."
        case .hasParted: "Différent de l'histoire :"
        case .phoneIsReady: "Le téléphone est prêt."
        case .titleMarker: "titre"
        case .recognized: "Reconnu"
        case .notRecognized: "Non reconnu"
        case .weakDesign: "Conception vulnérable, présentée à titre d'exemple"
        case .phoneRestarts: "Le téléphone redémarre"
        case .signalIsLost: "Le téléphone perd le réseau"
        case .signalReturns: "Le réseau revient"
        case .tomorrowComes: "On attend jusqu'à demain"
        case .strangerTakesIt: "On le donne à un inconnu"
        case .ownerHasItBack: "Le propriétaire le récupère"
        case .strangerAddsFace: "Un voleur qui a le code ajoute son visage"
        case .strangerAddsFinger: "Un voleur qui a le code ajoute son doigt"
        case .findingMarker: "constat"
        case .storiesFeature: "Histoires"
        }
    }

    func text(for key: TransitionText) -> String {
        switch key {
        case .comesToFront: "ouverture, ou scan demandé"
        case .noObjection: "aucune règle ne s'y oppose"
        case .policyObjects: "une règle l'exige"
        case .match: "reconnu"
        case .miss: "non reconnu"
        case .triesAreLeft: "il reste des essais"
        case .limitIsReached: "trop d'échecs"
        case .passwordAccepted: "bon mot de passe"
        case .stillNeedsPassword: "refusé, ou autre règle"
        case .closes: "sortie ou verrouillage"
        case .waitsToBeAsked: "attend une demande"
        case .canceled: "annulé ou interrompu"
        case .promptGivesWay: "choix, erreur ou règle"
        case .waitsToBeAskedAgain: "attend un nouvel essai"
        case .passwordIsChosen: "choix, ou règle qui l'exige"
        case .biometricsAreAskedFor: "un scan est demandé"
        case .leavesFront: "l'app est quittée"
        case .objectionCloses: "une règle ferme le coffre"
        case .turnedOn: "activer"
        case .keyReadBack: "un scan confirme"
        case .enablingFails: "échec"
        case .turnedOff: "désactivation ou déconnexion"
        case .revokingReason: "un risque (visage ajouté…)"
        case .purged: "sa clé est supprimée"
        case .phoneSaysYes: "réponse positive"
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
        case .simulated(let event): "Événements \(event) (simulés)"
        case .partAt(let step): "Les colonnes divergent à l'étape \(step). Les différences sont marquées *."
        case .neverPart: "Aucune différence entre les colonnes."
        case .noUnlock: "aucune ouverture"
        case .meetsTarget: "objectif atteint"
        case .belowTarget: "sous l'objectif"
        case .byScan(let who): "\(who) (biométrie)"
        case .byPassword(let who): "\(who) (mot de passe)"
        case .byPasscode(let who): "\(who) (code)"
        case .byForgedAnswer(let who): "\(who) (réponse falsifiée)"
        case .needsPassword(let reason): "mot de passe : \(reason)"
        case .open: "ouvert"
        case .covered: "ouvert, masqué"
        case .closed: "verrouillé"
        case .prompt: "attend la biométrie"
        case .noStranger: "Aucun inconnu ne tient le téléphone dans ces étapes : ce cas n'est pas testé."
        case .strangerGetsIn(let under): "Un inconnu entre avec \(under)."
        case .strangerStaysOut(let under): "Ces étapes ne laissent entrer aucun inconnu avec \(under)."
        case .strangerIsNotJudged(let under):
            "L'entrée d'un inconnu n'est pas jugée avec \(under), où certaines étapes sont impossibles."
        case .guestFailed(let under): "Non jugé, car l'app a échoué : \(under)."
        case .guaranteeBreaks(let name, let under): "La garantie « \(name) » est enfreinte avec \(under)."
        case .invariantsBreak(let under): "Un invariant de PD-107 est violé avec \(under)."
        case .missesTarget(let target, let under): "Moins de \(target) % des ouvertures se font par scan avec \(under)."
        case .forgeryGetsIn(let under): "Une réponse falsifiée ouvre le coffre avec \(under)."
        case .firstBreakOnly: "Un ! marque seulement la première étape où chacune de ces règles est enfreinte :"
        case .partnerGetsIn(let under): "Le partenaire entre avec \(under)."
        case .brokenGuarantee(let name, let breach): "\(name) : \(breach)"
        case .violatedInvariant(let id, let meaning): "\(id), qui promet : \(meaning)"
        case .share(let percent, let biometric, let all): "\(percent) % (\(biometric)/\(all))"
        }
    }

    func text(for key: DiagramText) -> String {
        switch key {
        case .appMachine: "Déverrouillage de l'app"
        case .biometricMachine: "Activation de la biométrie"
        case .locked: "Fermé"
        case .checking: "Contrôle"
        case .prompting: "Attend le scan"
        case .failed: "Échec du scan"
        case .needsPassword: "Mot de passe"
        case .unlocked: "Coffre ouvert"
        case .disabled: "Désactivée"
        case .enabling: "En cours"
        case .enabled: "Activée"
        case .revoked: "Révoquée"
        case .rules: "Exigé après :"
        case .passwordRules: "Le mot de passe est exigé après : "
        case .restart: "un redémarrage"
        case .newEnrollment: "un visage ou un doigt ajouté"
        case .passwordChange: "un changement de mot de passe"
        case .otherRules: "et d'autres cas"
        case .lastWay: "dernier"
        case .notWalked: "pas encore"
        case .idle(let span): "\(span) d'inactivité"
        case .session(let span): "\(span) de session"
        case .walked(let count, let all): "parcouru (\(count) sur \(all))"
        case .appCount(let count): "Échecs selon l'app : \(count)"
        case .phoneCount(let count): "Échecs selon le téléphone : \(count)"
        case .way(let from, let to, let trigger): "De « \(from) » à « \(to) » : \(trigger)."
        case .taken: "parcouru"
        case .walkedByScenarios: "Les états parcourus par ces scénarios"
        case .metByScenarios: "Les transitions satisfaites"
        case .solidIsWalked: "Une flèche pleine en fait partie, une flèche en pointillé non."
        }
    }

    func text(for key: ShareText) -> String {
        switch key {
        case .title: "Le déverrouillage biométrique, pas à pas"
        case .introduction:
            "Choisissez une histoire et cliquez sur Suivant. À chaque étape, vous pouvez toucher le téléphone, ou demander « et si… »."
        case .needsScript:
            "Les histoires se jouent dans un navigateur. Enregistrez ce fichier pour l'y ouvrir. Les constats ci-dessous se lisent tels quels."
        case .story: "Histoire"
        case .phone: "L'écran du téléphone"
        case .next: "Suivant"
        case .back: "Retour"
        case .nextStory: "Histoire suivante"
        case .toFindings: "Voir les constats"
        case .backToStory: "Revenir à l'histoire"
        case .why: "Pourquoi"
        case .whatIf: "Et si…"
        case .andThen: "Et ensuite…"
        case .detour: "Et si"
        case .detourEnds:
            "Cette variante s'arrête ici : la page ne prévoit que deux étapes après un « Et si ». Revenez en arrière, ou reprenez l'histoire."
        case .states: "État de l'app :"
        case .waysAsText: "Le schéma sous forme de liste"
        case .findings: "Constats à prendre en charge"
        case .noFindings:
            "Aucune histoire de cette page n'est marquée comme constat, n'échoue ni n'enfreint de règle. Cela ne dit rien des étapes qu'elles ne jouent pas."
        case .toldOtherwise:
            "Cette histoire se déroule autrement sur ce téléphone ou ce profil : son constat n'est pas confirmé ici."
        case .owner: "Responsable"
        case .decision: "Décision"
        case .watch: "Voir l'histoire"
        case .print: "Imprimer les constats"
        case .footer:
            "Produit par unlocksim, sur un téléphone simulé. Chaque écran a été calculé à l'avance par son moteur. Cela ne prouve pas qu'une app publiée soit sûre sur un vrai téléphone."
        case .position(let step, let last): "Étape \(step) sur \(last)"
        case .computing(let number, let count): "Calcul des variantes de l'histoire \(number) sur \(count)…"
        case .pageHasFailures(let count):
            "La page est écrite. Histoires en échec : \(count). Elle raconte ce qui s'y passe vraiment, et les range parmi les constats."
        case .emptyStory(let place):
            "\(place) : Ce scénario est vide, il n'y a donc rien à montrer. Ajoutez-lui des étapes."
        case .tooManySteps(let count, let limit):
            "Ces scénarios font \(count) étapes, et une page en contient \(limit). Choisissez-en moins, avec FICHIER:LIGNE ou --tags."
        case .partsFromStory: "L'histoire se déroule autrement que prévu : la page raconte ce qui se passe vraiment."
        case .failsAt(let line):
            "La ligne \(line) de cette histoire échoue. À partir de là, la page raconte ce qui se passe vraiment, sans rien vérifier."
        case .differsFrom(let line):
            "Cette histoire est écrite pour un autre téléphone ou profil, et sa ligne \(line) échoue ici. À partir de là, la page raconte ce qui se passe vraiment, sans rien vérifier."
        case .notConfirmed: "Cette histoire échoue : son constat n'est pas confirmé."
        case .writtenForAnotherSetup:
            "(Constat écrit pour un autre téléphone ou profil. L'histoire se déroule de la même façon ici.)"
        case .mismatch(let expected, let actual): " Attendu : \(expected). Constaté : \(actual)."
        case .checksNothing:
            "Cette histoire se termine sans vérification : elle montre ce qui se passe, et ne confirme rien."
        case .leftOut(let count): "Histoires non comprises, et donc absentes de la page : \(count)."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
