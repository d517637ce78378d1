import Basics
import Text
import VaultApp

/// A built-in set of settings.
package enum Profile: String, Sendable, CaseIterable {
    case pd107, signin
    case biometryAny = "biometry-any"
    case plaintext

    package var settings: UnlockSettings {
        switch self {
        case .pd107:
            UnlockSettings()
        case .signin:
            UnlockSettings(
                inactivityTimeout: nil, passwordAfterReboot: false, autoPrompt: false, backgroundGrace: .minutes(5),
                retryBackoff: .seconds(1), dormancy: .days(7), sessionLifetime: .days(30))
        case .biometryAny, .plaintext:
            UnlockSettings(
                maxFailures: nil, inactivityTimeout: nil, passwordAfterReboot: false,
                backgroundGrace: self == .biometryAny ? .minutes(5) : nil, enrollmentCheck: false, clock: .wall,
                keyProtection: self == .biometryAny ? .anyOrPasscode : .unprotected)
        }
    }

    /// Kept to show how it fails.
    package var isWeak: Bool { self == .biometryAny || self == .plaintext }

    package var label: Phrase { isWeak ? .setup(.weakProfile(name: rawValue)) : Phrase(rawValue) }
}
