/// The help page.
package enum HelpText: Sendable, Hashable {
    case password, passwordMeaning, passcode, passcodeMeaning, failures, failuresMeaning, misses, missesMeaning
    case enroll, enrollMeaning, revoke, revokeMeaning, enclaveMeaning, vaultKeyMeaning, biometricKeyMeaning
    case srpMeaning, hsmMeaning, pd107Meaning, invariantMeaning, introduction, glossary, ids
}
