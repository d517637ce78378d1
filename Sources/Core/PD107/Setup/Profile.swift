import Text
import VaultApp

/// A built-in set of settings.
package enum Profile: String, Sendable, CaseIterable {
    case pd107, signin
    case biometryAny = "biometry-any"
    case plaintext

    package var settings: UnlockSettings {
        var settings = UnlockSettings()
        switch self {
        case .pd107: break
        case .signin:
            settings.inactivityTimeout = nil
            settings.passwordAfterReboot = false
            settings.autoPrompt = false
            settings.backgroundGrace = .minutes(5)
            settings.retryBackoff = .seconds(1)
            settings.dormancy = .days(7)
            settings.sessionLifetime = .days(30)
        case .biometryAny:
            settings = Self.withoutPolicy
            settings.backgroundGrace = .minutes(5)
            settings.keyProtection = .anyOrPasscode
        case .plaintext:
            settings = Self.withoutPolicy
            settings.keyProtection = .unprotected
        }
        return settings
    }

    private static var withoutPolicy: UnlockSettings {
        var settings = UnlockSettings()
        settings.maxFailures = nil
        settings.inactivityTimeout = nil
        settings.passwordAfterReboot = false
        settings.enrollmentCheck = false
        settings.clock = .wall
        return settings
    }

    /// Kept to show how it fails.
    package var isWeak: Bool { self == .biometryAny || self == .plaintext }

    package var label: Phrase { isWeak ? .setup(.weakProfile(name: rawValue)) : Phrase(rawValue) }
}
