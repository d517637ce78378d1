import Backend
import Basics
import Cryptography
import Foundation
import Storage

/// The server's secret and its audit keys.
extension DataFolder {
    struct AuditKey {
        let publicKey: Bytes
        /// Nil for a key in a file.
        let tokenObjectID: Bytes?
    }

    /// Makes a new audit key, and returns its id. Old public keys stay, so what they signed still verifies.
    package func rotate(token: Token?, report: (StorageError) -> Void) throws(StorageError) -> String {
        try requireLedger()
        try keepSecretsPrivate(report: report)
        // Before a key is made that could not be stored.
        _ = try rootSecret()
        return try makeAuditKey(token: token)
    }

    /// The key is stored together with the first head that it signs.
    func makeAuditKey(token: Token?) throws(StorageError) -> String {
        var retired: AuditKey?
        var id = ""
        try database.transaction { () throws(StorageError) in
            if try !isBlank { try requireWholeLedger() }
            retired = try keys().last
            id = try crypto.auditKeyID(of: addKey(token: token))
            let rotation = retired.map { retired in
                let reason = "from \(crypto.auditKeyID(of: retired.publicKey)) to \(id)"
                return ServerEvent(.keyRotated, of: nil, reason: reason, at: SystemClock.milliseconds)
            }
            try signHead(after: rotation, token: token)
        }
        // A retired key must never sign again.
        if let retired { unlink(keyFile(of: retired.publicKey)) }
        return id
    }

    package var keepsKeyInToken: Bool {
        get throws(StorageError) {
            try requireLedger()
            return try keys().last?.tokenObjectID != nil
        }
    }

    /// Oldest first.
    func keys() throws(StorageError) -> [AuditKey] {
        try database.query("SELECT public_key, token_object_id FROM audit_keys ORDER BY number").map {
            AuditKey(publicKey: $0[0].blob ?? [], tokenObjectID: $0[1].blob)
        }
    }

    func signer(token: Token?, report: @escaping (StorageError) -> Void) throws(StorageError) -> ServerSigner {
        let all = try keys()
        guard let newest = all.last else { throw damage("it names no audit key") }
        let earlier = all.dropLast().map(\.publicKey)
        switch (newest.tokenObjectID, token) {
        case (let objectID?, let token?):
            try token.requireKey(id: objectID, publicKey: newest.publicKey)
            return ServerSigner(publicKey: newest.publicKey, earlierKeys: earlier) {
                token.sign($0, withKey: objectID, publicKey: newest.publicKey, report: report)
            }
        case (nil, nil):
            let file = keyFile(of: newest.publicKey)
            let remedy = "Restore it, or make a new key with `unlocksim audit rotate`."
            let key = crypto.signingKey(from: try secret(in: file, remedy: remedy))
            guard key.publicKey == newest.publicKey else {
                throw StorageError("\(file) holds another key. \(remedy)")
            }
            return ServerSigner(publicKey: newest.publicKey, earlierKeys: earlier) { [crypto] in
                crypto.sign($0, with: key)
            }
        case (_?, nil):
            throw StorageError("The audit key of \(path) is in a PKCS#11 token. Name its module with --pkcs11.")
        case (nil, _?):
            throw StorageError(
                "The audit key of \(path) is in a file. To move to the token, first run `unlocksim audit rotate` with --pkcs11."
            )
        }
    }

    /// Phones have pinned the feed key that it gives, and it seals two-factor secrets. So it is never replaced.
    func rootSecret() throws(StorageError) -> Secret {
        let file = Files.join(path, Self.rootSecretFile)
        let secret = try secret(in: file, remedy: "Restore it from a backup.")
        guard try Schema.version(of: database) >= 2 else { return secret }
        let check = try database.query("SELECT sealed FROM key_check").first?[0].blob ?? []
        guard StorageSeal(rootSecret: secret).open(check, as: .keyCheck) != nil else {
            throw StorageError("\(file) belongs to another database. Restore the one from this folder's backup.")
        }
        return secret
    }

    func makeRootSecret() throws(StorageError) {
        let file = Files.join(path, Self.rootSecretFile)
        var random = RandomSource.system
        if !Files.exists(file) { try write(Secret(random.bytes(32)), to: file) }
    }

    static func isKeyFile(_ name: String) -> Bool {
        name == rootSecretFile || (name.hasPrefix("audit-hsm-") && name.hasSuffix(".key"))
    }

    private static let rootSecretFile: String = "server.key"

    /// Returns the public key.
    private func addKey(token: Token?) throws(StorageError) -> Bytes {
        var random = RandomSource.system
        let publicKey: Bytes
        var objectID = Database.Value.null
        if let token {
            let id = random.bytes(16)
            publicKey = try token.generateKey(id: id)
            objectID = .blob(id)
        } else {
            let seed = Secret(random.bytes(32))
            publicKey = crypto.signingKey(from: seed).publicKey
            try write(seed, to: keyFile(of: publicKey))
        }
        try database.query("INSERT INTO audit_keys VALUES (NULL, ?, ?)", .blob(publicKey), objectID)
        return publicKey
    }

    func signHead(after event: ServerEvent?, token: Token?) throws(StorageError) {
        var cause: StorageError?
        var store = try store { cause = $0 }
        let signer = try signer(token: token) { cause = $0 }
        var random = RandomSource.system
        do {
            if let event {
                try store.append(event, signedBy: signer, at: SystemClock.milliseconds, crypto: crypto, random: &random)
            }
            try store.signHead(with: signer)
        } catch {
            throw cause ?? StorageError(error.message)
        }
    }

    private func keyFile(of publicKey: Bytes) -> String { Files.join(path, crypto.auditKeyID(of: publicKey) + ".key") }

    private func write(_ secret: Secret, to file: String) throws(StorageError) {
        try Files.write(secret.withBytes { Bytes(utf8: $0.hex + "\n") }, to: file, isPrivate: true)
    }

    private func secret(in file: String, remedy: String) throws(StorageError) -> Secret {
        guard Files.exists(file) else { throw StorageError("\(file) is missing. \(remedy)") }
        guard let bytes = Bytes(hex: try TextFile.read(file).trimmingCharacters(in: .newlines)), bytes.count == 32
        else {
            throw StorageError("\(file) is damaged: it should hold 64 hex digits. \(remedy)")
        }
        return Secret(bytes)
    }
}
