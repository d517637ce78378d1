import Basics

/// How one operating system keeps secrets, prompts and locks. docs/fidelity.md has the source of each rule.
package struct SystemTraits: Sendable {
    /// Keystore, whose keys die with the app, in place of the keychain.
    package let usesKeystore: Bool
    /// BiometricPrompt, which has its own errors and reports every miss, in place of LocalAuthentication.
    package let usesBiometricPrompt: Bool
    let hasDomainState: Bool
    let hasTheftProtection: Bool
    /// Whether keys that are bound to the enrollments outlive the removal of one of several.
    package let keepsKeysWhenOneIsRemoved: Bool
    let dropsEnrollmentsWithPasscode: Bool
    /// The longest that the phone may lie locked and still take a scan.
    let longestUnused: Milliseconds
    /// The longest that a scan may stand in for the passcode.
    let longestWithoutPasscode: Milliseconds
    /// Past that, each unlock by scan earns this much more.
    let scanExtension: Milliseconds?
    package let passcodeSchedule: PasscodeSchedule
    /// Its security settings open freely, and the screen lock and the fingerprints each have a guarded page there.
    package let splitsSecuritySettings: Bool

    static let iOS: SystemTraits = SystemTraits(
        usesKeystore: false, usesBiometricPrompt: false, hasDomainState: true, hasTheftProtection: true,
        keepsKeysWhenOneIsRemoved: false,
        dropsEnrollmentsWithPasscode: false, longestUnused: .hours(48), longestWithoutPasscode: .hours(156),
        scanExtension: .hours(4), passcodeSchedule: .iOS, splitsSecuritySettings: false)

    static let android: SystemTraits = SystemTraits(
        usesKeystore: true, usesBiometricPrompt: true, hasDomainState: false, hasTheftProtection: false,
        keepsKeysWhenOneIsRemoved: true,
        dropsEnrollmentsWithPasscode: true, longestUnused: .max, longestWithoutPasscode: .hours(72) - 1,
        scanExtension: nil, passcodeSchedule: .android, splitsSecuritySettings: true)
}
