/// The workbench's answers to a command.
package struct NoticeText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func notice(_ text: NoticeText) -> Phrase { text.phrase }
}

extension NoticeText {
    package static let cannotRewind: Self = Self(
        "A real server cannot be rewound.", "Un vrai serveur ne permet pas de revenir en arrière.")
    package static let noWait: Self = Self("Nothing imposes a wait now.", "Rien n'impose d'attente.")
    package static let nothingToUndo: Self = Self("There is nothing to undo.", "Il n'y a rien à annuler.")
    package static let nothingToRedo: Self = Self("There is nothing to redo.", "Il n'y a rien à rétablir.")
    package static let serverKeepsItsLog: Self = Self(
        "A real server keeps its own log: use unlocksim audit export.",
        "Un vrai serveur garde son journal : voir unlocksim audit export.")
    package static let nothingToExport: Self = Self(
        "Take a step first: an empty run is evidence of nothing.",
        "Faites d'abord une étape : un parcours vide ne prouve rien.")
    package static let nothingToCompare: Self = Self(
        "Take a few steps first, then compare them.", "Faites d'abord quelques étapes.")
    package static let noStories: Self = Self(
        "The stories are not installed beside the program.", "Les histoires ne sont pas installées avec le programme.")
    package static let passwordLeftOut: Self = Self(
        "The saved run leaves this password's text out, and uses a made-up one.",
        "Le parcours enregistré omet ce mot de passe, et en invente un autre.")
    package static let cannotSearch: Self = Self(
        "The search tries steps and takes them back, which a real server cannot.",
        "La recherche essaie des étapes puis les annule, ce qu'un vrai serveur ne permet pas.")
    package static let noWayFound: Self = Self(
        "No way there was found on this phone and profile. Start over with others.",
        "Aucun chemin trouvé sur ce téléphone et ce profil. Recommencez avec d'autres.")
    package static let emptyField: Self = Self(
        "The field is empty. Type the demo secret below, or click it.",
        "Le champ est vide. Saisissez le code ou le mot de passe démo ci-dessous, ou cliquez dessus.")
    package static let nowhereToPaste: Self = Self(
        "Nothing here takes pasted text. Open the palette with : first.",
        "Rien ici n'accepte le texte collé. Ouvrez la palette avec :")
    package static let holds: Self = Self("That holds. ", "C'est bien le cas. ")
    package static let mayHoldPassword: Self = Self(
        "It is not saved, since it may hold a password.", "Non enregistré : cela peut contenir un mot de passe.")
    package static let holdsAndIsKept: Self = Self(
        "That holds, and is now part of the run.", "C'est bien le cas, et le parcours le retient.")
    package static let failureIsKept: Self = Self(
        "Kept. The run now fails at this step: S saves it as a test, and E exports it for a ticket.",
        "Gardé. Le parcours échoue à cette étape : S en fait un test, et E l'exporte pour un ticket.")
    package static let waitingForServer: Self = Self("Waiting for the server…", "En attente du serveur…")
    package static let stillNotBeingSaved: Self = Self(
        "This run is not being saved.", "Ce parcours n'est pas enregistré.")

    package static func fieldIsFull(limit: Int) -> Self {
        Self("A field holds \(limit) characters at most.", "Un champ contient \(limit) caractères au plus.")
    }
    package static func doesNotHold(actual: String) -> Self {
        Self("That does not hold. Actual: \(actual)", "Ce n'est pas le cas. Constaté : \(actual)")
    }
    package static func failedOnResuming(check: String) -> Self {
        Self(
            "This does not hold, and stays in the run as a failure: \(check)",
            "Ceci est faux, et reste dans le parcours comme un échec : \(check)")
    }
    package static func noLongerSo(line: String) -> Self {
        Self(
            " The run is whole, but this line is no longer so: \(line)",
            " Le parcours est entier, mais cette ligne ne se vérifie plus : \(line)")
    }
    package static func notBeingSaved(cause: Phrase) -> Self {
        Self("This run is not being saved. \(cause)", "Ce parcours n'est pas enregistré. \(cause)")
    }
    package static func farewell(path: String) -> Self {
        Self(
            "This run is saved in \(path)\nTo continue it: unlocksim --resume",
            "Ce parcours est dans \(path)\nPour le reprendre : unlocksim --resume")
    }
    package static func earlierRunKept(path: String) -> Self {
        Self("The earlier run is kept in \(path)", "Le parcours précédent reste dans \(path)")
    }
    package static func savedAsTest(path: String) -> Self {
        Self("Saved as a test: \(path)", "Test enregistré : \(path)")
    }
    package static func savedWithPIN(path: String) -> Self {
        Self(
            "Saved as a test, with the PIN that you typed, since the app takes no other: \(path)",
            "Test enregistré avec le code que vous avez saisi, car l'app n'en accepte pas d'autre : \(path)")
    }
    package static func exported(folder: String) -> Self {
        Self("Evidence exported: \(folder)", "Preuves exportées : \(folder)")
    }
    package static func exportedFailure(folder: String) -> Self {
        Self("Evidence of a failure exported: \(folder)", "Preuves d'un échec exportées : \(folder)")
    }
    package static func comparisonExported(path: String) -> Self {
        Self("The comparison is in \(path)", "La comparaison est dans \(path)")
    }
}
