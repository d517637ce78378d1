import Text

/// What the search of states tried, and what it found.
package struct CheckText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let recovery: Self = Self(
        "the password can always open the vault again", "le mot de passe permet toujours de rouvrir le coffre")
    package static let noWayBack: Self = Self(
        "Every step of the recovery that was possible has been taken, and the vault is still closed.",
        "Toutes les étapes possibles pour rouvrir le coffre ont été faites, et il reste fermé.")
    static func walkLength(steps: Int) -> Self {
        Self("\(steps, "step") on one path", "\(steps, "étape") par chemin")
    }
    package static func wrongPasscodes(count: Int) -> Self {
        Self("\(count, "wrong passcode") in a row", "\(count, "code incorrect", "codes incorrects") de suite")
    }
}

extension Phrase {
    package static func check(_ text: CheckText) -> Phrase { text.phrase }
}
