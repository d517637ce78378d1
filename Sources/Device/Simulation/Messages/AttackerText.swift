import Text

/// Who each attacker is, and what they can do.
struct AttackerText: Message {
    let phrase: Phrase

    static let finder: Self = Self(
        "someone who finds the phone unlocked", "une personne qui trouve le téléphone déverrouillé")
    static let thief: Self = Self(
        "a thief who knows the device passcode", "un voleur qui connaît le code de l'appareil")
    static let jailbreak: Self = Self("someone with a jailbreak", "une personne qui dispose d'un jailbreak")
    static let finderCan: Self = Self(
        "open, leave, quit and reinstall the app, tap anything, scan, cancel, wait, go offline, set the clock",
        "ouvrir, quitter, arrêter et réinstaller l'app, toucher tout bouton, tenter un scan, annuler, attendre, couper le réseau, régler l'horloge"
    )
    static let thiefCan: Self = Self(
        "lock, restart, enroll, answer a prompt with the passcode, remove it, back up and restore",
        "verrouiller, redémarrer, enregistrer son visage ou son empreinte, s'authentifier par le code de l'appareil, retirer ce code, sauvegarder et restaurer"
    )
    static let jailbreakCan: Self = Self(
        "forge a prompt's answer, read the files, copy and put back the files and the keychain",
        "falsifier la réponse d'une demande d'authentification, lire les fichiers, copier et restaurer les fichiers et le trousseau"
    )
}

extension Phrase {
    static func attacker(_ text: AttackerText) -> Phrase { text.phrase }
}
