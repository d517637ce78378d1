import UnlockCore
import VaultApp

extension Workbench {
    private static let glossary: [(term: Phrase, meaning: Phrase)] = [
        (
            Phrase("Account password", "Mot de passe du compte"),
            Phrase(
                "Opens the vault. Only the backend can check it.", "Ouvre le coffre. Seul le serveur peut le vérifier.")
        ),
        (
            Phrase("Device passcode", "Code de l'appareil"),
            Phrase(
                "Unlocks the phone and its sensor. It is another secret.",
                "Déverrouille le téléphone et son capteur. C'est un autre secret.")
        ),
        (
            Phrase("Failures", "Échecs"),
            Phrase(
                "The app's count of failed scans. The password clears it.",
                "Le compteur de l'app. Le mot de passe le remet à zéro.")
        ),
        (
            Phrase("Misses", "Ratés"),
            Phrase(
                "The phone's count, across all apps. The passcode clears it.",
                "Le compteur du téléphone, toutes apps confondues. Le code le remet à zéro.")
        ),
        (
            Phrase("Enroll", "Inscrire"),
            Phrase(
                "Add a face or a finger in the phone's settings.",
                "Ajouter un visage ou un doigt dans les réglages du téléphone.")
        ),
        (
            Phrase("Revoke", "Révoquer"),
            Phrase(
                "Turn biometric unlock off and delete its key, unasked.",
                "Couper la biométrie et supprimer sa clé, d'office.")
        ),
        (
            Phrase("Secure Enclave"),
            Phrase(
                "The chip that matches scans and releases keys.",
                "La puce qui reconnaît les lectures et libère les clés.")
        ),
        (
            Phrase("K_encryption"),
            Phrase("The vault key, which decrypts the notes.", "La clé du coffre, qui déchiffre les notes.")
        ),
        (
            Phrase("K_bio"),
            Phrase(
                "The key that a match releases. It opens the envelope around the vault key.",
                "La clé qu'une lecture libère. Elle ouvre l'enveloppe de la clé du coffre.")
        ),
        (
            Phrase("SRP"),
            Phrase(
                "Proves a password to a server without sending it.",
                "Prouve un mot de passe à un serveur sans l'envoyer.")
        ),
        (
            Phrase("HSM"),
            Phrase(
                "The backend's signing box, which seals the audit log.",
                "Le boîtier de signature du serveur, qui scelle le journal d'audit.")
        ),
        (
            Phrase("PD-107"),
            Phrase(
                "The specification that the default profile follows.", "La spécification que suit le profil par défaut."
            )
        ),
        (
            Phrase("Invariant"),
            Phrase(
                "A promise of PD-107, judged after every step.", "Une promesse de PD-107, vérifiée après chaque étape.")
        ),
    ]

    func helpLines(width: Int) -> [Line] {
        func table(_ rows: [(String, String)], keyWidth: Int) -> [Line] {
            rows.flatMap { key, text in text.lines(width: width, label: key, labelWidth: keyWidth, labelStyle: .key) }
        }
        let introduction = say(
            "The phone is on the left: click it, or use the arrows and Enter. Letter keys act on the world around it. Time moves only when you move it. While a field has the focus, letters are text: Esc leaves it.",
            "Le téléphone est à gauche : cliquez, ou utilisez les flèches et Entrée. Les lettres agissent sur le monde qui l'entoure. Le temps n'avance que sur demande. Dans un champ, les lettres sont du texte : Échap en sort."
        )
        var lines = introduction.lines(width: width)
        for group in Binding.Group.allCases {
            let cells = Binding.all.filter { $0.group == group }.map { binding in
                [
                    Run(binding.keys.map(\.name).joined(separator: " ").padded(to: 10), .key),
                    Run(binding.label[language].padded(to: width / 2 - 10)),
                ]
            }
            lines += [[], [Run(group.title[language], .bold)]] + cells.inColumns(2)
        }
        lines +=
            [[], [Run(say("Glossary", "Glossaire"), .bold)]]
            + table(Self.glossary.map { ($0.term[language], $0.meaning[language]) }, keyWidth: 24)
        return lines + [[], [Run(say("PD-107's ids", "Identifiants de PD-107"), .bold)]]
            + table(Requirement.all.map { ($0.id, $0.meaning[language]) }, keyWidth: 14)
    }
}
