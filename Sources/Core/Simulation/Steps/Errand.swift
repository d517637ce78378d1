import Phone

/// Something that a tester would just do, whatever it takes from where the app stands. The app's own module performs it.
package enum Errand: Sendable, Hashable {
    case bringAbout(Situation)
    /// Asks for the unlock prompt, and is scanned if the app opens one.
    case tryScan(Person)
    /// The sensor does not recognize whoever holds the phone, at a prompt that must open.
    case failScan

    /// Who must hold the phone for it.
    package var subject: Person? {
        switch self {
        case .tryScan(let person): person
        case .bringAbout(.appUnlocked), .bringAbout(.biometricsOff), .bringAbout(.signedOut): .owner
        case .bringAbout, .failScan: nil
        }
    }
}

/// A state that is brought about under Given and When, and checked under Then. The raw value is the sentence.
package enum Situation: String, Sendable, CaseIterable {
    case appLocked = "the app is locked"
    case appUnlocked = "the app is unlocked"
    case inFront = "the app is in front"
    case inBackground = "the app is in the background"
    case promptShown = "the prompt is shown"
    case passwordForm = "the password form is shown"
    case securityPage = "the security settings are shown"
    case biometricsOn = "biometric unlock is in use"
    case biometricsOff = "biometric unlock is off"
    case signedOut = "nobody is signed in"
    case offline = "the phone is offline"
    case online = "the phone is online"
}
