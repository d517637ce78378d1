import AppInterface
import Basics
import Cryptography

/// Android's Keystore, as one app sees it. It has no groups and no search; its keys die with the app and are in no backup.
package struct Keystore: Sendable {
    package var entries: [String: ProtectedValue] = [:]

    package mutating func set(
        _ value: Bytes, alias: String, binding: KeyBinding, enclave: SecureEnclave, random: inout RandomSource
    ) throws(KeystoreError) {
        var accessibility = Accessibility.afterFirstUnlockThisDeviceOnly
        var flags: AccessFlags = []
        switch binding {
        case .unbound: break
        case .screenLock: accessibility = .whenPasscodeSetThisDeviceOnly
        case .authentication(let isInvalidated, let allowsCredential):
            guard enclave.hasPasscode, allowsCredential || enclave.sensor.hasEnrollments else { throw .unavailable }
            let biometry: AccessFlags = if isInvalidated { .biometryCurrentSet } else { .biometryAny }
            flags = if allowsCredential { .userPresence } else { biometry }
        }
        guard let protected = try? enclave.protect(value, as: accessibility, flags: flags, random: &random) else {
            throw .unavailable
        }
        entries[alias] = protected
    }

    /// `Cipher.init`, which is where an app learns that its key is gone for good, before any prompt.
    package func prepare(_ alias: String, enclave: SecureEnclave) throws(KeystoreError) {
        guard let entry = entries[alias] else { return }
        guard enclave.canOpen(entry) else { throw .permanentlyInvalidated }
    }

    /// Nil if there is no such key.
    package func read(_ alias: String, spending proofs: [MatchProof] = [], enclave: inout SecureEnclave)
        throws(KeystoreError)
        -> Bytes?
    {
        guard let entry = entries[alias] else { return nil }
        guard !enclave.isInvalidated(entry) else { throw .unrecoverable }
        do { return try enclave.reveal(entry, spending: proofs) } catch {
            switch error {
            case .classIsLocked: throw .unavailable
            case .proofIsNeeded, .proofIsRefused: throw .notAuthenticated
            case .keyIsDestroyed: throw .unrecoverable
            }
        }
    }
}
