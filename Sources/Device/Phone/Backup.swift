import Basics
import Cryptography

/// Held by the computer that the phone is paired with.
package typealias BackupKey = Key<Backup>

/// The class keys as a paired computer may have them, which is how a locked phone can be backed up.
/// The passcode class is left out, and the ThisDeviceOnly classes are sealed under the hardware key first.
struct EscrowKeybag: Sendable {
    let portable: Bytes
    let deviceBound: Bytes
}

extension EscrowKeybag {
    init(enclave: SecureEnclave, backupKey: BackupKey, random: inout RandomSource) {
        let keys = enclave.classKeys
        let crypto = enclave.crypto
        portable = keys.keeping { $0.reach == .anyPhone }.sealed(with: backupKey, crypto: crypto, random: &random)
        deviceBound = keys.keeping { $0.reach == .samePhone }.sealed(
            with: enclave.hardwareKey, crypto: crypto, random: &random)
    }

    func open(with backupKey: BackupKey, on enclave: SecureEnclave) -> Keybag {
        let portableKeys = Keybag(opening: portable, with: backupKey, crypto: enclave.crypto) ?? Keybag()
        return portableKeys.merging(
            Keybag(opening: deviceBound, with: enclave.hardwareKey, crypto: enclave.crypto) ?? Keybag())
    }
}

/// An encrypted local backup: the app's files, and the keychain rows that may travel.
package struct Backup: Sendable {
    /// What the backup's key opens.
    fileprivate struct Parts {
        let escrow: EscrowKeybag
        let rows: [KeychainRow]
        var files: [(name: String, content: Bytes)] = []
    }

    package let bytes: Bytes

    /// All that its key gives away on a computer: the files, and each keychain item that is not bound to the device.
    package func decrypted(with key: BackupKey, crypto: any CryptoSuite) -> Bytes {
        let parts = parts(openedWith: key, crypto: crypto)
        let files = parts.files.flatMap { Bytes(utf8: $0.name) + $0.content }
        return files + items(in: parts, with: key, crypto: crypto).flatMap { $0.attributes.packed + $0.value }
    }

    package func items(with key: BackupKey, crypto: any CryptoSuite) -> [ClearItem] {
        items(in: parts(openedWith: key, crypto: crypto), with: key, crypto: crypto)
    }

    private func items(in parts: Parts, with key: BackupKey, crypto: any CryptoSuite) -> [ClearItem] {
        let classKeys = Keybag(opening: parts.escrow.portable, with: key, crypto: crypto) ?? Keybag()
        return parts.rows.compactMap { ClearItem($0, classKeys: classKeys, crypto: crypto) }
    }

    fileprivate func parts(openedWith key: BackupKey, crypto: any CryptoSuite) -> Parts {
        var input = Unpacker(crypto.open(bytes, with: key, context: "backup") ?? [])
        var parts = Parts(escrow: EscrowKeybag(portable: input.bytes(), deviceBound: input.bytes()), rows: input.list())
        while !input.isAtEnd, input.isValid { parts.files.append((input.string(), input.bytes())) }
        return parts
    }
}

extension Phone {
    package func backUp(with key: BackupKey, random: inout RandomSource) -> Backup {
        var output = Packer()
        output.put(escrow.portable)
        output.put(escrow.deviceBound)
        let rows = keychain.table.rows
        output.put(list: rows.filter { $0.value.flags.isEmpty && $0.value.accessibility.reach != .nowhere })
        // It stands for `isExcludedFromBackup`, since a container keeps only names. No app has that name by chance.
        for (name, content) in files.sorted(by: { $0.key < $1.key }) where !name.hasPrefix("unlocksim-no-backup/") {
            output.put(name)
            output.put(content)
        }
        return Backup(bytes: enclave.crypto.seal(output.bytes, with: key, context: "backup", random: &random))
    }

    /// A row comes back only if this phone can open its class key.
    package mutating func restore(_ backup: Backup, with key: BackupKey, random: inout RandomSource) {
        let parts = backup.parts(openedWith: key, crypto: enclave.crypto)
        let classKeys = parts.escrow.open(with: key, on: enclave)
        for row in parts.rows {
            guard let classKey = classKeys[row.value.accessibility] else { continue }
            keychain.restore(row, with: classKey, enclave: enclave, random: &random)
        }
        for (name, content) in parts.files { files[name] = content }
    }
}
