/// The frame of the traceability matrix. A status fits in 22 cells.
extension French {
    func text(for key: CoverageText) -> String {
        switch key {
        case .legend:
            "Une ligne est couverte lorsqu'un scénario réussi vérifie ce qu'elle affirme. Elle est seulement surveillée si le simulateur l'a vue respectée sans qu'aucun scénario la vérifie, et exercée si sa situation s'est simplement produite."
        case .columnID: "Identifiant"
        case .columnMeaning: "Exigence"
        case .columnStatus: "Statut"
        case .columnScenarios: "Scénarios"
        case .met: "couvert"
        case .metInOneProfile: "couvert dans un profil"
        case .metWithException: "couvert sauf exception"
        case .exercised: "seulement exercé"
        case .failing: "EN ÉCHEC"
        case .violated: "VIOLÉ"
        case .notCovered: "NON COUVERT"
        case .notModeled: "non modélisé"
        case .notJudged: "non jugé"
        case .inScenario(let place, let name): "Dans \(place) : \(name)"
        case .total(let met, let judged, let unit): "\(unit) : \(met) sur \(judged)"
        case .onlyUnderSignIn(let count): " (dont \(count) avec le seul profil signin)"
        case .andViolated(let count): " ; \(Self.count(count, "violation"))"
        case .andFailing(let count): " ; \(count) en échec"
        case .andExercised(let count): " ; \(count) sans vérification"
        case .andNotModeled(let count): " ; \(count) hors du modèle"
        case .andNotJudged(let count): " ; \(count) sans verdict"
        case .red(let design, let open, let failing):
            "ROUGE pour \(design) : \(Self.count(open, "ligne")) à traiter, et \(Self.count(failing, "scénario")) en échec."
        case .exceptionTitle(let story): "Exception : \(story)"
        case .omitted(let meaning, let reason): "\(meaning) : \(reason)"
        case .brokenBy(let steps): "Violé par : \(steps)."
        case .brokenElsewhere(let designs): "Violé avec d'autres réglages : \(designs)."
        case .exceptionNote(let text, let story):
            "Exception : \(text) Voir : unlocksim demo \(story.shellWord) --lang fr"
        case .idsTitle: "Exigences de PD-107"
        case .idsUnit: "Exigences de PD-107 couvertes"
        case .transitionsTitle: "Transitions de PD-107"
        case .transitionsUnit: "Transitions de PD-107 couvertes"
        case .addedTitle: "Transitions ajoutées"
        case .addedUnit: "Transitions ajoutées couvertes"
        case .signInTitle: "Exigences de connexion"
        case .signInUnit: "Critères et cas limites de connexion couverts"
        case .keychainTitle: "Règles du trousseau"
        case .keychainUnit: "Règles du trousseau couvertes"
        case .design(let profile, let changes): "\(profile) (\(changes))"
        case .tagsTitle: "Identifiants tirés des étiquettes"
        case .tagged(let id, let remark): "les scénarios étiquetés @\(id)\(remark)"
        case .withOtherSettings(let count): " (dont \(count) avec d'autres réglages)"
        case .passing: "réussi"
        case .leftToPerson: "à vérifier à la main"
        case .unchecked: "NON VÉRIFIÉ"
        case .fails: "échoue"
        case .hasWarning: "a un avertissement"
        case .checksNothing: "ne vérifie rien"
        case .passesWithViolation: "réussit, mais viole un invariant"
        case .leavesCheck: "laisse une vérification à faire à la main"
        case .passes: "réussit"
        case .failingTitle: "Scénarios en échec"
        case .title: "Déverrouillage biométrique : couverture des exigences"
        case .profile(let name, let device): "Profil : \(name) ; téléphone : \(device)"
        case .departures(let list): "Écarts par rapport à PD-107 : \(list)"
        case .noDeparture: "aucun"
        case .tagsTotal(let passing, let all): "Identifiants d'étiquettes validés : \(passing) sur \(all)"
        case .ofOtherDesigns(let count):
            "Scénarios qui choisissent d'autres réglages, et ne couvrent donc aucune exigence de PD-107 : \(count)."
        case .green(let design): "Vert pour \(design), sous réserve des exceptions indiquées."
        case .exceptionLink(let text, let link): "Exception : \(text) Voir \(link)."
        case .toWatch(let story):
            "Cette histoire se déroule avec le profil pd107. Pour la voir : unlocksim demo \(story.shellWord) --lang fr"
        case .counted(let scenarios, let failing, let byHand):
            "Pris en compte : \(Self.count(scenarios, "scénario")). Écartés : \(failing) non réussis, et \(byHand) à vérifier à la main."
        case .watched: "seulement surveillée"
        case .andWatched(let count): " ; \(count) sous simple surveillance"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
