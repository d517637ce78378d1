import Judging
import Text

extension ResultText {
    static let actionUnderThen: Self = Self(
        "This is an action, so it was done and not checked. Put it under When, or say what to check.",
        "C'est une action : elle a été exécutée, et non vérifiée. Placez-la sous Quand, ou dites ce qu'il faut vérifier."
    )
    static let undoneGiven: Self = Self(
        "What follows opens the vault again. Say this after it.",
        "La suite rouvre le coffre. Placez cette phrase après.")
    static let lostLink: Self = Self(
        "The app never got this link, so what it does with links was not judged. List them in its view's \"links\".",
        "L'app n'a pas reçu ce lien : ce qu'elle fait des liens n'a pas été jugé. Déclarez-les dans \"links\" de sa vue."
    )
    static func tooManyBreaks(limit: Int) -> Self {
        Self(
            "Guarantees have broken over \(limit) times by here, which is too often to tell which breaks are accepted. Split the scenario.",
            "Des garanties ont été rompues plus de \(limit) fois à ce stade : c'est trop pour dire lesquelles sont acceptées. Découpez le scénario."
        )
    }
    static let noWarning: Self = Self("no warning, under --strict", "aucun avertissement, avec --strict")
    static let guestAnswers: Self = Self("the guest answers", "l'app invitée répond")
    static let stepIsPossible: Self = Self("the step is possible", "l'étape est possible")
    static let guestFailed: Self = Self("it failed", "elle a échoué")
    static let stepIsImpossible: Self = Self("it is not possible now", "elle est impossible à ce moment-là")
    static let assertsNothing: Self = Self(
        "This scenario checks nothing. Say what must be so after its steps, as in: Then the vault is closed",
        "Ce scénario ne vérifie rien. Dites ce qui doit être vrai après ses étapes, par exemple : Alors le coffre est fermé"
    )
    static let isEmpty: Self = Self(
        "This scenario is empty, so nothing was checked. Give it steps.",
        "Ce scénario est vide : rien n'a été vérifié. Ajoutez-lui des étapes.")
    static let endsWithAction: Self = Self(
        "The scenario ends with an action, which checks nothing. Put it under When, and say under Then what must be so after it.",
        "Le scénario se termine par une action, qui ne vérifie rien. Placez-la sous Quand, et dites sous Alors ce qui doit être vrai ensuite."
    )
    static let ownCheck: Self = Self(
        "a check that the simulator can make, under --strict",
        "une vérification que le simulateur peut faire, avec --strict")
    static let onlyByHand: Self = Self(
        "every check is left to a person", "toutes les vérifications sont à faire à la main")
    static func plainPlaceholder(name: String) -> Self {
        Self(
            "<\(name)> was taken as plain text. A placeholder needs an outline, with a table of examples.",
            "<\(name)> a été pris pour du texte ordinaire. Un paramètre exige un plan de scénario, avec un tableau d'exemples."
        )
    }
    static func beganOtherwise(profile: Phrase) -> Self {
        Self(
            "Departs from PD-107: it began as \(profile)",
            "S'écarte de PD-107 : le parcours a commencé avec le profil \(profile)")
    }
    static func invariantHolds(id: String, meaning: Phrase) -> Self {
        Self("\(id) holds: \(meaning)", "\(id) est respecté : \(meaning)")
    }
    static func invariantIsViolated(id: String) -> Self { Self("\(id) is violated", "\(id) est violé") }
    static func assertTheViolation(id: String) -> Self {
        Self(
            "If that is the point of the scenario, add: Then \(id) is violated",
            "Si c'est le but du scénario, ajoutez : Alors l'invariant \(id) est violé")
    }
    static func expectTheBreak(name: String) -> Self {
        Self(
            "If that is the point of the scenario, add: Then the \(name) guarantee is broken",
            "Si c'est le but du scénario, ajoutez : Alors la garantie \(name) est rompue")
    }
    static func weakerAttacker(name: Phrase) -> Self {
        Self(
            "The steps of a \(name) are enough for this, and --accept does not name that attacker.",
            "Les étapes d'un attaquant « \(name) » y suffisent, et --accept ne le nomme pas.")
    }
}
