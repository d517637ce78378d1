import Diagram
import Judging
import Simulation
import Text

// What this module adds to the tables of those below it.

extension DiagramText {
    static let passwordRules: Self = Self("The password is needed after: ", "Le mot de passe est exigé après : ")
    static func walked(count: Int, all: Int) -> Self {
        Self("taken (\(count) of \(all))", "parcouru (\(count) sur \(all))")
    }
}

extension GuaranteeText {
    static let brokenLabel: Phrase = Phrase("BROKEN", "ENFREINTE")
    static let heading: Phrase = Phrase("When a guarantee is broken", "Quand une garantie est enfreinte")
}

extension GuestText {
    static let noCalls: Self = Self("The app has made no call yet.", "L'app n'a encore fait aucun appel.")
    static let output: Self = Self("The app wrote:", "L'app a écrit :")
    static let welcome: Self = Self(
        "This phone runs your app. Open it, and see each of its system calls in the Calls view.",
        "Ce téléphone exécute votre app. Ouvrez-la, et suivez ses appels système dans la vue Appels.")
    static let scansLabel: Self = Self("Tries", "Essais")
    static let exploreApp: Self = Self(
        "Tap one of the app's buttons, or choose a step.", "Touchez un bouton de l'app, ou choisissez une étape.")
    static func strangersScans(count: String) -> Self {
        Self("\(count) scans of the stranger's", "\(count) scans de l'inconnu")
    }
}

extension ServerText {
    static let runIsNotSaved: Phrase = Phrase(
        "With a server, this run is not being saved.", "Avec un serveur, parcours non enregistré.")
}

extension StoryText {
    static let ended: Phrase = Phrase(
        "The story has ended. Carry on by hand, or press D for another.",
        "L'histoire est finie. Continuez à la main, ou appuyez sur D.")
    static let endedWithFailure: Phrase = Phrase(
        "It has ended, and an expectation did not hold.", "L'histoire est finie, mais une vérification a échoué.")
    static let hasParted: Phrase = Phrase("Not as in the story:", "Différent de l'histoire :")
    static func way(steps: Phrase) -> Phrase {
        Phrase("The way there: \(steps)", "Le chemin : \(steps)")
    }
    static func expectationFails(line: Int, expected: String, actual: String) -> Phrase {
        Phrase(
            "Line \(line) expects \(expected). Actual: \(actual)",
            "La ligne \(line) attend \(expected). Constaté : \(actual)")
    }
}
