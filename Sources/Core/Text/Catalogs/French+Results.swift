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
            "Cette phrase est une vérification, quel que soit son mot-clé. Pour provoquer cet état, écrivez : \(deed)"
        case .revokedIsMomentary: "L'état REVOKED ne dure qu'un instant. Écrivez : la biométrie a été révoquée"
        case .idleOpening(let line):
            "La ligne \(line) n'a rien fait, car l'app était déjà au premier plan. Pour partir d'une app verrouillée, ajoutez avant : l'app est verrouillée"
        case .failedHeading: "En échec :"
        case .totals(let scenarios, let passed, let failed):
            "\(Self.count(scenarios, "scénario")) : \(Self.count(passed, "réussi")), \(failed) en échec"
        case .empties(let count): Self.count(count, "vide")
        case .warnings(let count): Self.count(count, "avertissement")
        case .footer:
            "Produit par unlocksim, sur un téléphone simulé. Ce document ne prouve pas qu'une app publiée est sûre sur un vrai téléphone."
        case .actionUnderThen:
            "C'est une action : elle a été exécutée, et non vérifiée. Placez-la sous Quand, ou dites ce qu'il faut vérifier."
        case .plainPlaceholder(let name):
            "<\(name)> a été pris pour du texte ordinaire. Un paramètre exige un plan de scénario, avec un tableau d'exemples."
        case .undoneGiven: "La suite rouvre le coffre. Placez cette phrase après."
        case .someSteps: "des étapes"
        case .noSteps: "le scénario est vide"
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
        case .isEmpty(let place): "\(place): Ce scénario est vide : rien n'a été vérifié."
        case .assertsNothing:
            "Ce scénario ne vérifie rien : seuls ont été jugés les invariants et le fait que ses étapes soient possibles."
        case .markPassed: "ok    "
        case .markFailed: "ÉCHEC "
        case .markEmpty: "VIDE  "
        case .introduction:
            "Chaque scénario est une courte histoire, jouée sur un téléphone simulé. Ouvrez-en un pour voir le téléphone après chaque étape, la raison de son comportement et ce qui a été vérifié."
        case .failedScenario(let name): "En échec : \(name)"
        case .title: "Déverrouillage biométrique : résultats des scénarios"
        case .line(let number, let text): "Ligne \(number) : \(text)"
        case .expectedValue(let text): "Attendu : \(text)"
        case .actualValue(let text): "Obtenu : \(text)"
        case .checked: "✓ Vérifié : "
        case .doesNotHold: "✕ Non conforme : "
        case .notChecked: "Non vérifié : "
        case .badgePassed: "✓ Réussi"
        case .badgeFailed: "✕ Échec"
        case .badgeEmpty: "○ Vide"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
