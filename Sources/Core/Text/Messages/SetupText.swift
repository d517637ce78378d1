/// How a phone or a profile is named.
package struct SetupText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }
}

extension Phrase {
    package static func setup(_ text: SetupText) -> Phrase { text.phrase }
}

extension SetupText {
    package static let noSensor: Self = Self("no sensor", "sans capteur")
    package static let ownLimits: Self = Self("; judged by its own limits", " ; jugé selon ses propres limites")

    package static func unjudgedForWantOfLimit(ids: String) -> Self {
        Self("; not judged, for want of a limit: \(ids)", " ; non jugés, faute de limite : \(ids)")
    }
    package static func weakProfile(name: String) -> Self { Self("\(name) (weak)", "\(name) (faible)") }
    package static func changedProfile(name: Phrase) -> Self { Self("\(name) (changed)", "\(name) (modifié)") }
    package static func departure(profile: Phrase) -> Self {
        Self("Departs from PD-107: profile \(profile)", "S'écarte de PD-107 : profil \(profile)")
    }
}
