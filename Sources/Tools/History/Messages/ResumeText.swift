import Text

/// What can go wrong in going back to an earlier point of a run.
package enum ResumeText {
    static let branchHasOtherSetup: Phrase = Phrase(
        "This scenario has another setup than the first, so it is no branch of it. Resume one, as FILE:LINE.",
        "Ce scénario n'a pas la même mise en place que le premier, et n'en est donc pas une branche. Reprenez-en un seul, avec FICHIER:LIGNE."
    )
    static func savedStepIsImpossible(reason: Phrase) -> Phrase {
        Phrase(
            "This step is not possible there: \(reason) Remove it from the file.",
            "Cette étape est impossible à cet endroit : \(reason) Retirez-la du fichier.")
    }
    static func failedOnResuming(check: String) -> Phrase {
        Phrase(
            "This does not hold, and stays in the run as a failure: \(check)",
            "Ceci est faux, et reste dans le parcours comme un échec : \(check)")
    }
    static func noLongerSo(line: String) -> Phrase {
        Phrase(
            " The run is whole, but this line is no longer so: \(line)",
            " Le parcours est entier, mais cette ligne ne se vérifie plus : \(line)")
    }
    package static let cannotRewind: Phrase = Phrase(
        "A real server cannot be rewound.", "Un vrai serveur ne permet pas de revenir en arrière.")
}
