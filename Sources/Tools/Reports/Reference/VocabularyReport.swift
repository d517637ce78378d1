import AppInterface
import Grammar
import PD107
import Phone
import Scenarios
import Simulation
import Text
import Vocabulary
import Wire

/// The vocabulary, made from the definitions that the runner matches.
package enum VocabularyReport {
    package static func text(in language: Language) -> String { language == .french ? french : english }

    /// An example of each sentence.
    private static var french: String {
        let titles = [
            "Mise en place (avant la première action)", "Raccourcis", "L'app", "La demande d'authentification",
            "Le téléphone",
            "Le serveur (le compte du propriétaire)", "Pannes", "Le trousseau, vu d'une seconde app",
        ]
        let sections =
            zip(titles, StepList.pd107.sections).map { ($0, $1.entries.map(\.example)) }
            + [
                ("Vérifications", Assertions.definitions.map(\.example)),
                ("Après une vérification", qualifiers(in: .french)),
                ("Branches (première étape d'un scénario)", [Fork.definition.example]),
                ("Mots qui ne changent rien dans une phrase libre", [fillers(in: .french)]),
            ]
        let preface = """
            Commencez le fichier par « # language: fr », et chaque phrase par Soit, Quand, Alors ou Et.
            La casse, les accents et le style des guillemets sont libres.
            Les personnes sont le propriétaire, le partenaire et l'inconnu. « L'inconnu » peut remplacer « l'utilisateur ».
            Les nombres, les durées et les textes sont des exemples. Pour les autres valeurs, voyez : unlocksim steps
            Sous Alors, une phrase qui décrit un état est vérifiée, et jamais provoquée. Sous Soit, elle est provoquée.

            """
        return preface
            + sections.map { "\n\($0)\n" + $1.map { "  \(Translation.say($0, in: .french))\n" }.joined() }.joined()
    }

    private static var english: String {
        let sections =
            StepList.pd107.sections.map { ($0.title, $0.entries.flatMap(lines)) }
            + [
                ("Assertions", Assertions.definitions.flatMap(lines)),
                ("After an assertion", qualifiers(in: .english).map { "  " + $0 }),
                ("Branches (a scenario's first step)", lines(Fork.definition)),
                ("Words that change nothing in a looser sentence", ["  " + fillers(in: .english)]),
                ("Values", values.map { "  \($0): \($1.joined(separator: ", "))" }),
            ]
        let preface = """
            Begin each sentence with Given, When, Then or And. (s) is optional, and a/b is a choice of one word.
            "The stranger" may stand for "the user", and then holds the phone.
            Letter case and the style of quotes do not matter.
            Under Then, a sentence that reads as a state, such as "the user is signed in", is checked and not brought about.
            Under Given, a check that reads as a state, such as "the vault is open", is brought about.
            Looser sentences, such as "I turn on Face ID", are read as these. To see how, use: unlocksim list --readings FILE

            """
        return preface + sections.map { "\n\($0)\n" + $1.map { $0 + "\n" }.joined() }.joined()
    }

    private static func qualifiers(in language: Language) -> [String] {
        (Qualifier.plain + [.window(steps: 3)]).map { $0.text(in: language) + "\n      " + $0.meaning[language] }
    }

    private static func fillers(in language: Language) -> String {
        Grammar.fillers(in: language).joined(separator: ", ")
    }

    private static func lines<Meaning>(_ definition: Definition<Meaning>) -> [String] {
        ["  " + definition.pattern.text]
            + (definition.example == definition.pattern.text ? [] : ["      as in: " + definition.example])
    }

    private static var values: [(String, [String])] {
        [
            ("person", Person.allCases.map(\.label.english)),
            ("duration", ["30 minutes 1 ms", "31m", "1.5 hours", "7 days"]),
            ("profile", Profile.allCases.map(\.label.english)), ("setting", Setting.allCases.map(\.rawValue)),
            ("app state", AppState.allCases.map(\.rawValue)), ("biometric unlock", Lifecycle.allCases.map(\.rawValue)),
            ("reason", PasswordReason.allCases.map(\.name)), ("error", AppError.allCases.map(\.rawValue)),
            ("audit event", AuditEventType.ofPhone.map(\.rawValue)), ("invariant", Invariant.allCases.map(\.id)),
            ("guarantee", Guarantee.allCases.map(\.rawValue)),
            ("class", Accessibility.allCases.map(\.name)),
            ("control", AccessFlags.constraints.map(\.name) + ["or several, joined by or/and"]),
            ("keychain status", KeychainStatus.allCases.map(\.name)),
            ("prompt error", LAError.allCases.map(\.name)),
            ("preflight", ["success"] + LAError.allCases.map(\.name)),
        ]
    }
}
