import Basics
import Phone

/// The app's secrets as they lie on disk at one moment, usable or not.
package struct StoredSecrets: Sendable {
    private let keychain: Keychain
    private let keystore: Keystore
    private let accessGroup: String

    package init(on system: borrowing PhoneSystem) {
        keychain = system.phone.keychain
        keystore = system.phone.keystore
        accessGroup = system.accessGroup
    }

    /// Keystore knows a key by its account alone.
    package func value(service: String, account: String) -> ProtectedValue? {
        value(account: account, lookup: lookup(service: service, account: account))
    }

    /// How this phone's keychain knows the item, whether or not it is there.
    package func lookup(service: String, account: String) -> Int {
        keychain.table.lookup(service: service, account: account, group: accessGroup)
    }

    package func value(account: String, lookup: Int) -> ProtectedValue? {
        keystore.entries[account] ?? keychain.table.value(withLookup: lookup)
    }

    /// Whether they are still those, byte for byte.
    package func areThose(on phone: borrowing Phone) -> Bool {
        guard keystore.entries == phone.keystore.entries else { return false }
        return keychain.table.hasSameRows(as: phone.keychain.table)
    }

    /// What has reached the disk since.
    package func newCiphertext(on phone: borrowing Phone) -> Bytes {
        if areThose(on: phone) { return [] }
        let new = phone.keychain.table.rows(writtenSince: keychain.table).flatMap(\.value.ciphertext)
        let keys = phone.keystore.entries.filter { keystore.entries[$0.key] != $0.value }.sorted { $0.key < $1.key }
        return new + keys.flatMap(\.value.ciphertext)
    }
}
