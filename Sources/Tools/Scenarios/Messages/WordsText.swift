import Text

/// What is wrong with a file's scenarios, or with a team's own words.
package enum WordsText {
    static let misplacedFork: Phrase = Phrase(
        "This must be its scenario's first step, with no Background, and name a scenario above it in this file.",
        "Cette étape doit être la première de son scénario, sans Contexte, et désigner un scénario placé plus haut dans ce fichier."
    )
    static let takesNoTable: Phrase = Phrase(
        "This step takes no table or doc string. For a table of cases, put \"Examples:\" above it.",
        "Cette étape n'accepte ni tableau ni bloc de texte. Pour un tableau de cas, ajoutez « Exemples: » au-dessus.")
    static let namelessSentence: Phrase = Phrase(
        "A scenario's name is the sentence that it defines, so it needs some words. Write them.",
        "Le nom d'un scénario est la phrase qu'il définit : il doit contenir des mots. Complétez-le.")
    static let valuesAlike: Phrase = Phrase(
        "Two values of this sentence cannot be told apart. Give each its own name, with words between.",
        "Deux valeurs de cette phrase ne peuvent pas être distinguées. Donnez à chacune son propre nom, et séparez-les par des mots."
    )
    static let templateAdvice: Phrase = Phrase(
        "To give them a meaning, save the rest as team.words beside your scenarios, and write known steps under each.",
        "Pour leur donner un sens, enregistrez ce qui suit sous le nom equipe.words, à côté de vos scénarios, et écrivez des étapes connues sous chaque phrase."
    )
    static let templateValues: Phrase = Phrase(
        "A <name> in a sentence matches any text but a negation, and is put into its steps.",
        "Dans une phrase, un <nom> remplace n'importe quel texte sauf une négation, et ce texte est repris dans ses étapes."
    )
    static let templateHeading: Phrase = Phrase("Feature: Our words", "Fonctionnalité: Nos mots")
    static let templateCheck: Phrase = Phrase("    # * what is checked", "    # * ce qui est vérifié")
    static let templateAction: Phrase = Phrase("    # * what is done", "    # * ce qui est fait")
    static let whoIsMeant: Phrase = Phrase(
        "An earlier step is about someone else, so nobody can tell who this is. Write “I”, “the owner” or “the stranger”.",
        "Une étape précédente parle de quelqu'un d'autre : on ne sait donc pas de qui il s'agit. Écrivez « je », « le propriétaire » ou « l'inconnu »."
    )
    static let brokenBeginning: Phrase = Phrase(
        "The scenario that this one begins with is not understood. Mend that one first.",
        "Le scénario par lequel celui-ci commence n'est pas compris. Corrigez-le d'abord.")
    static let whoIsIn: Phrase = Phrase(
        "The last step is someone else's, so an open vault may not be yours. Write “the vault is open”, or first: the owner takes the phone",
        "La dernière étape est celle de quelqu'un d'autre : un coffre ouvert n'est donc pas forcément le vôtre. Écrivez « le coffre est ouvert », ou d'abord : le propriétaire prend le téléphone"
    )
    static let nameTheLanguage: Phrase = Phrase(
        "This scenario has a French sentence, so its screens are French and lack every English text. Begin it with: Given the language is English",
        "Ce scénario a une phrase en français : ses écrans sont donc en français, et n'ont aucun texte anglais. Commencez-le par : Soit la langue est l'anglais"
    )
    static func more(count: Int) -> Phrase { Phrase("…and \(count) more.", "…et \(count, "autre").") }
    static func tooFewSteps(count: Int) -> Phrase {
        Phrase(
            "That scenario has only \(count) steps. Lower the number.",
            "Ce scénario n'a que \(count, "étape"). Indiquez un nombre plus petit.")
    }
    static func fileTooLong(limit: Int) -> Phrase {
        Phrase(
            "The sentences so far stand for over \(limit) steps. Split the file.",
            "Les phrases lues jusqu'ici représentent plus de \(limit) étapes. Découpez le fichier.")
    }
    static func branchesTooLong(place: String, limit: Int) -> Phrase {
        Phrase(
            "\(place): With their beginnings, the branches have over \(limit) steps. Take one, as FILE:LINE.",
            "\(place): Avec leurs débuts, les branches dépassent \(limit) étapes. Choisissez-en une, sous la forme FICHIER:LIGNE."
        )
    }
    static func entry(sentence: String, place: String) -> Phrase {
        Phrase("\"\(sentence)\" (\(place))", "« \(sentence) » (\(place))")
    }
    static func sentenceTooLong(limit: Int) -> Phrase {
        Phrase(
            "This sentence stands for over \(limit) steps. Shorten what it stands for.",
            "Cette phrase représente plus de \(limit) étapes. Raccourcissez sa définition.")
    }
    static func unknownValue(line: Int, name: String) -> Phrase {
        Phrase(
            "Line \(line) has <\(name)>, and the sentence has not. Spell the two alike.",
            "La ligne \(line) contient <\(name)>, qui ne figure pas dans la phrase. Écrivez ce nom de la même façon aux deux endroits."
        )
    }
    static func definitionTakesNoTable(line: Int) -> Phrase {
        Phrase(
            "The step at line \(line) takes no table or doc string. Remove it.",
            "L'étape de la ligne \(line) n'accepte ni tableau ni bloc de texte. Supprimez-le.")
    }
    static func definedTwice(place: String) -> Phrase {
        Phrase(
            "This sentence has another meaning at \(place). Keep one of the two.",
            "Cette phrase a déjà un autre sens, défini à \(place). Ne gardez qu'une des deux définitions.")
    }
    static func ambiguous(first: Phrase, second: Phrase) -> Phrase {
        Phrase(
            "This fits both \(first) and \(second). Reword one of them.",
            "Cette phrase correspond à la fois à \(first) et à \(second). Reformulez l'une des deux.")
    }
    static func undefined(entry: Phrase) -> Phrase {
        Phrase(
            "\(entry) has no steps yet. Write what it stands for under it.",
            "\(entry) n'a pas encore d'étapes. Écrivez en dessous ce que cette phrase signifie.")
    }
    static func stepTooLong(entry: Phrase, bytes: Int) -> Phrase {
        Phrase(
            "A step of \(entry) grows past \(bytes) bytes. Shorten it.",
            "Une étape de \(entry) dépasse \(bytes) octets. Raccourcissez-la.")
    }
    static func chainTooLong(limit: Int) -> Phrase {
        Phrase(
            "The team's sentences lead through over \(limit) others. Make the chain shorter.",
            "Les phrases de l'équipe s'enchaînent sur plus de \(limit) niveaux. Raccourcissez cette chaîne.")
    }
    static func circle(entries: Phrase) -> Phrase {
        Phrase(
            "These sentences go in a circle: \(entries). Give one of them other steps.",
            "Ces phrases tournent en rond : \(entries). Donnez d'autres étapes à l'une d'elles.")
    }
    static func profileTooLong(limit: Int) -> Phrase {
        Phrase(
            "A profile has at most \(limit) lines. Check that this is the file that you meant.",
            "Un profil compte au plus \(limit) lignes. Vérifiez qu'il s'agit du bon fichier.")
    }
    static func templateEntry(sentence: String) -> Phrase {
        Phrase("  Scenario: \(sentence)", "  Scénario: \(sentence)")
    }
    static func negatedValue(entry: Phrase) -> Phrase {
        Phrase(
            "This would fit \(entry), but a <name> matches no negation. Give the negation a sentence of its own, or put a text in quotes.",
            "Cette phrase correspondrait à \(entry), mais un <nom> ne remplace pas une négation. Donnez à la négation sa propre phrase, ou mettez le texte entre guillemets."
        )
    }
    static func otherSensor(named: Phrase, earlier: Phrase) -> Phrase {
        Phrase(
            "This checks \(named), and the steps before it speak of \(earlier). A phone has one sensor, so name the same one.",
            "Cette phrase vérifie \(named), alors que les étapes précédentes nomment \(earlier). Un téléphone n'a qu'un capteur : nommez le même."
        )
    }
}
