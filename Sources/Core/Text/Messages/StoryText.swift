/// What is said around a story that is being told.
package struct StoryText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func story(_ text: StoryText) -> Phrase { text.phrase }
}

extension StoryText {
    package static let retold: Self = Self(
        "This story was written for another phone or profile. Where it goes otherwise, you are told what really happens.",
        "Cette histoire est écrite pour un autre téléphone ou profil. En cas d'écart, la légende décrit ce qui se passe réellement."
    )
    package static let ended: Self = Self(
        "The story has ended. Carry on by hand, or press D for another.",
        "L'histoire est finie. Continuez à la main, ou appuyez sur D.")
    package static let endedWithFailure: Self = Self(
        "It has ended, and an expectation did not hold.", "L'histoire est finie, mais une vérification a échoué.")
    package static let hasParted: Self = Self("Not as in the story:", "Différent de l'histoire :")
    package static let phoneIsReady: Self = Self("The phone is ready.", "Le téléphone est prêt.")
    /// Not shown. It is the word that opens the comment with a story's title in this language, as in `# titre: …`.
    package static let titleMarker: Self = Self("title", "titre")
    package static let recognized: Self = Self("Recognized", "Reconnu")
    package static let notRecognized: Self = Self("Not recognized", "Non reconnu")
    package static let weakDesign: Self = Self(
        "A weak design, kept to show how it fails", "Conception vulnérable, présentée à titre d'exemple")
    package static let phoneRestarts: Self = Self("The phone restarts", "Le téléphone redémarre")
    package static let signalIsLost: Self = Self("The phone loses the signal", "Le téléphone perd le réseau")
    package static let signalReturns: Self = Self("The signal comes back", "Le réseau revient")
    package static let tomorrowComes: Self = Self("We wait until tomorrow", "On attend jusqu'à demain")
    package static let strangerTakesIt: Self = Self("We hand it to a stranger", "On le donne à un inconnu")
    package static let ownerHasItBack: Self = Self("The owner has it back", "Le propriétaire le récupère")
    package static let strangerAddsFace: Self = Self(
        "A thief with the passcode adds a face", "Un voleur qui a le code ajoute son visage")
    package static let strangerAddsFinger: Self = Self(
        "A thief with the passcode adds a finger", "Un voleur qui a le code ajoute son doigt")
    /// Not shown either. It opens the comment that says what a story has found.
    package static let findingMarker: Self = Self("finding", "constat")
    package static let storiesFeature: Self = Self("Stories", "Histoires")

    package static func shortestWay(steps: Phrase) -> Self {
        Self("The shortest way: \(steps)", "Le plus court chemin : \(steps)")
    }
    package static func skipped(step: Phrase, reason: Phrase) -> Self {
        Self("Skipped: \(step). \(reason)", "Étape sautée : \(step). \(reason)")
    }
    package static func expectationFails(line: Int, expected: String, actual: String) -> Self {
        Self(
            "Line \(line) expects \(expected). Actual: \(actual)",
            "La ligne \(line) attend \(expected). Constaté : \(actual)")
    }
}
