import Basics
import CCrypto
import Foundation

/// The result of a hash function.
public protocol Digest: Hashable, ContiguousBytes, CustomStringConvertible, Sendable, Sequence<UInt8> {
    static var byteCount: Int { get }
}

extension Digest {
    public static func == (left: Self, right: some DataProtocol) -> Bool {
        Array(left).matchesInConstantTime(Array(right))
    }
}

/// The digest of one algorithm.
public struct HashDigest<Algorithm: DigestAlgorithm>: Digest {
    let bytes: [UInt8]

    public static var byteCount: Int { Int(EVP_MD_get_size(Algorithm.digest)) }

    /// Apps store this text as a PIN's hash, so it has Apple's form.
    public var description: String { "\(Algorithm.name) digest: \(bytes.hex)" }

    public func makeIterator() -> [UInt8].Iterator { bytes.makeIterator() }

    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try bytes.withUnsafeBytes(body)
    }

    public static func == (left: Self, right: Self) -> Bool { left.bytes.matchesInConstantTime(right.bytes) }
}
