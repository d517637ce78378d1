import AppInterface
import Phone

/// The app's secrets as they lie on disk at one moment, usable or not.
package struct StoredSecrets: Sendable, Equatable {
    let keychain: Keychain
    /// Nil on a phone that uses the keychain.
    let keystore: Keystore?
    let accessGroup: String

    package subscript(name: ItemName) -> ProtectedValue? {
        if let keystore { return keystore.entries[name.account] }
        return keychain.row(named: name, in: accessGroup)?.value
    }

    package static func == (left: StoredSecrets, right: StoredSecrets) -> Bool {
        left.keychain.table.rows == right.keychain.table.rows && left.keystore?.entries == right.keystore?.entries
    }
}
