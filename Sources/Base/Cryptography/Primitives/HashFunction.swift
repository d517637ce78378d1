import Basics
import CCrypto

/// One of libcrypto's digests.
package struct HashFunction: @unchecked Sendable {
    // Fetched once: OpenSSL 3 would otherwise look the algorithm up on every call.
    private let algorithm: OpaquePointer?

    package static let sha1: HashFunction = HashFunction(algorithm: EVP_MD_fetch(nil, "SHA1", nil))
    package static let sha256: HashFunction = HashFunction(algorithm: EVP_MD_fetch(nil, "SHA256", nil))
    package static let sha512: HashFunction = HashFunction(algorithm: EVP_MD_fetch(nil, "SHA512", nil))

    package func hash(_ message: Bytes) -> Bytes {
        digest { EVP_Digest(message, message.count, $0, $1, algorithm, nil) }
    }

    func authenticate(_ message: Bytes, key: Secret) -> Bytes {
        digest { HMAC(algorithm, key.start, Int32(key.count), message, message.count, $0, $1) }
    }

    private func digest(_ fill: (UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<UInt32>) -> Void) -> Bytes {
        Bytes(unsafeUninitializedCapacity: Int(EVP_MAX_MD_SIZE)) { output, count in
            var length: UInt32 = 0
            fill(output.baseAddress, &length)
            count = Int(length)
        }
    }
}
