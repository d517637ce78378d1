import Basics

/// What an app had stored at one moment, by which to tell whether it has stored anything since.
package struct StorageMark: Sendable {
    private let version: Int
    private let files: [String: Bytes]
    private let secrets: StoredSecrets

    package init(on system: borrowing PhoneSystem) {
        version = system.storageVersion
        files = system.files
        secrets = StoredSecrets(on: system)
    }

    /// Neither test is enough alone, since a write may be undone, and a replay may draw new random bytes.
    package func hasChanged(on system: borrowing PhoneSystem) -> Bool {
        guard system.storageVersion != version else { return false }
        if system.files != files { return true }
        return !secrets.areThose(on: system.phone)
    }
}
