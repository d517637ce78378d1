/// What is wrong with a command line, and what a command says beside its report.
extension French {
    func text(for key: CommandText) -> String {
        switch key {
        case .optionOf(let command): "une option de \(command)"
        case .fileForCommand(let file):
            "« \(file) » n'est pas une commande. Vouliez-vous dire : unlocksim run \(file.shellWord)"
        case .misuse(let problem, let usage): "\(problem). Utilisation : \(usage)"
        case .missing(let name): "Il manque \(name)"
        case .extraWord(let word): "« \(word) » est un mot de trop"
        case .quoteTheApp: ". S'il fait partie de --app, mettez toute cette commande entre guillemets"
        case .takesNumber(let option, let least, let most, let text):
            "--\(option) attend un nombre entier compris entre \(least) et \(most), et non « \(text) »."
        case .hasNoOptions(let word, let kind): "« \(word) » n'est pas \(kind), qui n'en a aucune."
        case .takesNoValue(let option): "--\(option) ne prend pas de valeur."
        case .needsValue(let option, let usage): "--\(option) attend une valeur : \(usage)"
        case .takesAssignment(let option, let example, let text):
            "\(option) attend une clé et une valeur, par exemple \(option) \(example), et non « \(text) »."
        case .clashesWithApp(let option):
            "--\(option) modifie l'app de PD-107, alors que --app la remplace. Retirez l'une des deux options."
        case .guestHasNoLimits:
            "--limits profile reprend les seuils d'un profil, et une app invitée n'a pas de profil. Retirez cette option."
        case .nothingWasRun: "Rien n'a été exécuté."
        case .noProgram: "--app n'indique aucun programme. Donnez sa commande."
        case .unclosedQuote(let quote):
            "La commande de --app contient un \(quote) qui n'est jamais refermé. Refermez-le."
        case .noSuchProgram(let name):
            "L'app invitée ne peut pas démarrer : le programme « \(name) » est introuvable. Donnez son chemin, entre guillemets s'il contient des espaces."
        case .notExecutable(let path):
            "L'app invitée ne peut pas démarrer : \(path) n'est pas exécutable. Appliquez-lui chmod +x, ou faites-le précéder de son interpréteur."
        case .notAnAddress(let text):
            "« \(text) » n'est pas l'adresse d'un serveur. Écrivez-la comme l'affiche `unlocksim serve`, par exemple http://127.0.0.1:8107. Le https n'est pas pris en charge."
        case .needsOneFile(let path): "\(path) est un dossier. Indiquez un seul fichier .feature."
        case .takingFirst(let name, let count, let next):
            "Scénario retenu : « \(name) », le premier sur \(count). Pour en choisir un autre, indiquez sa ligne, par exemple \(next.shellWord)"
        case .takingFirstThere(let name, let count, let next):
            "Scénario retenu : « \(name) », le premier sur \(count) à cet endroit. Pour en choisir un autre, indiquez sa ligne, par exemple \(next.shellWord)"
        case .seeSteps: "Pour voir toutes les phrases connues : unlocksim steps --lang fr"
        case .noneTagged(let tags): "Aucun scénario ne porte les étiquettes « \(tags) »"
        case .noneIn(let paths): "Il n'y a aucun scénario dans \(paths)"
        case .nothingToRun(let cause):
            "Rien à exécuter. \(cause). Les scénarios sont lus dans les fichiers dont le nom se termine par .feature."
        case .noneAtLine(let file, let line):
            "\(file):\(line): Aucun scénario ne se trouve à cette ligne. Pour connaître leurs lignes : unlocksim list \(file.shellWord)"
        case .noScenario: "Il n'y a aucun scénario."
        case .understood(let count, let total): "Phrases comprises : \(count) sur \(total)."
        case .checks(let sentence): "vérifie  \(sentence)"
        case .does(let sentence): "fait     \(sentence)"
        case .failsInSimulator(let place):
            "\(place): Ce scénario échoue dans le simulateur, et le plan le signale. Pour savoir pourquoi : unlocksim run"
        case .wroteEvidence(let folder): "Dossier de preuves écrit : \(folder)"
        case .keysFromSeed:
            "Ses clés sont tirées de la graine aléatoire : il est reproductible, mais ne prouve pas qui l'a produit."
        case .scenarioFails: "Le scénario ne réussit pas :"
        case .shippedAreNotForGuests:
            "Les scénarios fournis portent sur l'app de PD-107. Indiquez les vôtres, ou essayez : unlocksim review --app …"
        case .resumeWithServer:
            "La reprise est impossible avec --server : elle rejoue un parcours, et un vrai serveur ne revient pas en arrière. Retirez l'un des deux."
        case .noSavedRun(let folder):
            "Il n'y a aucun parcours enregistré dans \(folder). Commencez-en un avec : unlocksim"
        case .tooManyColumns(let limit): "Cela fait plus de \(limit) colonnes. Faites varier moins de choses à la fois."
        case .emptyList(let option): "--\(option) ne nomme rien. Séparez ses valeurs par des virgules."
        case .storyNames(let names): "Les histoires sont : \(names)"
        case .branchHasOtherSetup:
            "Ce scénario n'a pas la même mise en place que le premier, et n'en est donc pas une branche. Reprenez-en un seul, avec FICHIER:LIGNE."
        case .savedStepIsImpossible(let reason):
            "Cette étape est impossible à cet endroit : \(reason) Retirez-la du fichier."
        case .needsTerminal:
            "Le téléphone a besoin d'un terminal, et il n'y en a pas ici. Pour jouer des scénarios sans terminal, lancez : unlocksim run"
        case .terminalCannotDraw(let name):
            "Ce terminal (TERM=\(name)) ne peut pas dessiner le téléphone. Essayez TERM=xterm-256color. Pour jouer des scénarios sans terminal, lancez : unlocksim run"
        case .acceptedNothing(let name): "--accept \(name) ne correspond à aucune garantie enfreinte."
        case .reachedNothing(let flag):
            "\(flag) ne s'applique à aucun scénario, car chacun a sa propre configuration, qui l'emporte. Retirez l'option, ou retirez cette étape des scénarios."
        case .tagInOtherCase(let wanted, let found, let place):
            "\(place): Ce scénario porte l'étiquette \(found), alors que --tags demande \(wanted). La casse compte : écrivez-les de la même façon."
        case .unusedTag(let tag): "Aucun scénario ne porte l'étiquette \(tag)."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
