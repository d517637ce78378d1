import Basics
import Cryptography
import SRP

/// What a password is turned into, so that the password itself can be dropped.
package struct PasswordKeys: Sendable {
    package let kdf: StretchParameters
    /// SRP's P. The backend's verifier comes from this, and so says nothing of the wrapping key.
    let srpSecret: Secret
    private let wrappingKey: Key<PasswordKeys>

    package init(password: String, kdf: StretchParameters, crypto: any CryptoSuite) throws(StretchFailure) {
        let root = try crypto.stretch(Secret(Bytes(utf8: password.composed)), with: kdf)
        self.kdf = kdf
        srpSecret = crypto.derive(from: root, salt: [], info: "srp").withBytes { Secret(Bytes(utf8: $0.hex)) }
        wrappingKey = Key(crypto.derive(from: root, salt: [], info: "wrap"))
    }

    package func credentials(
        for identity: String, wrapping key: VaultKey, crypto: any CryptoSuite, random: inout RandomSource
    ) -> Credentials {
        // A salt never starts with zero, since clients that read it as a number would drop that byte.
        let salt = [UInt8(1 + random.integer(below: 255))] + random.bytes(15)
        let verifier = srpSecret.withBytes {
            SRPParameters.matching(crypto).verifier(identity: identity, password: $0, salt: salt)
        }
        let wrapped = crypto.wrap(key, with: wrappingKey, context: "vault key", random: &random)
        return Credentials(salt: salt, verifier: verifier, kdf: kdf, wrappedKey: wrapped)
    }

    func unwrap(_ wrapped: Bytes, crypto: any CryptoSuite) -> VaultKey? {
        crypto.unwrap(wrapped, with: wrappingKey, context: "vault key")
    }
}
