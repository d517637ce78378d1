/// The plain meaning of each of PD-107's ids.
package enum RequirementText: Sendable, Hashable {
    case passwordAfterStrongEvents, keyComesFromEnvelope, entryNeedsMatchOrPassword, noSessionWithoutProof
    case noSecretInTheClear, noTemplateData, enrollmentChangeRevokes, threeFailures, thirtyMinutes
    case everyEventIsSigned, capability, enabling, disabling, biometricUnlock, passwordFallback, failures
    case systemChange, inactivity, strongEvents, auditTrail, unavailable, wrongPassword, keychainWrite
    case keychainDelete, mismatch, canceled, loginFailed, counterInconsistent, biometricsChanged
    case clockInconsistent, missedEvent, auditDelayed, offline, throttled, blocked
    case ownFailureLimit(count: Int)
    case ownIdleLimit(span: Phrase)
}
