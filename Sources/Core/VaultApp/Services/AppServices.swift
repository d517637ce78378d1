import AppInterface
import Basics
import Wire

/// The app's only way to the world.
package protocol AppServices: BiometricService, KeychainService, FileService, Transport {
    var now: DeviceTime { get }
    mutating func note(_ note: AppNote)
}

package protocol BiometricService {
    func getCapability() -> BiometricCapability
    /// Returns at once. How the prompt ends comes later, as an event, unless it could not open.
    mutating func prompt(takingPasscode: Bool) -> PromptResult?
    mutating func closePrompt()
}

package protocol KeychainService {
    /// False before the phone's first unlock.
    var keychainIsReadable: Bool { get }
    mutating func item(_ item: KeychainItem) -> Bytes?
    mutating func setItem(_ item: KeychainItem, to value: Bytes)

    mutating func putBiometricProtectedSecret(_ key: BioKey, protection: KeyProtection) throws(KeychainError)
    /// Only Android can tell, before a prompt, that the key is gone for good.
    func biometricSecretIsInvalidated() -> Bool
    mutating func getBiometricProtectedSecret(spending proof: MatchProof?) throws(KeychainError) -> BioKey
    /// Succeeds if there is nothing to delete.
    mutating func deleteSecret() throws(KeychainError)
}

extension KeychainService {
    /// The generation of the policy record that the anchor vouches for.
    package mutating func readAnchor() -> Int? { item(.anchor).flatMap { Int($0.text) } }
}

package protocol FileService {
    func file(_ file: AppFile) -> Bytes?
    mutating func write(_ bytes: Bytes, to file: AppFile)
    mutating func append(_ bytes: Bytes, to file: AppFile)
    mutating func remove(_ file: AppFile)
}

package struct KeychainError: Error, Sendable {
    package init() {}
}

/// The items that need no prompt.
package enum KeychainItem: String, Sendable, CaseIterable {
    case deviceKeys = "device-keys"
    case installID = "install-id"
    case account
    case biometric = "biometric-unlock"
    case journal
    /// The only one in the passcode class, which no backup holds.
    case anchor = "generation-anchor"
}

package enum AppFile: String, Sendable, CaseIterable {
    case installID = "install-id"
    case policyRecord = "policy-record"
    case envelope = "key-envelope"
    case auditQueue = "audit-queue"
    case damagedQueue = "audit-queue.damaged"
    case notes, session
    /// Written only by the `plaintext` design.
    case preferences = "preferences.json"
}
