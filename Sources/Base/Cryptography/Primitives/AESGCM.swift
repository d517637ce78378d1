import Basics
import CCrypto

/// AES-256-GCM from libcrypto. libsodium's needs AES-NI, and dies without it.
enum AESGCM {
    private static let tagSize: Int = 16
    nonisolated(unsafe) private static let cipher: OpaquePointer? = EVP_CIPHER_fetch(nil, "AES-256-GCM", nil)

    /// The ciphertext and its tag. Empty if libcrypto fails, which then opens under no key.
    static func encrypt(_ plain: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes {
        var tag = Bytes(zeros: tagSize)
        return run(plain, encrypting: true, key: key, nonce: nonce, context: context, tag: &tag).map { $0 + tag } ?? []
    }

    static func decrypt(_ sealed: Bytes, key: Secret, nonce: Bytes, context: Bytes) -> Bytes? {
        guard sealed.count >= tagSize else { return nil }
        var tag = Bytes(sealed.suffix(tagSize))
        return run(
            Bytes(sealed.dropLast(tagSize)), encrypting: false, key: key, nonce: nonce, context: context, tag: &tag)
    }

    private static func run(
        _ input: Bytes, encrypting: Bool, key: Secret, nonce: Bytes, context: Bytes, tag: inout Bytes
    ) -> Bytes? {
        guard key.count == 32, nonce.count == 12, let state = EVP_CIPHER_CTX_new() else { return nil }
        defer { EVP_CIPHER_CTX_free(state) }
        var output = Bytes(zeros: input.count)
        var spare = Bytes(zeros: tagSize)
        var length: Int32 = 0
        guard EVP_CipherInit_ex(state, cipher, nil, key.start, nonce, encrypting ? 1 : 0) == 1,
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
