import Text

/// What is wrong or doubtful in a file's Gherkin, or in a tag expression.
package enum GherkinText {
    static let endsInDocString: Phrase = Phrase(
        "The file ends inside a doc string. Close it.",
        "Le fichier se termine au milieu d'un bloc de texte. Refermez ce bloc.")
    static let endsAfterTag: Phrase = Phrase(
        "The file ends after a tag. Put a scenario below it, or remove it.",
        "Le fichier se termine par une étiquette. Ajoutez un scénario en dessous, ou supprimez-la.")
    static let spaceInTag: Phrase = Phrase(
        "A tag may not contain a space. Use a hyphen, or start each word with @.",
        "Une étiquette ne peut pas contenir d'espace. Mettez un tiret, ou commencez chaque mot par @.")
    static let outlineWithoutTable: Phrase = Phrase(
        "This outline has no rows. Put \"Examples:\" and a table below it, or call it a Scenario.",
        "Ce plan de scénario n'a pas d'exemples. Ajoutez « Exemples: » et un tableau en dessous, ou faites-en un simple scénario."
    )
    static let unusedTable: Phrase = Phrase(
        "No step uses this table, so every row runs the same. Put a <column> into a step.",
        "Aucune étape n'utilise ce tableau : toutes ses lignes donnent le même scénario. Placez une <colonne> dans une étape."
    )
    static let tooManyWords: Phrase = Phrase("has over 1000 words", "dépasse 1000 mots")
    static let unclosedParenthesis: Phrase = Phrase(
        "lacks a closing parenthesis", "a une parenthèse qui n'est pas refermée")
    static let endsEarly: Phrase = Phrase("ends where a tag should be", "s'arrête là où il faut une étiquette")
    static func unsupportedLanguage(code: String) -> Phrase {
        Phrase(
            "The language \"\(code)\" is not supported. Write the keywords in English (en) or French (fr).",
            "La langue « \(code) » n'est pas prise en charge. Écrivez les mots-clés en anglais (en) ou en français (fr)."
        )
    }
    static func unevenRow(cells: Int, first: Int) -> Phrase {
        Phrase(
            "This row has \(cells) cells, and the first has \(first). Each cell needs a | on both sides.",
            "Cette ligne a \(cells, "cellule"), alors que la première en a \(first). Chaque cellule doit être encadrée de |."
        )
    }
    static func notGherkin(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is not Gherkin. A file begins with \"Feature:\" and its name.",
            "« \(text) » n'est pas du Gherkin. Un fichier commence par « Fonctionnalité: », suivi de son nom.")
    }
    static func followsTag(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" cannot follow a tag. Tags go above a scenario, examples or a rule.",
            "« \(text) » ne peut pas suivre une étiquette. Une étiquette se place au-dessus d'un scénario, d'exemples ou d'une règle."
        )
    }
    static func unexpected(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is not expected here. Begin a step with Given, When, Then or And, and a comment with #.",
            "« \(text) » n'a pas sa place ici. Une étape commence par Soit, Quand, Alors ou Et, et un commentaire par #."
        )
    }
    static func tooLarge(scenarios: Int, steps: Int) -> Phrase {
        Phrase(
            "The file expands to more than \(scenarios) scenarios, \(steps) steps or 200 MB. Split it.",
            "Une fois développé, le fichier dépasse \(scenarios) scénarios, \(steps) étapes ou 200 Mo. Découpez-le.")
    }
    static func rowTooLong(bytes: Int) -> Phrase {
        Phrase(
            "This row makes a step longer than \(bytes) bytes. Shorten its values.",
            "Cette ligne produit une étape de plus de \(bytes) octets. Raccourcissez ses valeurs.")
    }
    static func tableWithoutRows(line: Int) -> Phrase {
        Phrase(
            "The outline at line \(line) has no rows here. Its table needs a header that names the columns, and a row below that.",
            "Le plan de scénario de la ligne \(line) n'a ici aucun exemple. Son tableau doit avoir un en-tête qui nomme les colonnes, puis au moins une ligne."
        )
    }
    static func repeatedColumn(name: String) -> Phrase {
        Phrase(
            "Two columns are named \"\(name)\", and only one would be read. Rename one.",
            "Deux colonnes s'appellent « \(name) », et une seule serait lue. Renommez l'une des deux.")
    }
    static func placeholderInBackground(name: String) -> Phrase {
        Phrase(
            "<\(name)> is never filled in a Background. Move this step into the outline.",
            "<\(name)> n'est jamais remplacé dans un Contexte. Déplacez cette étape dans le plan de scénario.")
    }
    static func missingColumn(name: String, line: Int, columns: String) -> Phrase {
        Phrase(
            "<\(name)> has no column in the table at line \(line). Spell it as one of these, or add it: \(columns)",
            "<\(name)> n'a pas de colonne dans le tableau de la ligne \(line). Ajoutez-la, ou reprenez l'un de ces noms : \(columns)"
        )
    }
    static func textBeforeKeyword(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" looks like a step, but something stands before its keyword. Remove that, or begin with # if it is a remark.",
            "« \(text) » ressemble à une étape, mais quelque chose précède son mot-clé. Supprimez ce début, ou commencez par # s'il s'agit d'une remarque."
        )
    }
    static func foreignKeyword(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" looks like a step, but its keyword is not one of this file's. Begin it with Given, When or Then (in French, Soit, Quand or Alors) and a space, or with # if it is a remark.",
            "« \(text) » ressemble à une étape, mais son mot-clé n'est pas dans la langue du fichier. Commencez par Soit, Quand ou Alors (en anglais, Given, When ou Then) et une espace, ou par # s'il s'agit d'une remarque."
        )
    }
    static func numbered(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is numbered like a step. Begin it with Given, When, Then or And, or with # if it is a remark.",
            "« \(text) » porte un numéro, comme une étape. Commencez par Soit, Quand, Alors ou Et, ou par # s'il s'agit d'une remarque."
        )
    }
    static func noKeyword(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" reads like a step, but has no keyword. Begin it with Given, When, Then or And.",
            "« \(text) » ressemble à une étape, mais n'a pas de mot-clé. Commencez par Soit, Quand, Alors ou Et.")
    }
    static func takenForDescription(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" was taken for a description, and not checked. Give it a keyword if it is a step, or # if it is a remark.",
            "« \(text) » a été pris pour une description, et n'a pas été vérifié. Ajoutez un mot-clé s'il s'agit d'une étape, ou # s'il s'agit d'une remarque."
        )
    }
    static func outsideScenario(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is a step outside any scenario. Put a line \"Scenario: a name\" above it.",
            "« \(text) » est une étape en dehors de tout scénario. Ajoutez au-dessus une ligne « Scénario: un nom ».")
    }
    static func malformedTags(cause: Phrase) -> Phrase {
        Phrase(
            "The tag expression \(cause). Write it as in \"@lockout and not (@slow or @android)\".",
            "Le filtre d'étiquettes \(cause). Écrivez par exemple \"@blocage and not (@lent or @android)\".")
    }
    static func operatorExpected(word: String) -> Phrase {
        Phrase(
            "has \"\(word)\" where \"and\" or \"or\" should be", "contient « \(word) » là où il faut « and » ou « or »")
    }
    static func tagExpected(word: String) -> Phrase {
        Phrase(
            "has \"\(word)\" where a tag, with its @, should be",
            "contient « \(word) » là où il faut une étiquette, avec son @")
    }
    static func labeled(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" would be taken for a description, and not checked. Write it as a step, with Given, When or Then in place of the label, or begin with # if it is a remark.",
            "« \(text) » serait pris pour une description, et non vérifié. Écrivez-en une étape, avec Soit, Quand ou Alors à la place de l'intitulé, ou commencez par # si c'est une remarque."
        )
    }
    static func commentedHeading(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is behind a #, which makes it a comment, so the steps below it would join the scenario above. Remove the #, or put one before those steps too.",
            "« \(text) » suit un #, qui en fait un commentaire : les étapes en dessous s'ajouteraient au scénario précédent. Retirez le #, ou mettez-en un aussi devant ces étapes."
        )
    }
    static func commentedKeyword(text: String) -> Phrase {
        Phrase(
            "\"\(text)\" is a comment, so the And below it would continue an earlier keyword. Begin that step with Given, When or Then.",
            "« \(text) » est un commentaire : le Et en dessous prolongerait un mot-clé antérieur. Commencez cette étape par Soit, Quand ou Alors."
        )
    }
    package static func lineTooLong(bytes: Int) -> Phrase {
        Phrase(
            "This line is longer than \(bytes) bytes. Shorten it.",
            "Cette ligne dépasse \(bytes) octets. Raccourcissez-la.")
    }
}
