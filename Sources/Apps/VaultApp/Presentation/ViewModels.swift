/// What PD-107's `useBiometricSettings` gives the settings page. Its functions are `UserAction`s.
package struct UseBiometricSettingsResult: Sendable {
    package let capability: BiometricCapability
    package let enabled: Bool
    package let loading: Bool
    /// Why the toggle cannot be turned on.
    package let obstacle: Unavailability?
}

/// What PD-107's `useAppUnlock` gives the unlock page. Its functions are `UserAction`s.
package struct UseAppUnlockResult: Sendable {
    package let state: AppState
    package let reason: PasswordReason?
    package let failedAttempts: Int
    package let offersBiometrics: Bool
    /// ERR-107-090 stands beside any other.
    package let errors: [AppError]
}

extension VaultApp {
    package func useBiometricSettings() -> UseBiometricSettingsResult {
        UseBiometricSettingsResult(
            capability: capability, enabled: lifecycle == .enabled, loading: lifecycle == .enabling,
            obstacle: lifecycle == .enabled ? nil : obstacleToEnabling)
    }

    package func useAppUnlock() -> UseAppUnlockResult {
        UseAppUnlockResult(
            state: state, reason: reason, failedAttempts: store.record.failureCount,
            offersBiometrics: lifecycle == .enabled && store.record.latched.isEmpty,
            errors: [error, retry == nil ? nil : .auditDelayed].compactMap(\.self))
    }
}
