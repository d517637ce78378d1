/// The words that may follow a check, and what each means.
extension French {
    func text(for key: QualifierText) -> String {
        switch key {
        case .throughout: "tout du long"
        case .atNoPoint: "à aucun moment"
        case .inTheWindow: "dans la fenêtre"
        case .earlier: "auparavant"
        case .again: "de nouveau"
        case .newly: "depuis peu"
        case .byItself: "de soi-même"
        case .atOnce: "sans délai"
        case .inSight: "avec l'app en vue"
        case .onceLooked: "une fois l'app ouverte"
        case .window(let steps): "sur \(Self.count(steps, "étape"))"
        case .meaning(let qualifier): meaning(of: qualifier)
        }
    }

    private func meaning(of qualifier: QualifierText) -> String {
        switch qualifier {
        case .throughout:
            "C'est vrai dans toute la fenêtre. Seule sa première étape peut le provoquer, et quelque chose doit suivre."
        case .atNoPoint: "Ce n'est jamais vrai dans la fenêtre."
        case .inTheWindow:
            "C'est vrai maintenant, ou c'est arrivé dans la fenêtre. Les événements ne sont comptés que dans la fenêtre."
        case .earlier: "Cela a été vrai à un moment du scénario."
        case .again: "C'est vrai maintenant, et c'est arrivé au moins deux fois."
        case .newly: "C'est vrai maintenant, et c'est arrivé dans la fenêtre."
        case .byItself: "C'est arrivé dans la fenêtre, sans que rien soit touché ni saisi pour cela."
        case .atOnce: "C'est arrivé dans la fenêtre, et pas à force d'attendre."
        case .inSight: "L'app est au premier plan ou dans le sélecteur d'apps."
        case .onceLooked: "Cela resterait vrai si l'app était ouverte maintenant."
        case .window, .meaning: "La fenêtre compte ce nombre d'étapes, hors mise en place."
        }
    }
}
