/// The menus' titles and items.
package struct MenuText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func menu(_ text: MenuText) -> Phrase { text.phrase }
}

extension MenuText {
    package static let paletteTitle: Self = Self("Type any step, or search", "Saisissez une étape, ou cherchez")
    package static let nothingFound: Self = Self(
        "No step, check or command has these words. Try fewer, or others.",
        "Aucune étape, vérification ou commande n'a ces mots. Essayez-en moins, ou d'autres.")
    package static let settingsTitle: Self = Self("Settings of the next run", "Réglages du prochain parcours")
    package static let otherShift: Self = Self("Back by another duration…", "Reculer d'une autre durée…")
    package static let keepFailure: Self = Self("Keep it, as a bug report", "Le garder, comme rapport d'anomalie")
    package static let runWillFail: Self = Self("the run will fail", "le parcours échouera")
    package static let dropFailure: Self = Self("Leave it out of the run", "Ne pas le garder")
    package static let done: Self = Self("Done", "Terminé")
    package static let otherDuration: Self = Self("Any other duration…", "Une autre durée…")
    package static let startOver: Self = Self("Start over with these choices", "Recommencer avec ces choix")
    package static let realPrompts: Self = Self(
        "Prompts allow retries, as on a real phone", "Plusieurs essais par demande, comme sur un vrai téléphone")
    package static let missingItems: Self = Self(
        "Invalidated keychain items read as missing", "Éléments invalidés du trousseau vus comme absents")
    package static let theftProtection: Self = Self(
        "Stolen Device Protection (iPhone)", "Protection en cas de vol (iPhone)")
    package static let twoFactor: Self = Self("Two-factor on the account", "Double authentification sur le compte")
    package static let changeSettings: Self = Self("Change settings…", "Modifier les réglages…")
    package static let check: Self = Self("check", "vérification")
    package static let varyTitle: Self = Self("Compare with another value of", "Comparer avec une autre valeur de")
    package static let otherValue: Self = Self("Any other value…", "Une autre valeur…")

    package static func failedCheckTitle(check: Phrase) -> Self { Self("Does not hold: \(check)", "Faux : \(check)") }
    package static func within(limit: String) -> Self { Self("just within: \(limit)", "juste avant : \(limit)") }
    package static func past(limit: String) -> Self { Self("just past: \(limit)", "juste après : \(limit)") }
    package static func profile(name: Phrase) -> Self { Self("Profile \(name)", "Profil \(name)") }
    package static func changedSettings(count: Int) -> Self { Self("\(count) changed", "\(count) modifié(s)") }
    package static func typeValue(example: Phrase) -> Self {
        Self(
            "Type a value, such as \(example), and press Enter.",
            "Saisissez une valeur, par exemple \(example), puis Entrée.")
    }
}
