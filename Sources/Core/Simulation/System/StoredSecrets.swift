import AppInterface
import Phone

/// The app's secrets as they lie on disk at one moment, usable or not.
package struct StoredSecrets: Sendable {
    let keychain: Keychain
    /// Nil on a phone that uses the keychain.
    let keystore: Keystore?
    let accessGroup: String

    package subscript(name: ItemName) -> ProtectedValue? {
        if let keystore { return keystore.entries[name.account] }
        return keychain.row(named: name, in: accessGroup)?.value
    }
}

extension PhoneSystem {
    /// Whether its secrets are still those, byte for byte.
    package func stores(_ secrets: StoredSecrets) -> Bool {
        if let keystore = secrets.keystore, keystore.entries != phone.keystore.entries { return false }
        return phone.keychain.table.rows == secrets.keychain.table.rows
    }
}
