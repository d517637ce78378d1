import AppInterface
import Basics
import VaultApp

/// What can be seen in the memory of the app's process.
package struct AppProbe: Sendable {
    let app: VaultApp

    package var state: AppState { app.state }
    /// Why the password is demanded, if it is.
    package var reason: PasswordReason? { app.reason }
    package var lifecycle: Lifecycle { app.lifecycle }
    /// When a grace began.
    package var leftFrontAt: DeviceTime? { app.leftFrontAt }

    package var vaultKeyFingerprint: String? { app.vault?.key.fingerprint }
    /// Of the backend session that the open vault holds.
    package var roles: [String]? { app.vault?.session?.roles }

    package var errors: [AppError] { app.useAppUnlock().errors }
    package var asksForPassword: Bool { app.state == .requirePassword || app.showsEnablingForm }
    package var asksForCode: Bool { app.awaitingCode != nil }
    package var offersBiometrics: Bool { app.vault?.offersBiometrics == true }
    package var canEnableBiometrics: Bool { app.obstacleToEnabling == nil }

    /// When it next tries to send its events, on the monotonic clock.
    package var nextUpload: Milliseconds? { app.retry?.due }

    /// How much longer `retry-backoff` holds a prompt back.
    package func backoffLeft(at now: DeviceTime) -> Milliseconds? {
        app.policy.backoffLeft(for: app.store.record, at: now)
    }
}
