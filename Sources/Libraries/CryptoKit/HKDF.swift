import Cryptography
import Foundation

/// RFC 5869.
public enum HKDF<Hash: HashFunction> {
    public static func deriveKey(
        inputKeyMaterial: SymmetricKey, salt: some DataProtocol = Data(), info: some DataProtocol = Data(),
        outputByteCount: Int
    ) -> SymmetricKey {
        let secret = Cryptography.HKDF.derive(
            from: inputKeyMaterial.secret, salt: Array(salt), info: Array(info), count: outputByteCount,
            digest: Hash.algorithm.name)
        require(secret.count == outputByteCount)
        return secret.withBytes { SymmetricKey(data: $0) }
    }
}
