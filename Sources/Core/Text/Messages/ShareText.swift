/// The frame of the page that `share` writes.
package struct ShareText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func share(_ text: ShareText) -> Phrase { text.phrase }
}

extension ShareText {
    package static let title: Self = Self("Biometric unlock, step by step", "Le déverrouillage biométrique, pas à pas")
    package static let introduction: Self = Self(
        "Pick a story and press Next. At any step you can tap the phone, or ask what if.",
        "Choisissez une histoire et cliquez sur Suivant. À chaque étape, vous pouvez toucher le téléphone, ou demander « et si… »."
    )
    package static let needsScript: Self = Self(
        "The stories play in a browser. Save this file and open it there. The findings below can be read as they are.",
        "Les histoires se jouent dans un navigateur. Enregistrez ce fichier pour l'y ouvrir. Les constats ci-dessous se lisent tels quels."
    )
    package static let story: Self = Self("Story", "Histoire")
    package static let phone: Self = Self("The phone's screen", "L'écran du téléphone")
    package static let next: Self = Self("Next", "Suivant")
    package static let back: Self = Self("Back", "Retour")
    package static let nextStory: Self = Self("Next story", "Histoire suivante")
    package static let toFindings: Self = Self("To the findings", "Voir les constats")
    package static let backToStory: Self = Self("Back to the story", "Revenir à l'histoire")
    package static let why: Self = Self("Why", "Pourquoi")
    package static let whatIf: Self = Self("What if…", "Et si…")
    package static let andThen: Self = Self("And then…", "Et ensuite…")
    package static let detour: Self = Self("What if", "Et si")
    package static let detourEnds: Self = Self(
        "This what-if ends here: the page holds two steps after it, and no more. Go back, or return to the story.",
        "Cette variante s'arrête ici : la page ne prévoit que deux étapes après un « Et si ». Revenez en arrière, ou reprenez l'histoire."
    )
    package static let states: Self = Self("Where the app stands:", "État de l'app :")
    package static let waysAsText: Self = Self("The diagram as a list", "Le schéma sous forme de liste")
    package static let findings: Self = Self("Findings that need an owner", "Constats à prendre en charge")
    package static let noFindings: Self = Self(
        "No story on this page is marked as a finding, failed a check or broke a rule. That shows nothing about steps that it did not take.",
        "Aucune histoire de cette page n'est marquée comme constat, n'échoue ni n'enfreint de règle. Cela ne dit rien des étapes qu'elles ne jouent pas."
    )
    package static let toldOtherwise: Self = Self(
        "This story goes otherwise on this phone or profile, so its finding was not confirmed here.",
        "Cette histoire se déroule autrement sur ce téléphone ou ce profil : son constat n'est pas confirmé ici.")
    package static let owner: Self = Self("Owner", "Responsable")
    package static let decision: Self = Self("Decision", "Décision")
    package static let watch: Self = Self("Watch it", "Voir l'histoire")
    package static let print: Self = Self("Print the findings", "Imprimer les constats")
    package static let footer: Self = Self(
        "Made by unlocksim, on a simulated phone. Every screen was computed beforehand by its engine. It does not show that a shipped app on a real phone is safe.",
        "Produit par unlocksim, sur un téléphone simulé. Chaque écran a été calculé à l'avance par son moteur. Cela ne prouve pas qu'une app publiée soit sûre sur un vrai téléphone."
    )
    package static let partsFromStory: Self = Self(
        "This goes otherwise than the story was written, so the page tells what really happens.",
        "L'histoire se déroule autrement que prévu : la page raconte ce qui se passe vraiment.")
    package static let notConfirmed: Self = Self(
        "This story fails, so its finding was not confirmed.", "Cette histoire échoue : son constat n'est pas confirmé."
    )
    package static let writtenForAnotherSetup: Self = Self(
        "(This was written for another phone or profile. The story goes the same way under this one.)",
        "(Constat écrit pour un autre téléphone ou profil. L'histoire se déroule de la même façon ici.)")
    package static let checksNothing: Self = Self(
        "This story ends without a check, so it shows what happens and confirms nothing.",
        "Cette histoire se termine sans vérification : elle montre ce qui se passe, et ne confirme rien.")

    package static func position(step: Int, last: Int) -> Self {
        Self("Step \(step) of \(last)", "Étape \(step) sur \(last)")
    }
    package static func computing(number: Int, count: Int) -> Self {
        Self(
            "Computing the what-ifs of story \(number) of \(count)…",
            "Calcul des variantes de l'histoire \(number) sur \(count)…")
    }
    package static func pageHasFailures(count: Int) -> Self {
        Self(
            "The page was written. Stories that fail: \(count). It tells what really happens in each, and lists it among the findings.",
            "La page est écrite. Histoires en échec : \(count). Elle raconte ce qui s'y passe vraiment, et les range parmi les constats."
        )
    }
    package static func emptyStory(place: String) -> Self {
        Self(
            "\(place): This scenario is empty, so there is nothing to show. Give it steps.",
            "\(place) : Ce scénario est vide, il n'y a donc rien à montrer. Ajoutez-lui des étapes.")
    }
    package static func tooManySteps(count: Int, limit: Int) -> Self {
        Self(
            "These scenarios make \(count) steps, and a page holds \(limit). Name fewer, as FILE:LINE or with --tags.",
            "Ces scénarios font \(count) étapes, et une page en contient \(limit). Choisissez-en moins, avec FICHIER:LIGNE ou --tags."
        )
    }
    package static func failsAt(line: Int) -> Self {
        Self(
            "Line \(line) of this story does not hold. From there the page tells what really happens, and checks nothing.",
            "La ligne \(line) de cette histoire échoue. À partir de là, la page raconte ce qui se passe vraiment, sans rien vérifier."
        )
    }
    package static func differsFrom(line: Int) -> Self {
        Self(
            "This story was written for another phone or profile, and its line \(line) does not hold here. From there the page tells what really happens, and checks nothing.",
            "Cette histoire est écrite pour un autre téléphone ou profil, et sa ligne \(line) échoue ici. À partir de là, la page raconte ce qui se passe vraiment, sans rien vérifier."
        )
    }
    package static func mismatch(expected: Phrase, actual: Phrase) -> Self {
        Self(" Expected: \(expected). Actual: \(actual).", " Attendu : \(expected). Constaté : \(actual).")
    }
    package static func leftOut(count: Int) -> Self {
        Self(
            "Stories that are not understood, and so are not on the page: \(count).",
            "Histoires non comprises, et donc absentes de la page : \(count).")
    }
}
