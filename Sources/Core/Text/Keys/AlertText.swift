/// What the app says of an error, or of why it wants the password. PD-107 prescribes the errors' French.
package enum AlertText: Sendable, Hashable {
    case unavailable, wrongPassword, keychainWrite, keychainDelete, mismatch, canceled, loginFailed
    case counterInconsistent, biometricsChanged, clockInconsistent, missedEvent, auditDelayed, offline, throttled
    case blocked, lastMismatch, becauseAccountBlocked, becauseResetRequired, becausePasswordChanged
    case becauseSecurityEvent, becauseMissedEvent, becauseReinstalled, becauseMigrated, becauseSignedOut
    case becauseEnrollmentChanged, becausePasscodeRemoved, becauseKeyUnusable, becauseRemotelyDisabled
    case becauseTampered, becauseDormant, becauseReboot, becauseClock, becauseLockout, becauseTimeout
    case becauseSessionExpired, becauseNotEnabled, becauseUnavailable, becauseUserChoice, becauseError, noSensor
    case sensorBroken, notEnrolled, lockedOut, lockedBriefly, noPasscode, permissionDenied, switchedOff
}
