/// The workbench's last two lines.
package struct FooterText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func footer(_ text: FooterText) -> Phrase { text.phrase }
}

extension FooterText {
    package static let takenOver: Self = Self(
        "You have taken over. Space or PgDn returns to the story.",
        "Vous avez pris la main. Espace ou PgDn ramène à l'histoire.")
    package static let storyIsOver: Self = Self(
        "The end. C compares the profiles, and D picks another story.",
        "Fin. C compare les profils, et D propose une autre histoire.")
    package static let nextLead: Self = Self("Next: ", "Ensuite : ")
    package static let tryLead: Self = Self("Try: ", "Essayez : ")
    package static let pressEnter: Self = Self("Press Enter", "Appuyez sur Entrée")
    package static let clickHere: Self = Self("Click here", "Cliquez ici")
    package static let enterKey: Self = Self("Enter", "Entrée")
    package static let choose: Self = Self("choose", "choisir")
    package static let escapeKey: Self = Self("Esc", "Échap")
    package static let close: Self = Self("close", "fermer")
    package static let down: Self = Self("down", "bas")
    package static let up: Self = Self("up", "haut")
    package static let stopTyping: Self = Self("stops typing", "fin de saisie")
    package static let spaceKey: Self = Self("Space", "Espace")
    package static let next: Self = Self("next", "suivant")
    package static let back: Self = Self("back", "retour")
    package static let pause: Self = Self("pause", "pause")
    package static let play: Self = Self("play", "auto")
    package static let workbench: Self = Self("workbench", "vue complète")
    package static let present: Self = Self("present", "présenter")
    package static let leave: Self = Self("leave", "sortir")
    package static let views: Self = Self("views", "vues")
    package static let whatIf: Self = Self("what if…", "et si…")
    package static let toStory: Self = Self("story", "histoire")
    package static let varySetting: Self = Self("vary a setting", "autre réglage")
    package static let exportPage: Self = Self("export as HTML", "exporter en HTML")
    package static let leftForGood: Self = Self(
        "You have left the story, and a server cannot go back. X ends it.",
        "Vous avez quitté l'histoire, et un serveur ne revient pas en arrière. X y met fin.")

    package static func press(key: String) -> Self { Self("Press \(key)", "Appuyez sur \(key)") }
    package static func escapeThenPress(key: String) -> Self { Self("Press Esc, then \(key)", "Échap, puis \(key)") }
    package static func secretLead(name: String) -> Self { Self("\(name): ", "\(name) : ") }
}
