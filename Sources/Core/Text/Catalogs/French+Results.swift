/// How scenarios went, for a terminal and for the storyboard.
extension French {
    func text(for key: ResultText) -> String {
        switch key {
        case .semicolon: " ; "
        case .example(let line): "(exemple de la ligne \(line))"
        case .readAs: "compris :"
        case .expected: "attendu :"
        case .actual: "obtenu :"
        case .why: "pourquoi :"
        case .alwaysACheck(let deed):
            "Ici, cette phrase est une vérification. Pour provoquer cet état, placez-la sous Soit, ou écrivez : \(deed)"
        case .revokedIsMomentary: "L'état REVOKED ne dure qu'un instant. Écrivez : la biométrie a été révoquée"
        case .ruleHasChanged(let isGuest):
            "\(isGuest ? "L'app ou une règle" : "Une règle") a changé depuis l'enregistrement de ce parcours, sauf si son fichier a été modifié."
        case .idleOpening(let line):
            "La ligne \(line) n'a rien fait, car l'app était déjà au premier plan. Pour partir d'une app verrouillée, ajoutez avant : l'app est verrouillée"
        case .failedHeading: "Non réussis :"
        case .totals(let scenarios, let passed, let failed):
            "\(Self.count(scenarios, "scénario")) : \(Self.count(passed, "réussi")), \(failed) en échec"
        case .warnings(let count): Self.count(count, "avertissement")
        case .footer:
            "Produit par unlocksim, sur un téléphone simulé. Ce document ne prouve pas qu'une app publiée est sûre sur un vrai téléphone."
        case .actionUnderThen:
            "C'est une action : elle a été exécutée, et non vérifiée. Placez-la sous Quand, ou dites ce qu'il faut vérifier."
        case .plainPlaceholder(let name):
            "<\(name)> a été pris pour du texte ordinaire. Un paramètre exige un plan de scénario, avec un tableau d'exemples."
        case .undoneGiven: "La suite rouvre le coffre. Placez cette phrase après."
        case .noWarning: "aucun avertissement, avec --strict"
        case .guestAnswers: "l'app invitée répond"
        case .stepIsPossible: "l'étape est possible"
        case .guestFailed: "elle a échoué"
        case .stepIsImpossible: "elle est impossible à ce moment-là"
        case .beganOtherwise(let profile): "S'écarte de PD-107 : le parcours a commencé avec le profil \(profile)"
        case .invariantHolds(let id, let meaning): "\(id) est respecté : \(meaning)"
        case .invariantIsViolated(let id): "\(id) est violé"
        case .assertTheViolation(let id): "Si c'est le but du scénario, ajoutez : Alors l'invariant \(id) est violé"
        case .finding(let id, let line, let text): "Constat : \(id) à la ligne \(line). \(text)"
        case .brokenGuarantee(let name, let line, let breach):
            "Garantie enfreinte : « \(name) », à la ligne \(line). \(breach)"
        case .leftToPerson(let line, let check): "Non jugé, à vérifier à la main (ligne \(line)) : \(check)"
        case .warning(let text): "Avertissement : \(text)"
        case .assertsNothing:
            "Ce scénario ne vérifie rien. Dites ce qui doit être vrai après ses étapes, par exemple : Alors le coffre est fermé"
        case .markPassed: "ok    "
        case .markFailed: "ÉCHEC "
        case .introduction:
            "Chaque scénario est une courte histoire, jouée sur un téléphone simulé. Ouvrez-en un pour voir le téléphone après chaque étape, la raison de son comportement et ce qui a été vérifié."
        case .title: "Déverrouillage biométrique : résultats des scénarios"
        case .line(let number, let text): "Ligne \(number) : \(text)"
        case .expectedValue(let text): "Attendu : \(text)"
        case .actualValue(let text): "Obtenu : \(text)"
        case .checked: "✓ Vérifié : "
        case .doesNotHold: "✕ Non conforme : "
        case .notChecked: "Non vérifié : "
        case .badgePassed: "✓ Réussi"
        case .badgeFailed: "✕ Échec"
        case .isEmpty: "Ce scénario est vide : rien n'a été vérifié. Ajoutez-lui des étapes."
        case .endsWithAction:
            "Le scénario se termine par une action, qui ne vérifie rien. Placez-la sous Quand, et dites sous Alors ce qui doit être vrai ensuite."
        case .ownCheck: "une vérification que le simulateur peut faire, avec --strict"
        case .onlyByHand: "toutes les vérifications sont à faire à la main"
        case .noIdleLimit: "Rien n'a fermé le coffre, et cette conception n'a pas de limite d'inactivité."
        case .markUnchecked: "NON VÉRIFIÉ "
        case .markByHand: "À LA MAIN "
        case .markUndefined: "NON COMPRIS "
        case .markNotJudged: "NON JUGÉ "
        case .badgeUnchecked: "✕ Non vérifié"
        case .badgeByHand: "○ À la main"
        case .badgeUndefined: "? Non compris"
        case .badgeNotJudged: "? Non jugé"
        case .accepted: " Ce risque est accepté."
        case .handedOver: " Le propriétaire a confié le téléphone ainsi : cela ne fait rien échouer."
        case .uncheckedCount(let count): "\(Self.count(count, "non vérifié"))"
        case .byHandCount(let count): "\(count) à la main"
        case .undefinedCount(let count): "\(count) non compris"
        case .notJudgedCount(let count): "\(Self.count(count, "non jugé"))"
        case .expectTheBreak(let name): "Si c'est le but du scénario, ajoutez : Alors la garantie \(name) est rompue"
        case .stillRequired(let reason):
            "Le mot de passe est requis pour cause de \(reason), et la dernière étape n'y a rien changé."
        case .withinIdleLimit(let idle, let limit):
            "Rien n'a fermé le coffre. La dernière activité remonte à \(idle), et la limite est de \(limit)."
        case .ownSetupWins(let flags): "Sa propre configuration l'emporte sur \(flags)."
        case .weakerAttacker(let name):
            "Les étapes d'un attaquant « \(name) » y suffisent, et --accept ne le nomme pas."
        case .passwordNeedsNetwork: "Le téléphone est hors ligne, et seul le serveur peut juger un mot de passe."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
