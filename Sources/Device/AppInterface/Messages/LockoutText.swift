import Text

/// What a phone tells its user to do once its sensor is locked.
package enum LockoutText {
    package static let lockedOut: Phrase = Phrase(
        "The sensor is locked. Lock the phone, then enter its {passcode}.",
        "Capteur bloqué. Verrouillez le téléphone, puis saisissez son {passcode}.")
    package static let lockedBriefly: Phrase = Phrase(
        "The sensor is locked for 30 seconds.", "Capteur bloqué pendant 30 secondes.")
}
