/// How scenarios went, for a terminal and for the storyboard.
package struct ResultText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func result(_ text: ResultText) -> Phrase { text.phrase }
}

extension ResultText {
    package static let semicolon: Self = Self("; ", " ; ")
    package static let readAs: Self = Self("read as:", "compris :")
    package static let expected: Self = Self("expected:", "attendu :")
    package static let actual: Self = Self("actual:", "obtenu :")
    package static let why: Self = Self("why:", "pourquoi :")
    package static let revokedIsMomentary: Self = Self(
        "REVOKED lasts only a moment. Write: biometric unlock was revoked",
        "L'état REVOKED ne dure qu'un instant. Écrivez : la biométrie a été révoquée")
    package static let failedHeading: Self = Self("Did not pass:", "Non réussis :")
    package static let footer: Self = Self(
        "Made by unlocksim, on a simulated phone. It does not show that a shipped app on a real phone is safe.",
        "Produit par unlocksim, sur un téléphone simulé. Ce document ne prouve pas qu'une app publiée est sûre sur un vrai téléphone."
    )
    package static let actionUnderThen: Self = Self(
        "This is an action, so it was done and not checked. Put it under When, or say what to check.",
        "C'est une action : elle a été exécutée, et non vérifiée. Placez-la sous Quand, ou dites ce qu'il faut vérifier."
    )
    package static let undoneGiven: Self = Self(
        "What follows opens the vault again. Say this after it.",
        "La suite rouvre le coffre. Placez cette phrase après.")
    package static let noWarning: Self = Self("no warning, under --strict", "aucun avertissement, avec --strict")
    package static let guestAnswers: Self = Self("the guest answers", "l'app invitée répond")
    package static let stepIsPossible: Self = Self("the step is possible", "l'étape est possible")
    package static let guestFailed: Self = Self("it failed", "elle a échoué")
    package static let stepIsImpossible: Self = Self("it is not possible now", "elle est impossible à ce moment-là")
    package static let assertsNothing: Self = Self(
        "This scenario checks nothing. Say what must be so after its steps, as in: Then the vault is closed",
        "Ce scénario ne vérifie rien. Dites ce qui doit être vrai après ses étapes, par exemple : Alors le coffre est fermé"
    )
    package static let markPassed: Self = Self("ok    ", "ok    ")
    package static let markFailed: Self = Self("FAIL  ", "ÉCHEC ")
    package static let introduction: Self = Self(
        "Each scenario is a short story, played on a simulated phone. Open one to see the phone after each step, why it behaved so, and what was checked.",
        "Chaque scénario est une courte histoire, jouée sur un téléphone simulé. Ouvrez-en un pour voir le téléphone après chaque étape, la raison de son comportement et ce qui a été vérifié."
    )
    package static let title: Self = Self(
        "Biometric unlock: scenario results", "Déverrouillage biométrique : résultats des scénarios")
    package static let checked: Self = Self("✓ Checked: ", "✓ Vérifié : ")
    package static let doesNotHold: Self = Self("✕ Does not hold: ", "✕ Non conforme : ")
    package static let notChecked: Self = Self("Not checked: ", "Non vérifié : ")
    package static let badgePassed: Self = Self("✓ Passed", "✓ Réussi")
    package static let badgeFailed: Self = Self("✕ Failed", "✕ Échec")
    package static let isEmpty: Self = Self(
        "This scenario is empty, so nothing was checked. Give it steps.",
        "Ce scénario est vide : rien n'a été vérifié. Ajoutez-lui des étapes.")
    package static let endsWithAction: Self = Self(
        "The scenario ends with an action, which checks nothing. Put it under When, and say under Then what must be so after it.",
        "Le scénario se termine par une action, qui ne vérifie rien. Placez-la sous Quand, et dites sous Alors ce qui doit être vrai ensuite."
    )
    package static let ownCheck: Self = Self(
        "a check that the simulator can make, under --strict",
        "une vérification que le simulateur peut faire, avec --strict")
    package static let onlyByHand: Self = Self(
        "every check is left to a person", "toutes les vérifications sont à faire à la main")
    package static let noIdleLimit: Self = Self(
        "Nothing has closed the vault, and this design has no limit on inactivity.",
        "Rien n'a fermé le coffre, et cette conception n'a pas de limite d'inactivité.")
    package static let markUnchecked: Self = Self("UNCHECKED ", "NON VÉRIFIÉ ")
    package static let markByHand: Self = Self("BY HAND ", "À LA MAIN ")
    package static let markUndefined: Self = Self("UNDEFINED ", "NON COMPRIS ")
    package static let markNotJudged: Self = Self("NOT JUDGED ", "NON JUGÉ ")
    package static let badgeUnchecked: Self = Self("✕ Unchecked", "✕ Non vérifié")
    package static let badgeByHand: Self = Self("○ By hand", "○ À la main")
    package static let badgeUndefined: Self = Self("? Undefined", "? Non compris")
    package static let badgeNotJudged: Self = Self("? Not judged", "? Non jugé")
    package static let accepted: Self = Self(" It is accepted.", " Ce risque est accepté.")
    package static let handedOver: Self = Self(
        " The owner handed the phone over like that, so it fails nothing.",
        " Le propriétaire a confié le téléphone ainsi : cela ne fait rien échouer.")
    package static let passwordNeedsNetwork: Self = Self(
        "The phone is offline, and only the backend can judge a password.",
        "Le téléphone est hors ligne, et seul le serveur peut juger un mot de passe.")

