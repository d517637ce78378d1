import Basics
import Phone

/// What the tester has taken off the phone and may bring back.
package struct Copies: Sendable {
    /// What a jailbreak can reach.
    package struct Everything: Sendable {
        let files: [String: Bytes]
        let rows: [KeychainRow]
        let keystore: Keystore
    }

    let backupKey: BackupKey
    package internal(set) var backup: Backup?
    package internal(set) var files: [String: Bytes]?
    package internal(set) var everything: Everything?
}
