import Basics
import Cryptography
import Foundation
import Storage

/// What `--data` names: the database, the server's secret, and the audit keys.
package struct DataFolder {
    package let path: String
    let database: Database
    let crypto: RealCrypto = RealCrypto()

    package init(_ path: String, mayCreate: Bool) throws(StorageError) {
        if mayCreate { try Files.makeFolder(path, isPrivate: true) }
        self.path = path
        database = try Schema.open(Files.join(path, "unlocksim.sqlite"), mayCreate: mayCreate)
    }

    /// Makes a new audit key, and returns its id. Old public keys stay, so what they signed still verifies.
    package func rotate(token: Token?) throws(StorageError) -> String {
        let retired = try keys().last
        var random = RandomSource.system
        let secret = Secret(random.bytes(32))
        let objectID = random.bytes(16)
        let publicKey =
            if let token { try token.generateKey(id: objectID) } else { crypto.signingKey(from: secret).publicKey }
        if token == nil { try write(secret, to: keyFile(of: publicKey)) }
        try database.query(
            "INSERT INTO audit_keys VALUES (NULL, ?, ?)", .blob(publicKey), token == nil ? .null : .blob(objectID))
        // A retired key must never sign again.
        if let retired { unlink(keyFile(of: retired.publicKey)) }
        return crypto.auditKeyID(of: publicKey)
    }

    /// Oldest first.
    func keys() throws(StorageError) -> [(publicKey: Bytes, objectID: Bytes?)] {
        try database.query("SELECT public_key, token_object_id FROM audit_keys ORDER BY number").map {
            ($0[0].blob ?? [], $0[1].blob)
        }
    }

    func signer(token: Token?) throws(StorageError) -> ServerSigner {
        if try keys().isEmpty { _ = try rotate(token: token) }
        let all = try keys()
        let newest = all[all.count - 1]
        let earlier = all.dropLast().map(\.publicKey)
        switch (newest.objectID, token) {
        case (let objectID?, let token?):
            let key = try token.privateKey(id: objectID)
            return ServerSigner(publicKey: newest.publicKey, earlierKeys: earlier) { token.sign($0, with: key) }
        case (nil, nil):
            let key = crypto.signingKey(from: try secret(in: keyFile(of: newest.publicKey)))
            guard key.publicKey == newest.publicKey else {
                throw StorageError(
                    "\(keyFile(of: newest.publicKey)) holds another key. Restore it, or use `unlocksim audit rotate`.")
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

    /// It gives the feed key, which phones have pinned, so it is made once and never replaced.
    func rootSecret() throws(StorageError) -> Secret {
        let file = Files.join(path, "server.key")
        var random = RandomSource.system
        if !Files.exists(file), try database.query("SELECT 1 FROM devices LIMIT 1").isEmpty {
            try write(Secret(random.bytes(32)), to: file)
        }
        return try secret(in: file)
    }

    private func keyFile(of publicKey: Bytes) -> String { Files.join(path, crypto.auditKeyID(of: publicKey) + ".key") }

    private func write(_ secret: Secret, to file: String) throws(StorageError) {
        try Files.write(secret.withBytes { Bytes(utf8: $0.hex + "\n") }, to: file, isPrivate: true)
    }

    private func secret(in file: String) throws(StorageError) -> Secret {
        guard let bytes = Bytes(hex: try TextFile.read(file).trimmingCharacters(in: .newlines)), bytes.count == 32
        else {
            throw StorageError("\(file) is damaged: it should hold 64 hex digits. Restore it from a backup.")
        }
        return Secret(bytes)
    }
}