    package static func example(line: Int) -> Self {
        Self("(example at line \(line))", "(exemple de la ligne \(line))")
    }
    package static func alwaysACheck(deed: Phrase) -> Self {
        Self(
            "This sentence is a check here. To bring it about, put it under Given, or write: \(deed)",
            "Ici, cette phrase est une vérification. Pour provoquer cet état, placez-la sous Soit, ou écrivez : \(deed)"
        )
    }
    package static func idleOpening(line: Int) -> Self {
        Self(
            "Line \(line) did nothing, since the app was in front. To start from a locked app, put before it: the app is locked",
            "La ligne \(line) n'a rien fait, car l'app était déjà au premier plan. Pour partir d'une app verrouillée, ajoutez avant : l'app est verrouillée"
        )
    }
    package static let ruleHasChanged: Self = Self(
        "A rule has changed since this run was saved, unless its file was edited.",
        "Une règle a changé depuis l'enregistrement de ce parcours, sauf si son fichier a été modifié.")
    package static let appOrRuleHasChanged: Self = Self(
        "The app or a rule has changed since this run was saved, unless its file was edited.",
        "L'app ou une règle a changé depuis l'enregistrement de ce parcours, sauf si son fichier a été modifié.")
    package static func totals(scenarios: Int, passed: Int, failed: Int) -> Self {
        Self(
            "\(scenarios, "scenario"): \(passed) passed, \(failed) failed",
            "\(scenarios, "scénario") : \(passed, "réussi"), \(failed) en échec")
    }
    package static func warnings(count: Int) -> Self { Self("\(count, "warning")", "\(count, "avertissement")") }
    package static func plainPlaceholder(name: String) -> Self {
        Self(
            "<\(name)> was taken as plain text. A placeholder needs an outline, with a table of examples.",
            "<\(name)> a été pris pour du texte ordinaire. Un paramètre exige un plan de scénario, avec un tableau d'exemples."
        )
    }
    package static func beganOtherwise(profile: Phrase) -> Self {
        Self(
            "Departs from PD-107: it began as \(profile)",
            "S'écarte de PD-107 : le parcours a commencé avec le profil \(profile)")
    }
    package static func invariantHolds(id: String, meaning: Phrase) -> Self {
        Self("\(id) holds: \(meaning)", "\(id) est respecté : \(meaning)")
    }
    package static func invariantIsViolated(id: String) -> Self { Self("\(id) is violated", "\(id) est violé") }
    package static func assertTheViolation(id: String) -> Self {
        Self(
            "If that is the point of the scenario, add: Then \(id) is violated",
            "Si c'est le but du scénario, ajoutez : Alors l'invariant \(id) est violé")
    }
    package static func finding(id: String, line: Int, text: Phrase) -> Self {
        Self("Finding: \(id) at line \(line). \(text)", "Constat : \(id) à la ligne \(line). \(text)")
    }
    package static func brokenGuarantee(name: Phrase, line: Int, breach: Phrase) -> Self {
        Self(
            "Broken guarantee: \(name) at line \(line). \(breach)",
            "Garantie enfreinte : « \(name) », à la ligne \(line). \(breach)")
    }
    package static func leftToPerson(line: Int, check: Phrase) -> Self {
        Self(
            "Not judged, and left to a person at line \(line): \(check)",
            "Non jugé, à vérifier à la main (ligne \(line)) : \(check)")
    }
    package static func warning(text: Phrase) -> Self { Self("Warning: \(text)", "Avertissement : \(text)") }
    package static func line(number: Int, text: String) -> Self {
        Self("Line \(number): \(text)", "Ligne \(number) : \(text)")
    }
    package static func expectedValue(text: Phrase) -> Self { Self("Expected: \(text)", "Attendu : \(text)") }
    package static func actualValue(text: Phrase) -> Self { Self("Actual: \(text)", "Obtenu : \(text)") }
    package static func uncheckedCount(count: Int) -> Self { Self("\(count) unchecked", "\(count, "non vérifié")") }
    package static func byHandCount(count: Int) -> Self { Self("\(count) by hand", "\(count) à la main") }
    package static func undefinedCount(count: Int) -> Self { Self("\(count) undefined", "\(count) non compris") }
    package static func notJudgedCount(count: Int) -> Self { Self("\(count) not judged", "\(count, "non jugé")") }
    package static func expectTheBreak(name: String) -> Self {
        Self(
            "If that is the point of the scenario, add: Then the \(name) guarantee is broken",
            "Si c'est le but du scénario, ajoutez : Alors la garantie \(name) est rompue")
    }
    package static func stillRequired(reason: Phrase) -> Self {
        Self(
            "The password is required because of \(reason), and the last step did not change that.",
            "Le mot de passe est requis pour cause de \(reason), et la dernière étape n'y a rien changé.")
    }
    package static func withinIdleLimit(idle: Phrase, limit: Phrase) -> Self {
        Self(
            "Nothing has closed the vault. The last activity was \(idle) ago, and the limit is \(limit).",
            "Rien n'a fermé le coffre. La dernière activité remonte à \(idle), et la limite est de \(limit).")
    }
    package static func ownSetupWins(flags: String) -> Self {
        Self("Its own setup wins over \(flags).", "Sa propre configuration l'emporte sur \(flags).")
    }
    package static func weakerAttacker(name: Phrase) -> Self {
        Self(
            "The steps of a \(name) are enough for this, and --accept does not name that attacker.",
            "Les étapes d'un attaquant « \(name) » y suffisent, et --accept ne le nomme pas.")
    }
}
