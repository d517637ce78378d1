/// What is wrong with a sentence, a value or a setting that someone wrote.
package struct InputText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func input(_ text: InputText) -> Phrase { text.phrase }
}

extension InputText {
    package static let noConstraint: Self = Self(
        "Name a constraint, such as biometryAny.", "Indiquez une contrainte, par exemple biometryAny.")
    package static let addressLength: Self = Self(
        "An address is 1 to 100 bytes long.", "Une adresse compte de 1 à 100 octets.")
    package static let emptyProfile: Self = Self(
        "This profile sets nothing. Add a line such as max-failures = 5, or profile = pd107 for PD-107's own rules.",
        "Ce profil ne règle rien. Ajoutez une ligne comme max-failures = 5, ou profile = pd107 pour les règles de PD-107."
    )

    package static func about(subject: String, remark: Phrase) -> Self {
        Self("\(subject): \(remark)", "\(subject) : \(remark)")
    }
    package static func valueOf(name: String) -> Self { Self("a value of \(name)", "une valeur de \(name)") }
    package static func nearestStep(sentence: String) -> Self {
        Self(" The nearest known one is: \(sentence)", " La phrase connue la plus proche est : \(sentence)")
    }
    package static func unknownStep(text: String) -> Self {
        Self("Unknown step: \"\(text)\".", "Étape inconnue : « \(text) ».")
    }
    package static func didYouMean(name: String) -> Self {
        Self(" Did you mean \(name)?", " Vouliez-vous dire \(name) ?")
    }
    package static func notAChoice(text: String, kind: Phrase, hint: Phrase, choices: String) -> Self {
        Self(
            "\"\(text)\" is not \(kind).\(hint) The choices are: \(choices).",
            "« \(text) » n'est pas \(kind).\(hint) Choix possibles : \(choices).")
    }
    package static func notADuration(text: String) -> Self {
        Self(
            "\"\(text)\" is not a duration. Write it as in \"30 minutes 1 ms\", \"31m\" or \"1.5 hours\".",
            "« \(text) » n'est pas une durée. Écrivez par exemple « 30 minutes 1 ms », « 31m » ou « 1.5 heure ».")
    }
    package static func notWholeMilliseconds(text: String) -> Self {
        Self(
            "\"\(text)\" is not a whole number of milliseconds. Round it.",
            "« \(text) » n'est pas un nombre entier de millisecondes. Arrondissez cette durée.")
    }
    package static func durationTooLong(text: String) -> Self {
        Self(
            "\"\(text)\" is too long. A duration is at most 36500 days.",
            "« \(text) » est une durée trop longue. Le maximum est de 36500 jours.")
    }
    package static func notAWholeNumber(text: String, least: Int, most: Int) -> Self {
        Self(
            "\"\(text)\" is not a whole number from \(least) to \(most).",
            "« \(text) » n'est pas un nombre entier compris entre \(least) et \(most).")
    }
    package static func notATime(text: String) -> Self {
        Self(
            "\"\(text)\" is not a time of day. Write it as in 12:30, from 00:00 to 23:59.",
            "« \(text) » n'est pas une heure. Écrivez par exemple 12:30, entre 00:00 et 23:59.")
    }
    package static func notAnAction(cause: Phrase) -> Self {
        Self(
            "Only an action of the vocabulary is possible or not. \(cause)",
            "Seule une action du vocabulaire peut être possible ou impossible. \(cause)")
    }
    package static func notACount(text: String, key: String) -> Self {
        Self(
            "\"\(text)\" is not a value of \(key). Use a number from 1 to 1000, or off.",
            "« \(text) » n'est pas une valeur de \(key). Indiquez un nombre de 1 à 1000, ou « non ».")
    }
    package static func takesDuration(key: String, cause: Phrase) -> Self {
        Self("\(key) takes a duration, or off. \(cause)", "\(key) attend une durée, ou « non ». \(cause)")
    }
    package static func zeroDuration(key: String) -> Self {
        Self(
            "\(key) must be longer than zero. For none, use off.",
            "\(key) doit être supérieur à zéro. Pour le désactiver, écrivez « non ».")
    }
    package static func nameLength(limit: Int) -> Self {
        Self(
            "app-name takes a name of 1 to \(limit) letters, as in: app-name = Acme Bank",
            "app-name attend un nom de 1 à \(limit) lettres, par exemple : app-name = Banque Acme")
    }
    package static func notAColor(text: String) -> Self {
        Self(
            "\"\(text)\" is not a color. Write it as in: app-color = #7a1fa2",
            "« \(text) » n'est pas une couleur. Écrivez par exemple : app-color = #7a1fa2")
    }
    package static func setTwice(key: String, line: Int) -> Self {
        Self(
            "\(key) was set at line \(line) already. Keep one of the two.",
            "\(key) est déjà défini à la ligne \(line). Ne gardez qu'une des deux lignes.")
    }
    package static func lineTooLong(bytes: Int) -> Self {
        Self(
            "This line is longer than \(bytes) bytes. Shorten it.",
            "Cette ligne dépasse \(bytes) octets. Raccourcissez-la.")
    }
    package static func notASetting(text: String) -> Self {
        Self(
            "\"\(text)\" is not a setting. Write it as in: max-failures = 3",
            "« \(text) » n'est pas un réglage. Écrivez par exemple : max-failures = 3")
    }

}
