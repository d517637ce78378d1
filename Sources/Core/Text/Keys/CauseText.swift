/// Why the password is required, as the end of a sentence.
package enum CauseText: Sendable, Hashable {
    case accountBlocked, resetRequired, passwordChanged, securityEvent, missedEvent, reinstalled, migrated
    case signedOut, enrollmentChanged, passcodeRemoved, keyUnusable, remotelyDisabled, tampered, reboot
    case clockMovedEarlier, limitPassedEarlier, sensorLocked, notEnabled, unavailable, userChoice, error
    case clockMoved(by: Phrase, limit: Phrase)
    case dormant(idle: Phrase, limit: Phrase)
    case timeout(idle: Phrase, limit: Phrase)
    case sessionExpired(age: Phrase, limit: Phrase)
    case lockout(failures: Int, limit: Int)
}
