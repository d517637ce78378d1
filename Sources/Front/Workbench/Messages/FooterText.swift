import Text

/// The workbench's last two lines.
struct FooterText: Message {
    let phrase: Phrase

    static let takenOver: Self = Self(
        "You have taken over. Space or PgDn returns to the story.",
        "Vous avez pris la main. Espace ou PgDn ramène à l'histoire.")
    static let storyIsOver: Self = Self(
        "The end. C compares the profiles, and D picks another story.",
        "Fin. C compare les profils, et D propose une autre histoire.")
    static let nextLead: Self = Self("Next: ", "Ensuite : ")
    static let tryLead: Self = Self("Try: ", "Essayez : ")
    static let pressEnter: Self = Self("Press Enter", "Appuyez sur Entrée")
    static let clickHere: Self = Self("Click here", "Cliquez ici")
    static let enterKey: Self = Self("Enter", "Entrée")
    static let choose: Self = Self("choose", "choisir")
    static let escapeKey: Self = Self("Esc", "Échap")
    static let close: Self = Self("close", "fermer")
    static let down: Self = Self("down", "bas")
    static let up: Self = Self("up", "haut")
    static let stopTyping: Self = Self("stops typing", "fin de saisie")
    static let spaceKey: Self = Self("Space", "Espace")
    static let next: Self = Self("next", "suivant")
    static let back: Self = Self("back", "retour")
    static let pause: Self = Self("pause", "pause")
    static let play: Self = Self("play", "auto")
    static let workbench: Self = Self("workbench", "vue complète")
    static let present: Self = Self("present", "présenter")
    static let leave: Self = Self("leave", "sortir")
    static let views: Self = Self("views", "vues")
    static let whatIf: Self = Self("what if…", "et si…")
    static let toStory: Self = Self("story", "histoire")
    static let varySetting: Self = Self("vary a setting", "autre réglage")
    static let exportPage: Self = Self("export as HTML", "exporter en HTML")
    static let leftForGood: Self = Self(
        "You have left the story, and a server cannot go back. X ends it.",
        "Vous avez quitté l'histoire, et un serveur ne revient pas en arrière. X y met fin.")
    static func press(key: String) -> Self { Self("Press \(key)", "Appuyez sur \(key)") }
    static func typesIt(key: String) -> Self { Self("\(key) types it", "\(key) le tape") }
    static func escapeThenPress(key: String) -> Self { Self("Press Esc, then \(key)", "Échap, puis \(key)") }
    static func secretLead(name: String) -> Self { Self("\(name): ", "\(name) : ") }
}
