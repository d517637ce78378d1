/// Texts that the phone showed in release 1.0.0 and now words otherwise. Scenarios that look for them must go on passing.
package enum FormerWordings {
    /// Without their final periods.
    package static let replacements: [String: String] = [
        "Fermer": "Verrouiller",
        "Votre coffre est fermé": "Le coffre est verrouillé",
        "Double facteur": "Code de vérification",
        "Saisissez le code de votre générateur": "Saisissez le code de votre app d'authentification",
        "Toute personne inscrite sur ce téléphone pourra ouvrir le coffre":
            "Tout visage ou doigt enregistré sur ce téléphone ouvrira le coffre",
        "Son invite n'a pas reconnu la lecture": "Elle n'a pas reconnu le visage ou le doigt",
        "Inscrits pour Face ID": "Enregistrés (Face ID)",
        "Inscrits pour Touch ID": "Enregistrés (Touch ID)",
        "Inscrits pour l'empreinte": "Enregistrés (Empreinte)",
        "Un avis de sécurité n'est pas arrivé": "Un avis de sécurité n'a pas été reçu",
        "La biométrie a été coupée pour votre compte": "La biométrie a été désactivée pour votre compte",
        "Votre absence a été longue": "Vous n'avez pas utilisé l'app depuis longtemps",
        "Coupée pour votre compte. Voyez l'assistance": "Désactivé pour ce compte. Contactez l'assistance",
    ]

    /// Nil unless the text is the whole of a former one.
    package static func current(for text: String) -> String? {
        replacements[text.hasSuffix(".") ? String(text.dropLast()) : text]
    }
}
