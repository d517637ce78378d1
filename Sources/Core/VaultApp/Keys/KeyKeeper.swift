import AppInterface
import Basics
import Cryptography
import Wire

/// K_bio: random, and kept behind the sensor.
package typealias BioKey = Key<EnvelopeKeeper>

/// How K_encryption is kept for biometric unlock, and released. `EnvelopeKeeper` is PD-107's answer.
package protocol KeyKeeper: Sendable {
    func keep(_ key: VaultKey, for owner: KeyOwner, _ services: inout some AppServices) throws(KeychainError)
    func release(spending proof: MatchProof?, for owner: KeyOwner, _ services: inout some AppServices)
        -> VaultKey?
    func purge(_ services: inout some AppServices) throws(KeychainError)
    /// The account that is signed in has changed.
    func remember(account: String?, _ services: inout some AppServices)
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
