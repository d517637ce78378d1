import Basics
import CCrypto

/// AES-GCM from libcrypto. libsodium's needs AES-NI, and dies without it.
package enum AESGCM {
    package static let tagSize: Int = 16
    /// The simulator's own keys have 32 bytes. The other two are for a team's code.
    package static let keySizes: [Int] = [16, 24, 32]
    private static let usualNonceSize: Int = 12

    nonisolated(unsafe) private static let ciphers: [Int: OpaquePointer] = keySizes.reduce(into: [:]) { ciphers, size in
        ciphers[size] = EVP_CIPHER_fetch(nil, "AES-\(size * 8)-GCM", nil)
    }

    /// The ciphertext and its tag. Empty if libcrypto fails, which then opens under no key.
    package static func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes {
        var tag = Bytes(zeros: tagSize)
        return run(plain, encrypting: true, key: key, nonce: nonce, context: context, tag: &tag).map { $0 + tag } ?? []
    }

    package static func decrypt(_ sealed: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes? {
        guard sealed.count >= tagSize else { return nil }
        var tag = Bytes(sealed.suffix(tagSize))
        return run(
            Bytes(sealed.dropLast(tagSize)), encrypting: false, key: key, nonce: nonce, context: context, tag: &tag)
    }

    private static func run(
        _ input: Bytes, encrypting: Bool, key: Secret, nonce: Bytes, context: Bytes, tag: inout Bytes
    ) -> Bytes? {
        guard let cipher = ciphers[key.count], nonce.count >= usualNonceSize, let state = EVP_CIPHER_CTX_new() else {
            return nil
        }
        defer { EVP_CIPHER_CTX_free(state) }
        var output = Bytes(zeros: input.count)
        var spare = Bytes(zeros: tagSize)
        var length: Int32 = 0
        guard EVP_CipherInit_ex(state, cipher, nil, nil, nil, encrypting ? 1 : 0) == 1,
            EVP_CIPHER_CTX_ctrl(state, EVP_CTRL_GCM_SET_IVLEN, Int32(nonce.count), nil) == 1,
            EVP_CipherInit_ex(state, nil, nil, key.start, nonce, -1) == 1,
            context.isEmpty || EVP_CipherUpdate(state, nil, &length, context, Int32(context.count)) == 1,
            input.isEmpty || EVP_CipherUpdate(state, &output, &length, input, Int32(input.count)) == 1,
            encrypting || EVP_CIPHER_CTX_ctrl(state, EVP_CTRL_GCM_SET_TAG, Int32(tagSize), &tag) == 1,
            EVP_CipherFinal_ex(state, &spare, &length) == 1,
            !encrypting || EVP_CIPHER_CTX_ctrl(state, EVP_CTRL_GCM_GET_TAG, Int32(tagSize), &tag) == 1
        else {
            output.wipe()
            return nil
        }
        return output
    }
}
