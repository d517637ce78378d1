extension FrenchSentences {
    /// These are read and never written. Scenarios and saved runs have them, so none may be removed.
    package static let synonyms: [Pair] = [
        (
            "prompts allow retries as on a real phone",
            "les invites permettent plusieurs essais comme sur un vrai téléphone"
        ),
        ("the prompt is shown", "l'invite est affichée"),
        ("a scan fails", "une lecture échoue"),
        ("a scan fails {int} time/times", "une lecture échoue {int} fois"),
        ("{person} tries a scan", "{person} tente une lecture"),
        ("the user locks the vault", "l'utilisateur ferme le coffre"),
        ("the user dismisses the offer", "l'utilisateur écarte la proposition"),
        ("the user dismisses the error", "l'utilisateur écarte l'erreur"),
        ("the prompt is canceled", "l'invite est annulée"),
        ("the prompt is interrupted", "l'invite est interrompue"),
        ("a second prompt opens", "une seconde invite s'ouvre"),
        ("the passcode is entered at the prompt", "le code de l'appareil est saisi à l'invite"),
        ("the prompt's answer is forged to success", "la réponse de l'invite est falsifiée en succès"),
        ("the prompt fails with an unknown error", "l'invite échoue sur une erreur inconnue"),
        ("the prompt fails with {word}", "l'invite échoue sur {word}"),
        ("all enrollments are removed", "toutes les inscriptions sont supprimées"),
        ("{person} enrolls", "{person} s'inscrit dans le capteur"),
        ("{person}'s enrollment is removed", "l'inscription de {person} est supprimée"),
        ("another app's prompt misses {int} time/times", "l'invite d'une autre app échoue {int} fois"),
        ("biometric unlock is switched off remotely", "la biométrie est coupée à distance"),
        (
            "keychain item {string} is read and its prompt is canceled",
            "l'élément {string} du trousseau est lu et son invite est annulée"
        ),
        ("a prompt is open", "une invite est ouverte"),
        ("no prompt is open", "aucune invite n'est ouverte"),
        ("a scan would open the vault", "une lecture ouvrirait le coffre"),
        ("a scan would not open the vault", "une lecture n'ouvrirait pas le coffre"),
        ("the owner is enrolled", "le propriétaire est inscrit dans le capteur"),
        ("the last unlock was by a scan", "le dernier déverrouillage s'est fait par une lecture"),
        ("the last unlock was not by a scan", "le dernier déverrouillage ne s'est pas fait par une lecture"),
        ("the {word} guarantee holds", "la garantie {word} tient"),
    ]
}
