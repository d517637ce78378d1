import AppInterface
import Basics
import Cryptography
import Wire

/// K_bio: random, and kept behind the sensor.
package typealias BioKey = Key<EnvelopeKeeper>

/// How K_encryption is kept for biometric unlock, and released. `EnvelopeKeeper` is PD-107's answer.
package protocol KeyKeeper: Sendable {
    func keep(_ key: VaultKey, for owner: KeyOwner, _ system: inout some System) throws(KeychainError)
    func release(for owner: KeyOwner, _ system: inout some System)
        -> VaultKey?
    func purge(_ system: inout some System) throws(KeychainError)
    /// The account that is signed in has changed.
    func remember(account: String?, _ system: inout some System)
}

/// The install and account that a kept key belongs to.
package struct KeyOwner: Sendable {
    package let installID: Bytes
    package let userID: String
    package let keys: DeviceKeys

    package init(store: AppStore) {
        installID = store.installID ?? []
        userID = store.account?.identity ?? ""
        keys = store.keys
    }
}
