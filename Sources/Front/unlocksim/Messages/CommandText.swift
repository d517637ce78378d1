import Text

/// What is wrong with a command line, and what a command says beside its report.
enum CommandText {
    static let quoteTheApp: Phrase = Phrase(
        ". If it belongs to --app, put that whole command in quotes",
        ". S'il fait partie de --app, mettez toute cette commande entre guillemets")
    static let guestHasNoLimits: Phrase = Phrase(
        "--limits profile takes a profile's numbers, and a guest has no profile. Leave it out.",
        "--limits profile reprend les seuils d'un profil, et une app invitée n'a pas de profil. Retirez cette option.")
    static let nothingWasRun: Phrase = Phrase("Nothing was run.", "Rien n'a été exécuté.")
    static let seeSteps: Phrase = Phrase(
        "For every known sentence, see: unlocksim steps",
        "Pour voir toutes les phrases connues : unlocksim steps --lang fr")
    static let noScenario: Phrase = Phrase("There is no scenario.", "Il n'y a aucun scénario.")
    static let keysFromSeed: Phrase = Phrase(
        "Its keys come from the seed: it can be reproduced, and does not prove who made it.",
        "Ses clés sont tirées de la graine aléatoire : il est reproductible, mais ne prouve pas qui l'a produit.")
    static let scenarioFails: Phrase = Phrase("The scenario does not pass:", "Le scénario ne réussit pas :")
    static let shippedAreNotForGuests: Phrase = Phrase(
        "The shipped scenarios are about the built-in app. Name your own, or try: unlocksim review --app …",
        "Les scénarios fournis portent sur l'app intégrée. Indiquez les vôtres, ou essayez : unlocksim review --app …")
    static let resumeWithServer: Phrase = Phrase(
        "Resuming is not possible with --server: it replays a run, and a real server cannot be rewound. Leave one of the two out.",
        "La reprise est impossible avec --server : elle rejoue un parcours, et un vrai serveur ne revient pas en arrière. Retirez l'un des deux."
    )
    static func tooLongToExport(place: String, limit: Int) -> Phrase {
        Phrase(
            "\(place): An evidence folder holds at most \(limit) steps. Split the scenario.",
            "\(place): Un dossier de preuves contient au plus \(limit) étapes. Découpez le scénario.")
    }
    static func working(seconds: Int) -> Phrase { Phrase("Working for \(seconds) s", "En cours depuis \(seconds) s") }
    static func scenario(number: Int, count: Int) -> Phrase {
        Phrase("Scenario \(number) of \(count)", "Scénario \(number) sur \(count)")
    }
    static func optionOf(command: String) -> Phrase {
        Phrase("an option of \(command)", "une option de \(command)")
    }
    static func fileForCommand(file: String) -> Phrase {
        Phrase(
            "\"\(file)\" is not a command. Did you mean: unlocksim run \(file.shellWord)",
            "« \(file) » n'est pas une commande. Vouliez-vous dire : unlocksim run \(file.shellWord)")
    }
    static func misuse(problem: Phrase, usage: String) -> Phrase {
        Phrase("\(problem). Usage: \(usage)", "\(problem). Utilisation : \(usage)")
    }
    static func missing(name: String) -> Phrase { Phrase("\(name) is missing", "Il manque \(name)") }
    static func extraWord(word: String) -> Phrase {
        Phrase("\"\(word)\" is one word too many", "« \(word) » est un mot de trop")
    }
    static func takesNumber(option: String, least: Int, most: Int, text: String) -> Phrase {
        Phrase(
            "--\(option) takes a whole number from \(least) to \(most), not \"\(text)\".",
            "--\(option) attend un nombre entier compris entre \(least) et \(most), et non « \(text) ».")
    }
    static func hasNoOptions(word: String, kind: Phrase) -> Phrase {
        Phrase("\"\(word)\" is not \(kind), which has none.", "« \(word) » n'est pas \(kind), qui n'en a aucune.")
    }
    static func takesNoValue(option: String) -> Phrase {
        Phrase("--\(option) takes no value.", "--\(option) ne prend pas de valeur.")
    }
    static func needsValue(option: String, usage: String) -> Phrase {
        Phrase("--\(option) needs a value: \(usage)", "--\(option) attend une valeur : \(usage)")
    }
    static func takesAssignment(option: String, example: String, text: String) -> Phrase {
        Phrase(
            "\(option) takes a key and a value, as in \(option) \(example), not \"\(text)\".",
            "\(option) attend une clé et une valeur, par exemple \(option) \(example), et non « \(text) ».")
    }
    static func clashesWithApp(option: String) -> Phrase {
        Phrase(
            "--\(option) changes the built-in app, and --app replaces it. Leave one of the two out.",
            "--\(option) modifie l'app intégrée, alors que --app la remplace. Retirez l'une des deux options.")
    }
    static func needsApp(option: String) -> Phrase {
        Phrase(
            "--\(option) is for a guest. Name one with --app.",
            "--\(option) concerne une app invitée. Indiquez-en une avec --app.")
    }
    static let idleTakesTime: Phrase = Phrase(
        "--idle needs a time above zero, such as 5m.", "--idle attend une durée supérieure à zéro, par exemple 5m.")
    static func wordsLackSetup(sentence: String) -> Phrase {
        Phrase(
            "A review takes only \"\(sentence)\" from --words, and the file does not define it. Define it, or leave the option out.",
            "Une revue ne prend dans --words que la phrase « \(sentence) », que le fichier ne définit pas. Définissez-la, ou retirez l'option."
        )
    }
    static let setupHasCheck: Phrase = Phrase(
        "The checks in the setup of --words are not judged. A review makes its own.",
        "Les vérifications de la mise en place de --words ne sont pas jugées. Une revue fait les siennes.")
    static func needsOneFile(path: String) -> Phrase {
        Phrase(
            "\(path) is a folder. Name one .feature file.", "\(path) est un dossier. Indiquez un seul fichier .feature."
        )
    }
    static func takingFirst(name: String, count: Int, next: String) -> Phrase {
        Phrase(
            "Taking \"\(name)\", the first of \(count) scenarios. For another, name its line, as in \(next.shellWord)",
            "Scénario retenu : « \(name) », le premier sur \(count). Pour en choisir un autre, indiquez sa ligne, par exemple \(next.shellWord)"
        )
    }
    static func takingFirstThere(name: String, count: Int, next: String) -> Phrase {
        Phrase(
            "Taking \"\(name)\", the first of \(count) scenarios there. For another, name its line, as in \(next.shellWord)",
            "Scénario retenu : « \(name) », le premier sur \(count) à cet endroit. Pour en choisir un autre, indiquez sa ligne, par exemple \(next.shellWord)"
        )
    }
    static func noneTagged(tags: String) -> Phrase {
        Phrase("No scenario has the tags \"\(tags)\"", "Aucun scénario ne porte les étiquettes « \(tags) »")
    }
    static func noneIn(paths: String) -> Phrase {
        Phrase("There is no scenario in \(paths)", "Il n'y a aucun scénario dans \(paths)")
    }
    static func nothingToRun(cause: Phrase) -> Phrase {
        Phrase(
            "Nothing to run. \(cause). Scenarios are read from files that end in .feature.",
            "Rien à exécuter. \(cause). Les scénarios sont lus dans les fichiers dont le nom se termine par .feature.")
    }
    static func noneAtLine(file: String, line: Int) -> Phrase {
        Phrase(
            "\(file):\(line): No scenario is at this line. To see their lines, use: unlocksim list \(file.shellWord)",
            "\(file):\(line): Aucun scénario ne se trouve à cette ligne. Pour connaître leurs lignes : unlocksim list \(file.shellWord)"
        )
    }
    static func understood(count: Int, total: Int) -> Phrase {
        Phrase("\(count) of \(total) sentences are understood.", "Phrases comprises : \(count) sur \(total).")
    }
    static func checks(sentence: String) -> Phrase { Phrase("checks  \(sentence)", "vérifie  \(sentence)") }
    static func does(sentence: String) -> Phrase { Phrase("does    \(sentence)", "fait     \(sentence)") }
    static func failsInSimulator(place: String) -> Phrase {
        Phrase(
            "\(place): This scenario fails in the simulator, and the plan says so. For why, use: unlocksim run",
            "\(place): Ce scénario échoue dans le simulateur, et le plan le signale. Pour savoir pourquoi : unlocksim run"
        )
    }
    static func wroteEvidence(folder: String) -> Phrase {
        Phrase("Wrote the evidence to \(folder)", "Dossier de preuves écrit : \(folder)")
    }
    static func noSavedRun(folder: String) -> Phrase {
        Phrase(
            "There is no saved run in \(folder). Start one with: unlocksim",
            "Il n'y a aucun parcours enregistré dans \(folder). Commencez-en un avec : unlocksim")
    }
    static func tooManyColumns(limit: Int) -> Phrase {
        Phrase(
            "That makes over \(limit) columns. Vary less at a time.",
            "Cela fait plus de \(limit) colonnes. Faites varier moins de choses à la fois.")
    }
    static func emptyList(option: String) -> Phrase {
        Phrase(
            "--\(option) names nothing. Separate its values with commas.",
            "--\(option) ne nomme rien. Séparez ses valeurs par des virgules.")
    }
    static func storyNames(names: String) -> Phrase {
        Phrase("The stories are: \(names)", "Les histoires sont : \(names)")
    }
    static func acceptedNothing(name: String) -> Phrase {
        Phrase("--accept \(name) matched no break.", "--accept \(name) ne correspond à aucune garantie enfreinte.")
    }
    static func reachedNothing(flag: String) -> Phrase {
        Phrase(
            "\(flag) reached no scenario, because each has a setup of its own, which wins. Leave the option out, or take that step out of the scenarios.",
            "\(flag) ne s'applique à aucun scénario, car chacun a sa propre configuration, qui l'emporte. Retirez l'option, ou retirez cette étape des scénarios."
        )
    }
    static func tagInOtherCase(wanted: String, found: String, place: String) -> Phrase {
        Phrase(
            "\(place): This scenario has the tag \(found), and --tags names \(wanted). Letter case counts, so spell them alike.",
            "\(place): Ce scénario porte l'étiquette \(found), alors que --tags demande \(wanted). La casse compte : écrivez-les de la même façon."
        )
    }
    static func unusedTag(tag: String) -> Phrase {
        Phrase("No scenario has the tag \(tag).", "Aucun scénario ne porte l'étiquette \(tag).")
    }
    static let storiesNeedDesign: Phrase = Phrase(
        "Name your design, as in --profile bank or --profile ours.profile.",
        "Indiquez votre modèle, par exemple --profile bank ou --profile notre.profile.")
    static func wroteStories(count: Int, folder: String) -> Phrase {
        Phrase(
            "Wrote \(count, "story", "stories") to \(folder).",
            "Dossier \(folder) : \(count, "histoire écrite", "histoires écrites").")
    }
}
