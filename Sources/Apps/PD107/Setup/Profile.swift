import Judging
import Simulation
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

    var entry: Settings.Profile { Settings.Profile(name: rawValue, isWeak: self == .biometryAny || self == .plaintext) }
    package var label: Phrase { entry.label }
}

extension SetupChange {
    package static func profile(_ profile: Profile) -> SetupChange { .profile(name: profile.rawValue) }
}

extension UnlockSettings {
    var entries: [Settings.Entry] { Self.fields.map { ($0.setting, $0.read(self)) } }

    func differences(from other: UnlockSettings) -> [Settings.Entry] {
        guard self != other else { return [] }
        return zip(entries, other.entries).filter { $0.value != $1.value }.map(\.0)
    }

    /// Each as in "max-failures = 4".
    package func writtenDifferences(from other: UnlockSettings) -> [Phrase] {
        differences(from: other).map { $0.setting.assignment(of: $0.value) }
    }
}
