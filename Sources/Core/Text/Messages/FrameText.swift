/// The workbench's header, titles, timeline and diagrams.
package struct FrameText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func frame(_ text: FrameText) -> Phrase { text.phrase }
}

extension FrameText {
    package static let actionsPane: Self = Self("Actions", "Actions")
    package static let whyPane: Self = Self("Why", "Pourquoi")
    package static let statesPane: Self = Self("States", "États")
    package static let timelinePane: Self = Self("Timeline", "Historique")
    package static let keysPane: Self = Self("Keys", "Clés")
    package static let storagePane: Self = Self("Storage", "Stockage")
    package static let wirePane: Self = Self("Wire", "Réseau")
    package static let auditPane: Self = Self("Audit", "Audit")
    package static let backendPane: Self = Self("Backend", "Serveur")
    package static let faultsPane: Self = Self("Faults", "Pannes")
    package static let helpTitle: Self = Self("Help", "Aide")
    package static let comparisonTitle: Self = Self("This run, compared", "Ce parcours, comparé")
    package static let demoPassword: Self = Self("Demo password", "Mot de passe démo")
    package static let demoCode: Self = Self("Demo code", "Code démo")
    package static let checkFails: Self = Self("! check fails", "! vérification en échec")
    package static let noLongerSo: Self = Self("! no longer so", "! ce n'est plus le cas")
    package static let otherBranches: Self = Self("Other branches", "Autres branches")
    package static let theStart: Self = Self("The start", "Le début")
    package static let chooseEdge: Self = Self("Pick an arrow: click, or ← →", "Choisir : clic, ou ← →")
    package static let addedEdge: Self = Self("added", "ajoutée à PD-107")
    package static let takeMeThere: Self = Self("[ Take me there ]", "[ Y aller ]")
    package static let orEnter: Self = Self(" or Enter", " ou Entrée")
    package static let actionsTitle: Self = Self("What happens next", "Et ensuite ?")
    package static let paused: Self = Self("paused", "en pause")
    package static let online: Self = Self("online", "en ligne")
    package static let offline: Self = Self("OFFLINE", "HORS LIGNE")

    package static func tooSmall(width: Int, height: Int) -> Self {
        Self(
            "unlocksim needs 80×24 and has \(width)×\(height). Enlarge the window: nothing is lost. q quits.",
            "unlocksim demande 80×24 et dispose de \(width)×\(height). Agrandissez la fenêtre : rien n'est perdu. q quitte."
        )
    }
    package static func position(step: Int, last: Int) -> Self {
        Self("step \(step) of \(last)", "étape \(step) sur \(last)")
    }
    package static func demoPasscode(name: String) -> Self { Self("Demo \(name)", "\(name.startingWithCapital) démo") }
}
