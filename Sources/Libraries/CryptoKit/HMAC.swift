import Basics
import CCrypto
import Foundation

/// A hash function that libcrypto can key, which all of this module's are.
extension HashFunction {
    static var algorithm: any DigestAlgorithm.Type {
        guard let known = self as? any KnownHash.Type else {
            preconditionFailure("HMAC and HKDF take only CryptoKit's own hash functions here, and not \(self).")
        }
        return known.knownAlgorithm
    }
}

private protocol KnownHash {
    static var knownAlgorithm: any DigestAlgorithm.Type { get }
}

extension Hashing: KnownHash {
    fileprivate static var knownAlgorithm: any DigestAlgorithm.Type { Algorithm.self }
}

/// RFC 2104.
public struct HMAC<Hash: HashFunction>: Sendable {
    public typealias Key = SymmetricKey
    public typealias MAC = HashedAuthenticationCode<Hash>

    private let key: SymmetricKey
    private var message: [UInt8] = []

    public init(key: SymmetricKey) { self.key = key }

    public mutating func update(data: some DataProtocol) { message += data }

    public func finalize() -> MAC {
        var output = [UInt8](repeating: 0, count: Hash.Digest.byteCount)
        key.withUnsafeBytes { key in
            let digest = Hash.algorithm.digest
            require(
                CCrypto.HMAC(digest, key.baseAddress, Int32(key.count), message, message.count, &output, nil) != nil)
        }
        return MAC(bytes: output)
    }

    public static func authenticationCode(for data: some DataProtocol, using key: SymmetricKey) -> MAC {
        var hmac = HMAC(key: key)
        hmac.update(data: data)
        return hmac.finalize()
    }

    public static func isValidAuthenticationCode(
        _ code: some ContiguousBytes, authenticating data: some DataProtocol, using key: SymmetricKey
    ) -> Bool {
        authenticationCode(for: data, using: key) == MAC(bytes: code.withUnsafeBytes(Array.init))
    }
}

/// The result of an HMAC.
public struct HashedAuthenticationCode<Hash: HashFunction>: Hashable, ContiguousBytes, CustomStringConvertible,
    Sendable,
    Sequence
{
    let bytes: [UInt8]

    public var byteCount: Int { bytes.count }
    public var description: String { "HMAC with \(Hash.algorithm.name): \(bytes.hex)" }

    public func makeIterator() -> [UInt8].Iterator { bytes.makeIterator() }

    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try bytes.withUnsafeBytes(body)
    }

    public static func == (left: Self, right: Self) -> Bool { left.bytes.matchesInConstantTime(right.bytes) }

    public static func == (left: Self, right: some DataProtocol) -> Bool { left == Self(bytes: Array(right)) }
}
