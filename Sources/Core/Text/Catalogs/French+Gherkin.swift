/// What is wrong or doubtful in a file's Gherkin, or in a tag expression.
extension French {
    func text(for key: GherkinText) -> String {
        switch key {
        case .endsInDocString: "Le fichier se termine au milieu d'un bloc de texte. Refermez ce bloc."
        case .endsAfterTag: "Le fichier se termine par une étiquette. Ajoutez un scénario en dessous, ou supprimez-la."
        case .unsupportedLanguage(let code):
            "La langue « \(code) » n'est pas prise en charge. Écrivez les mots-clés en anglais (en) ou en français (fr)."
        case .spaceInTag: "Une étiquette ne peut pas contenir d'espace. Mettez un tiret, ou commencez chaque mot par @."
        case .unevenRow(let cells, let first):
            "Cette ligne a \(Self.count(cells, "cellule")), alors que la première en a \(first). Chaque cellule doit être encadrée de |."
        case .notGherkin(let text):
            "« \(text) » n'est pas du Gherkin. Un fichier commence par « Fonctionnalité: », suivi de son nom."
        case .followsTag(let text):
            "« \(text) » ne peut pas suivre une étiquette. Une étiquette se place au-dessus d'un scénario, d'exemples ou d'une règle."
        case .unexpected(let text):
            "« \(text) » n'a pas sa place ici. Une étape commence par Soit, Quand, Alors ou Et, et un commentaire par #."
        case .tooLarge(let scenarios, let steps):
            "Une fois développé, le fichier dépasse \(scenarios) scénarios, \(steps) étapes ou 200 Mo. Découpez-le."
        case .rowTooLong(let bytes):
            "Cette ligne produit une étape de plus de \(bytes) octets. Raccourcissez ses valeurs."
        case .outlineWithoutTable:
            "Ce plan de scénario n'a pas d'exemples. Ajoutez « Exemples: » et un tableau en dessous, ou faites-en un simple scénario."
        case .tableWithoutRows(let line):
            "Le plan de scénario de la ligne \(line) n'a ici aucun exemple. Son tableau doit avoir un en-tête qui nomme les colonnes, puis au moins une ligne."
        case .unusedTable:
            "Aucune étape n'utilise ce tableau : toutes ses lignes donnent le même scénario. Placez une <colonne> dans une étape."
        case .repeatedColumn(let name):
            "Deux colonnes s'appellent « \(name) », et une seule serait lue. Renommez l'une des deux."
        case .placeholderInBackground(let name):
            "<\(name)> n'est jamais remplacé dans un Contexte. Déplacez cette étape dans le plan de scénario."
        case .missingColumn(let name, let line, let columns):
            "<\(name)> n'a pas de colonne dans le tableau de la ligne \(line). Ajoutez-la, ou reprenez l'un de ces noms : \(columns)"
        case .textBeforeKeyword(let text):
            "« \(text) » ressemble à une étape, mais quelque chose précède son mot-clé. Supprimez ce début, ou commencez par # s'il s'agit d'une remarque."
        case .foreignKeyword(let text):
            "« \(text) » ressemble à une étape, mais son mot-clé n'est pas dans la langue du fichier. Commencez par Soit, Quand ou Alors (en anglais, Given, When ou Then) et une espace, ou par # s'il s'agit d'une remarque."
        case .numbered(let text):
            "« \(text) » porte un numéro, comme une étape. Commencez par Soit, Quand, Alors ou Et, ou par # s'il s'agit d'une remarque."
        case .noKeyword(let text):
            "« \(text) » ressemble à une étape, mais n'a pas de mot-clé. Commencez par Soit, Quand, Alors ou Et."
        case .takenForDescription(let text):
            "« \(text) » a été pris pour une description, et n'a pas été vérifié. Ajoutez un mot-clé s'il s'agit d'une étape, ou # s'il s'agit d'une remarque."
        case .outsideScenario(let text):
            "« \(text) » est une étape en dehors de tout scénario. Ajoutez au-dessus une ligne « Scénario: un nom »."
        case .malformedTags(let cause):
            "Le filtre d'étiquettes \(cause). Écrivez par exemple \"@blocage and not (@lent or @android)\"."
        case .tooManyWords: "dépasse 1000 mots"
        case .operatorExpected(let word): "contient « \(word) » là où il faut « and » ou « or »"
        case .unclosedParenthesis: "a une parenthèse qui n'est pas refermée"
        case .endsEarly: "s'arrête là où il faut une étiquette"
        case .tagExpected(let word): "contient « \(word) » là où il faut une étiquette, avec son @"
        case .labeled(let text):
            "« \(text) » serait pris pour une description, et non vérifié. Écrivez-en une étape, avec Soit, Quand ou Alors à la place de l'intitulé, ou commencez par # si c'est une remarque."
        case .commentedHeading(let text):
            "« \(text) » suit un #, qui en fait un commentaire : les étapes en dessous s'ajouteraient au scénario précédent. Retirez le #, ou mettez-en un aussi devant ces étapes."
        case .commentedKeyword(let text):
            "« \(text) » est un commentaire : le Et en dessous prolongerait un mot-clé antérieur. Commencez cette étape par Soit, Quand ou Alors."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.french]) }
}
