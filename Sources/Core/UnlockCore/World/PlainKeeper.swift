import AppInterface
import Basics
import VaultApp
import Wire

/// The weak `plaintext` design: the vault key and the account lie in a preferences file, and the prompt is believed.
package struct PlainKeeper: KeyKeeper {
    package func keep(_ key: VaultKey, for owner: KeyOwner, _ services: inout some AppServices) {
        set("vaultKey", to: key.secret.withBytes(\.base64), &services)
    }

    package func release(
        spending proof: MatchProof?, for owner: KeyOwner, _ services: inout some AppServices
    ) -> VaultKey? {
        if let key = Self.key(in: services.file(.preferences)) { return key }
        // An update to this design leaves an existing K_bio as it is.
        return EnvelopeKeeper(protection: .currentSet).release(spending: proof, for: owner, &services)
    }

    package func purge(_ services: inout some AppServices) throws(KeychainError) {
        set("vaultKey", to: nil, &services)
        try EnvelopeKeeper(protection: .currentSet).purge(&services)
    }

    package func remember(account: String?, _ services: inout some AppServices) {
        set("account", to: account, &services)
    }

    package static func key(in file: Bytes?) -> VaultKey? {
        preferences(in: file)["vaultKey"]?.string.flatMap(Bytes.init(base64:)).flatMap { VaultKey(bytes: $0) }
    }

    private static func preferences(in file: Bytes?) -> JSON { file.flatMap { try? JSON(parsing: $0) } ?? .object([]) }

    private func set(_ name: String, to value: String?, _ services: inout some AppServices) {
        let old = Self.preferences(in: services.file(.preferences))
        guard old[name]?.string != value else { return }
        let members =
            (old.removing(name).members ?? []) + (value.map { [JSON.Member(name: name, value: .string($0))] } ?? [])
        if members.isEmpty {
            services.remove(.preferences)
        } else {
            services.write(JSON.object(members).serialized, to: .preferences)
        }
    }
}
