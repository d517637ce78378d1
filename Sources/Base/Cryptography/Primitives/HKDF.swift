import Basics
import CCrypto

/// HKDF (RFC 5869) from libcrypto. libsodium 1.0.18 has none.
package enum HKDF {
    nonisolated(unsafe) private static let algorithm: OpaquePointer? = EVP_KDF_fetch(nil, "HKDF", nil)

    /// Empty if libcrypto fails, and no cipher takes an empty key.
    package static func derive(from secret: Secret, salt: Bytes, info: Bytes, count: Int, digest: String = "SHA256")
        -> Secret
    {
        var status: Int32 = 0
        let derived = Secret(count: count) {
            status = shim_hkdf(
                algorithm, digest, secret.start, secret.count, salt, salt.count, info, info.count, $0, count)
        }
        guard status == 1 else { return Secret([]) }
        return derived
    }
}
