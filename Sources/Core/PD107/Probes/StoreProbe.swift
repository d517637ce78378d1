import AppInterface
import VaultApp
import Wire

/// What can be read of the app's records, once decrypted.
package struct StoreProbe: Sendable {
    let store: AppStore

    package var lifecycle: Lifecycle { store.biometric.lifecycle }
    package var failureCount: Int { store.record.failureCount }
    package var lastActivity: DeviceTime? { store.record.lastActivity }
    package var lastPassword: DeviceTime? { store.record.lastPassword }
    package var recordIsReadable: Bool { store.recordIsReadable }
    package var hasRevokingReason: Bool { store.record.latched.overlaps(.revoking) }
    /// Nil for a vault that is merely locked, which has its session still.
    package var endOfSession: PasswordReason? { store.record.latched.among(.endingSession).first }

    /// The keychain keeps the account through an uninstall, but the app no longer has it then.
    package var knowsAnAccount: Bool { store.installIDsAgree && store.signedInAccount != nil }

    package var waitingEvents: [ChainedEvent] { store.queue.waiting }
    package var queueIsReadable: Bool { store.queueCondition != .unreadable }

    /// Nil until the app has stored its keys.
    package var keyFingerprints: (record: String, queue: String)? {
        store.keysAreStored ? (store.keys.recordKey.fingerprint, store.keys.queueKey.fingerprint) : nil
    }

    /// How far it has read that account's security feed. Nil unless that account is signed in.
    package func feedPosition(of identity: String) -> Int? {
        guard let account = store.signedInAccount, account.identity == identity else { return nil }
        return account.feedPosition
    }
}
