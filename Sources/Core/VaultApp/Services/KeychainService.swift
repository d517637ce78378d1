import AppInterface
import Basics

/// The items that need no prompt.
package enum KeychainItem: String, Sendable, CaseIterable {
    case deviceKeys = "device-keys"
    case installID = "install-id"
    case account
    case biometric = "biometric-unlock"
    case journal
    /// The only one in the passcode class, which no backup holds.
    case anchor = "generation-anchor"

    fileprivate var protection: AccessControl {
        AccessControl(
            accessibility: self == .anchor ? .whenPasscodeSetThisDeviceOnly : .afterFirstUnlockThisDeviceOnly, flags: []
        )
    }

    fileprivate var binding: KeyBinding { self == .anchor ? .screenLock : .unbound }
}

extension KeyProtection {
    fileprivate var accessControl: AccessControl {
        let flags: AccessFlags =
            switch self {
            case .currentSet: .biometryCurrentSet
            case .anyBiometry: .biometryAny
            case .anyOrPasscode, .unprotected: [.biometryAny, .or, .devicePasscode]
            }
        return AccessControl(accessibility: .whenUnlockedThisDeviceOnly, flags: flags)
    }

    fileprivate var binding: KeyBinding {
        .authentication(invalidatedByEnrollment: self == .currentSet, allowsCredential: promptTakesPasscode)
    }
}

extension ItemName {
    /// K_bio. Each item's account is also its alias in Keystore.
    package static let biometricKey: ItemName = ItemName(inVault: "biometric-key")

    package init(inVault account: String) { self.init(service: "vault", account: account) }
}

/// K_bio could not be written, read or deleted. The app treats every cause alike.
package struct KeychainError: Error, Sendable {}

/// PD-107's `KeychainService`, on the iPhone's keychain or on Android's Keystore.
extension System {
    mutating func item(_ item: KeychainItem) -> Bytes? { read(ItemName(inVault: item.rawValue), spending: nil) }

    /// The generation of the policy record that the anchor vouches for.
    package mutating func readAnchor() -> Int? { item(.anchor).flatMap { Int($0.text) } }

    /// Only the anchor can be refused, on a phone with no passcode, and the check notices that it is missing.
    mutating func setItem(_ item: KeychainItem, to value: Bytes) {
        guard !usesKeystore else {
            try? setKey(item.rawValue, to: value, binding: item.binding)
            return
        }
        let name = ItemName(inVault: item.rawValue)
        do { try updateItem(name, to: value) } catch {
            try? addItem(name, value: value, protection: item.protection)
        }
    }

    mutating func putBiometricProtectedSecret(_ key: BioKey, protection: KeyProtection) throws(KeychainError) {
        do {
            try key.secret.withBytes { bytes in
                if usesKeystore {
                    try setKey(ItemName.biometricKey.account, to: bytes, binding: protection.binding)
                } else {
                    try addItem(.biometricKey, value: bytes, protection: protection.accessControl)
                }
            }
        } catch {
            throw KeychainError()
        }
    }

    /// Only Android can tell, before a prompt, that the key is gone for good.
    mutating func biometricSecretIsInvalidated() -> Bool {
        guard usesKeystore else { return false }
        do { try prepareKey(ItemName.biometricKey.account) } catch { return error == .permanentlyInvalidated }
        return false
    }

    mutating func getBiometricProtectedSecret(spending proof: MatchProof?) -> BioKey? {
        read(.biometricKey, spending: proof).flatMap { BioKey(bytes: $0) }
    }

    /// Succeeds if there is nothing to delete.
    mutating func deleteSecret() throws(KeychainError) {
        if usesKeystore {
            do { try deleteKey(ItemName.biometricKey.account) } catch {
                guard error == .noSuchKey else { throw KeychainError() }
            }
        } else {
            do { try deleteItem(.biometricKey) } catch {
                guard error == .errSecItemNotFound else { throw KeychainError() }
            }
        }
    }

    private mutating func read(_ name: ItemName, spending proof: MatchProof?) -> Bytes? {
        if usesKeystore { return try? readKey(name.account, spending: proof) }
        return try? copyItem(name, spending: proof)
    }
}
