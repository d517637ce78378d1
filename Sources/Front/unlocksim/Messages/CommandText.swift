import Text

/// What is wrong with a command line, and what a command says beside its report.
struct CommandText: Message {
    let phrase: Phrase

    static let quoteTheApp: Self = Self(
        ". If it belongs to --app, put that whole command in quotes",
        ". S'il fait partie de --app, mettez toute cette commande entre guillemets")
    static let guestHasNoLimits: Self = Self(
        "--limits profile takes a profile's numbers, and a guest has no profile. Leave it out.",
        "--limits profile reprend les seuils d'un profil, et une app invitée n'a pas de profil. Retirez cette option.")
    static let nothingWasRun: Self = Self("Nothing was run.", "Rien n'a été exécuté.")
    static let seeSteps: Self = Self(
        "For every known sentence, see: unlocksim steps",
        "Pour voir toutes les phrases connues : unlocksim steps --lang fr")
    static let noScenario: Self = Self("There is no scenario.", "Il n'y a aucun scénario.")
    static let keysFromSeed: Self = Self(
        "Its keys come from the seed: it can be reproduced, and does not prove who made it.",
        "Ses clés sont tirées de la graine aléatoire : il est reproductible, mais ne prouve pas qui l'a produit.")
    static let scenarioFails: Self = Self("The scenario does not pass:", "Le scénario ne réussit pas :")
    static let shippedAreNotForGuests: Self = Self(
        "The shipped scenarios are about PD-107's app. Name your own, or try: unlocksim review --app …",
        "Les scénarios fournis portent sur l'app de PD-107. Indiquez les vôtres, ou essayez : unlocksim review --app …")
    static let resumeWithServer: Self = Self(
        "Resuming is not possible with --server: it replays a run, and a real server cannot be rewound. Leave one of the two out.",
        "La reprise est impossible avec --server : elle rejoue un parcours, et un vrai serveur ne revient pas en arrière. Retirez l'un des deux."
    )
    static func optionOf(command: String) -> Self {
        Self("an option of \(command)", "une option de \(command)")
    }
    static func fileForCommand(file: String) -> Self {
        Self(
            "\"\(file)\" is not a command. Did you mean: unlocksim run \(file.shellWord)",
            "« \(file) » n'est pas une commande. Vouliez-vous dire : unlocksim run \(file.shellWord)")
    }
    static func misuse(problem: Phrase, usage: String) -> Self {
        Self("\(problem). Usage: \(usage)", "\(problem). Utilisation : \(usage)")
    }
    static func missing(name: String) -> Self { Self("\(name) is missing", "Il manque \(name)") }
    static func extraWord(word: String) -> Self {
        Self("\"\(word)\" is one word too many", "« \(word) » est un mot de trop")
    }
    static func takesNumber(option: String, least: Int, most: Int, text: String) -> Self {
        Self(
            "--\(option) takes a whole number from \(least) to \(most), not \"\(text)\".",
            "--\(option) attend un nombre entier compris entre \(least) et \(most), et non « \(text) ».")
    }
    static func hasNoOptions(word: String, kind: Phrase) -> Self {
        Self("\"\(word)\" is not \(kind), which has none.", "« \(word) » n'est pas \(kind), qui n'en a aucune.")
    }
    static func takesNoValue(option: String) -> Self {
        Self("--\(option) takes no value.", "--\(option) ne prend pas de valeur.")
    }
    static func needsValue(option: String, usage: String) -> Self {
        Self("--\(option) needs a value: \(usage)", "--\(option) attend une valeur : \(usage)")
    }
    static func takesAssignment(option: String, example: String, text: String) -> Self {
        Self(
            "\(option) takes a key and a value, as in \(option) \(example), not \"\(text)\".",
            "\(option) attend une clé et une valeur, par exemple \(option) \(example), et non « \(text) ».")
    }
    static func clashesWithApp(option: String) -> Self {
        Self(
            "--\(option) changes PD-107's app, and --app replaces it. Leave one of the two out.",
            "--\(option) modifie l'app de PD-107, alors que --app la remplace. Retirez l'une des deux options.")
    }
    static func needsOneFile(path: String) -> Self {
        Self(
            "\(path) is a folder. Name one .feature file.", "\(path) est un dossier. Indiquez un seul fichier .feature."
        )
    }
    static func takingFirst(name: String, count: Int, next: String) -> Self {
        Self(
            "Taking \"\(name)\", the first of \(count) scenarios. For another, name its line, as in \(next.shellWord)",
            "Scénario retenu : « \(name) », le premier sur \(count). Pour en choisir un autre, indiquez sa ligne, par exemple \(next.shellWord)"
        )
    }
    static func takingFirstThere(name: String, count: Int, next: String) -> Self {
        Self(
            "Taking \"\(name)\", the first of \(count) scenarios there. For another, name its line, as in \(next.shellWord)",
            "Scénario retenu : « \(name) », le premier sur \(count) à cet endroit. Pour en choisir un autre, indiquez sa ligne, par exemple \(next.shellWord)"
        )
    }
    static func noneTagged(tags: String) -> Self {
        Self("No scenario has the tags \"\(tags)\"", "Aucun scénario ne porte les étiquettes « \(tags) »")
    }
    static func noneIn(paths: String) -> Self {
        Self("There is no scenario in \(paths)", "Il n'y a aucun scénario dans \(paths)")
    }
    static func nothingToRun(cause: Phrase) -> Self {
        Self(
            "Nothing to run. \(cause). Scenarios are read from files that end in .feature.",
            "Rien à exécuter. \(cause). Les scénarios sont lus dans les fichiers dont le nom se termine par .feature.")
    }
    static func noneAtLine(file: String, line: Int) -> Self {
        Self(
            "\(file):\(line): No scenario is at this line. To see their lines, use: unlocksim list \(file.shellWord)",
            "\(file):\(line): Aucun scénario ne se trouve à cette ligne. Pour connaître leurs lignes : unlocksim list \(file.shellWord)"
        )
    }
    static func understood(count: Int, total: Int) -> Self {
        Self("\(count) of \(total) sentences are understood.", "Phrases comprises : \(count) sur \(total).")
    }
    static func checks(sentence: String) -> Self { Self("checks  \(sentence)", "vérifie  \(sentence)") }
    static func does(sentence: String) -> Self { Self("does    \(sentence)", "fait     \(sentence)") }
    static func failsInSimulator(place: String) -> Self {
        Self(
            "\(place): This scenario fails in the simulator, and the plan says so. For why, use: unlocksim run",
            "\(place): Ce scénario échoue dans le simulateur, et le plan le signale. Pour savoir pourquoi : unlocksim run"
        )
    }
    static func wroteEvidence(folder: String) -> Self {
        Self("Wrote the evidence to \(folder)", "Dossier de preuves écrit : \(folder)")
    }
    static func noSavedRun(folder: String) -> Self {
        Self(
            "There is no saved run in \(folder). Start one with: unlocksim",
            "Il n'y a aucun parcours enregistré dans \(folder). Commencez-en un avec : unlocksim")
    }
    static func tooManyColumns(limit: Int) -> Self {
        Self(
            "That makes over \(limit) columns. Vary less at a time.",
            "Cela fait plus de \(limit) colonnes. Faites varier moins de choses à la fois.")
    }
    static func emptyList(option: String) -> Self {
        Self(
            "--\(option) names nothing. Separate its values with commas.",
            "--\(option) ne nomme rien. Séparez ses valeurs par des virgules.")
    }
    static func storyNames(names: String) -> Self {
        Self("The stories are: \(names)", "Les histoires sont : \(names)")
    }
    static func acceptedNothing(name: String) -> Self {
        Self("--accept \(name) matched no break.", "--accept \(name) ne correspond à aucune garantie enfreinte.")
    }
    static func reachedNothing(flag: String) -> Self {
        Self(
            "\(flag) reached no scenario, because each has a setup of its own, which wins. Leave the option out, or take that step out of the scenarios.",
            "\(flag) ne s'applique à aucun scénario, car chacun a sa propre configuration, qui l'emporte. Retirez l'option, ou retirez cette étape des scénarios."
        )
    }
    static func tagInOtherCase(wanted: String, found: String, place: String) -> Self {
        Self(
            "\(place): This scenario has the tag \(found), and --tags names \(wanted). Letter case counts, so spell them alike.",
            "\(place): Ce scénario porte l'étiquette \(found), alors que --tags demande \(wanted). La casse compte : écrivez-les de la même façon."
        )
    }
    static func unusedTag(tag: String) -> Self {
        Self("No scenario has the tag \(tag).", "Aucun scénario ne porte l'étiquette \(tag).")
    }
}

extension Phrase {
    static func command(_ text: CommandText) -> Phrase { text.phrase }
}
