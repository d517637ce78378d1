import Text

/// What is wrong with a list of requirements.
enum RequirementsText {
    static let empty: Phrase = Phrase(
        "This list has no requirement. Write an id and a title on each line, as in: REQ-1 The app locks when it is left",
        "Cette liste n'a aucune exigence. Écrivez un identifiant et un titre par ligne, par exemple : REQ-1 L'app se verrouille"
    )
    static let openQuote: Phrase = Phrase(
        "A quote opens here and never closes. Close it, or take it out.",
        "Un guillemet s'ouvre ici et ne se referme pas. Fermez-le, ou retirez-le.")
    static let moreCellsThanHeadings: Phrase = Phrase(
        "This row has more cells than there are headings. Put quotes around a title that holds a comma or a semicolon.",
        "Cette ligne a plus de cellules qu'il n'y a d'en-têtes. Mettez entre guillemets droits un titre qui contient une virgule ou un point-virgule."
    )

    static func tooMany(limit: Int) -> Phrase {
        Phrase(
            "A list has at most \(limit) requirements. Split it.", "Une liste a \(limit) exigences au plus. Scindez-la."
        )
    }
    static func twice(id: String, line: Int) -> Phrase {
        Phrase(
            "\(id) is on line \(line) already. Give each requirement an id of its own, as the first word of its line.",
            "\(id) figure déjà à la ligne \(line). Donnez à chaque exigence son propre identifiant, en tête de ligne.")
    }
    static func noID(title: String) -> Phrase {
        Phrase(
            "\"\(title)\" has no id. Put the ids in the first column.",
            "« \(title) » n'a pas d'identifiant. Placez les identifiants dans la première colonne.")
    }
    static func mayBeHeading(word: String) -> Phrase {
        Phrase(
            "\"\(word)\" has no title. If it is a requirement, give it one. If it is a heading, delete the row.",
            "« \(word) » n'a pas de titre. Si c'est une exigence, donnez-lui-en un. Si c'est un en-tête, supprimez la ligne."
        )
    }
    static func spaceInID(id: String) -> Phrase {
        Phrase(
            "\"\(id)\" cannot be an id, since a tag has no spaces. Put the ids in the first column, written as in REQ-1. If this row is a heading, delete it.",
            "« \(id) » ne peut pas être un identifiant, car une étiquette n'a pas d'espace. Placez-les dans la première colonne, sous la forme REQ-1. Si cette ligne est un en-tête, supprimez-la."
        )
    }
}
