import Text

/// The workbench's header, titles, timeline and diagrams.
struct FrameText: Message {
    let phrase: Phrase

    static let comparisonTitle: Self = Self("This run, compared", "Ce parcours, comparé")
    static let demoPassword: Self = Self("Demo password", "Mot de passe démo")
    static let demoCode: Self = Self("Demo code", "Code démo")
    static let checkFails: Self = Self("! check fails", "! vérification en échec")
    static let noLongerSo: Self = Self("! no longer so", "! ce n'est plus le cas")
    static let otherBranches: Self = Self("Other branches", "Autres branches")
    static let theStart: Self = Self("The start", "Le début")
    static let chooseEdge: Self = Self("Pick an arrow: click, or ← →", "Choisir : clic, ou ← →")
    static let takeMeThere: Self = Self("[ Take me there ]", "[ Y aller ]")
    static let orEnter: Self = Self(" or Enter", " ou Entrée")
    static let actionsTitle: Self = Self("What happens next", "Et ensuite ?")
    static let paused: Self = Self("paused", "en pause")
    static func tooSmall(width: Int, height: Int) -> Self {
        Self(
            "unlocksim needs 80×24 and has \(width)×\(height). Enlarge the window: nothing is lost. q quits.",
            "unlocksim demande 80×24 et dispose de \(width)×\(height). Agrandissez la fenêtre : rien n'est perdu. q quitte."
        )
    }
    static func position(step: Int, last: Int) -> Self {
        Self("step \(step) of \(last)", "étape \(step) sur \(last)")
    }
    static func demoPasscode(name: String) -> Self { Self("Demo \(name)", "\(name.startingWithCapital) démo") }
}

extension Phrase {
    static func frame(_ text: FrameText) -> Phrase { text.phrase }
}
