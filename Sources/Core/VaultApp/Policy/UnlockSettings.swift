import AppInterface
import Basics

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
