import AppInterface
import Basics
import Text

/// What a profile decides. The defaults are PD-107's, and nil is "off".
package struct UnlockSettings: Sendable, Hashable {
    package enum Clock: String, Sendable, CaseIterable { case monotonic, wall }

    package var maxFailures: Int? = 3
    package var inactivityTimeout: Milliseconds? = .minutes(30)
    package var passwordAfterReboot: Bool = true
    package var autoPrompt: Bool = true
    package var backgroundGrace: Milliseconds?
    package var retryBackoff: Milliseconds?
    package var dormancy: Milliseconds?
    package var sessionLifetime: Milliseconds?
    package var enrollmentCheck: Bool = true
    package var clock: Clock = .monotonic
    package var keyProtection: KeyProtection = .currentSet

    package init() {}

    /// Flags, profile files, menus and reports are all made from this.
    package static let fields: [SettingField] = [
        .count("max-failures", \.maxFailures, Phrase("Failed scans allowed", "Échecs avant mot de passe")),
        .span("inactivity-timeout", \.inactivityTimeout, Phrase("Inactivity limit", "Délai d'inactivité")),
        .flag(
            "password-after-reboot", \.passwordAfterReboot,
            Phrase("Password after a restart", "Mot de passe au redémarrage")),
        .flag("auto-prompt", \.autoPrompt, Phrase("Prompt without being asked", "Biométrie dès l'ouverture")),
        .span("background-grace", \.backgroundGrace, Phrase("Stays open after leaving", "Délai de grâce")),
        .span("retry-backoff", \.retryBackoff, Phrase("Wait after a failure", "Attente après un échec")),
        .span("dormancy", \.dormancy, Phrase("Revoked when unused for", "Révocation après une absence de")),
        .span("session-lifetime", \.sessionLifetime, Phrase("Length of a session", "Durée de la session")),
        .flag("enrollment-check", \.enrollmentCheck, Phrase("Check for new faces", "Contrôle des visages ajoutés")),
        .choice(
            "clock", \.clock, Phrase("Clock", "Horloge"), [Phrase("monotonic", "interne"), Phrase("wall", "réglable")]),
        .choice(
            "key-protection", \.keyProtection, Phrase("What guards the key", "Protection de la clé"),
            [
                Phrase("current-set", "biométrie actuelle"), Phrase("any", "toute biométrie"),
                Phrase("any-or-passcode", "biométrie ou code"), Phrase("none", "aucune"),
            ]),
    ]
}

/// What the keychain demands before it releases K_bio.
package enum KeyProtection: String, Sendable, CaseIterable {
    case currentSet = "current-set"
    case anyBiometry = "any"
    case anyOrPasscode = "any-or-passcode"
    case unprotected = "none"

    package var promptTakesPasscode: Bool { self == .anyOrPasscode || self == .unprotected }

    var policy: LAPolicy {
        if promptTakesPasscode { return .deviceOwnerAuthentication }
        return .deviceOwnerAuthenticationWithBiometrics
    }
}
