import AppInterface
import Basics
import Cryptography
import Wire

/// The envelope of PD-107 section 4.1.
package struct KeychainSecretRecord: Sendable, Packable {
    package var version: Int = 1
    package var userID: String
    package var deviceID: String
    package var keyID: String
    package var createdAt: String
    package var wrappedUnlockBlob: Bytes = []

    package init(
        version: Int = 1, userID: String, deviceID: String, keyID: String, createdAt: String,
        wrappedUnlockBlob: Bytes = []
    ) {
        self.version = version
        self.userID = userID
        self.deviceID = deviceID
        self.keyID = keyID
        self.createdAt = createdAt
        self.wrappedUnlockBlob = wrappedUnlockBlob
    }

    /// The blob is bound to every other field.
    var binding: String { "\(version)|\(userID)|\(deviceID)|\(keyID)|\(createdAt)" }

    package init(from input: inout Unpacker) {
        version = input.int()
        userID = input.string()
        deviceID = input.string()
        keyID = input.string()
        createdAt = input.string()
        wrappedUnlockBlob = input.bytes()
    }

    package func pack(into output: inout Packer) {
        output.put(version)
        for text in [userID, deviceID, keyID, createdAt] { output.put(text) }
        output.put(wrappedUnlockBlob)
    }
}

/// A match releases K_bio, and K_bio opens the envelope. Nothing is derived from the scan (INV-107-02, INV-107-03).
package struct EnvelopeKeeper: KeyKeeper {
    package let protection: KeyProtection

    package init(protection: KeyProtection) {
        self.protection = protection
    }

    package func keep(_ key: VaultKey, for owner: KeyOwner, _ system: inout some System) throws(KeychainError) {
        let crypto = system.crypto
        let bioKey = BioKey(random: &system.random)
        try system.putBiometricProtectedSecret(bioKey, protection: protection)
        var record = KeychainSecretRecord(
            userID: owner.userID, deviceID: owner.keys.deviceID, keyID: bioKey.fingerprint,
            createdAt: CivilTime(system.now.wall).iso8601)
        let wrapping = Self.wrappingKey(bioKey, for: owner, crypto: crypto)
        record.wrappedUnlockBlob = crypto.wrap(key, with: wrapping, context: record.binding, random: &system.random)
        // Sealed once more, so that the file does not name the account.
        let sealed = crypto.seal(record.packed, with: owner.keys.recordKey, context: "envelope", random: &system.random)
        system.write(sealed, to: .envelope)
    }

    package func release(
        for owner: KeyOwner, _ system: inout some System
    ) -> VaultKey? {
        guard let bioKey = system.getBiometricProtectedSecret() else { return nil }
        return Self.open(system.file(.envelope), with: bioKey, for: owner, crypto: system.crypto)
    }

    package func purge(_ system: inout some System) throws(KeychainError) {
        // The envelope goes first, so a key that cannot be deleted has nothing left to open.
        system.remove(.envelope)
        try system.deleteSecret()
    }

    package func remember(account: String?, _ system: inout some System) {}

    package static func record(in file: Bytes?, for owner: KeyOwner, crypto: any CryptoSuite) -> KeychainSecretRecord? {
        file.flatMap { crypto.open($0, with: owner.keys.recordKey, context: "envelope") }.flatMap(
            KeychainSecretRecord.init(packed:))
    }

    package static func open(_ file: Bytes?, with bioKey: BioKey, for owner: KeyOwner, crypto: any CryptoSuite)
        -> VaultKey?
    {
        guard let record = record(in: file, for: owner, crypto: crypto), record.userID == owner.userID else {
            return nil
        }
        return crypto.unwrap(
            record.wrappedUnlockBlob, with: wrappingKey(bioKey, for: owner, crypto: crypto), context: record.binding)
    }

    private static func wrappingKey(_ bioKey: BioKey, for owner: KeyOwner, crypto: any CryptoSuite) -> Key<
        KeychainSecretRecord
    > {
        Key(crypto.derive(from: bioKey.secret, salt: owner.installID, info: "envelope"))
    }
}
