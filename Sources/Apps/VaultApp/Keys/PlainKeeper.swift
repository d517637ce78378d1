import AppInterface
import Basics
import Wire

/// The weak `plaintext` design: the vault key and the account lie in a preferences file, and the prompt is believed.
package struct PlainKeeper: KeyKeeper {
    package func keep(_ key: VaultKey, for owner: KeyOwner, _ system: inout some System) {
        set("vaultKey", to: key.secret.withBytes(\.base64), &system)
    }

    package func release(
        for owner: KeyOwner, _ system: inout some System
    ) -> VaultKey? {
        if let key = Self.key(in: system.file(.preferences)) { return key }
        // An update to this design leaves an existing K_bio as it is.
        return EnvelopeKeeper(protection: .currentSet).release(for: owner, &system)
    }

    package func purge(_ system: inout some System) throws(KeychainError) {
        set("vaultKey", to: nil, &system)
        try EnvelopeKeeper(protection: .currentSet).purge(&system)
    }

    package func remember(account: String?, _ system: inout some System) {
        set("account", to: account, &system)
    }

    package static func key(in file: Bytes?) -> VaultKey? {
        preferences(in: file)["vaultKey"]?.string.flatMap(Bytes.init(base64:)).flatMap { VaultKey(bytes: $0) }
    }

    private static func preferences(in file: Bytes?) -> JSON { file.flatMap { try? JSON(parsing: $0) } ?? .object([]) }

    private func set(_ name: String, to value: String?, _ system: inout some System) {
        let old = Self.preferences(in: system.file(.preferences))
        guard old[name]?.string != value else { return }
        let members =
            (old.removing(name).members ?? []) + (value.map { [JSON.Member(name: name, value: .string($0))] } ?? [])
        if members.isEmpty {
            system.remove(.preferences)
        } else {
            system.write(JSON.object(members).serialized, to: .preferences)
        }
    }
}
