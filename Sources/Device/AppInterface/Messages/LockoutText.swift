import Text

/// What a phone tells its user to do once its sensor is locked.
package struct LockoutText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    package static let lockedOut: Self = Self(
        "The sensor is locked. Lock the phone, then enter its {passcode}.",
        "Capteur bloqué. Verrouillez le téléphone, puis saisissez son {passcode}.")
    package static let lockedBriefly: Self = Self(
        "The sensor is locked for 30 seconds.", "Capteur bloqué pendant 30 secondes.")

}

extension Phrase {
    package static func lockout(_ text: LockoutText) -> Phrase { text.phrase }
}
