import CCrypto
@_exported import FoundationGaps

/// A hash function, which takes its message at once or in parts.
public protocol HashFunction: Sendable {
    associatedtype Digest: CryptoKit.Digest

    static var blockByteCount: Int { get }

    init()
    mutating func update(bufferPointer: UnsafeRawBufferPointer)
    func finalize() -> Digest
}

extension HashFunction {
    public static func hash(data: some DataProtocol) -> Digest {
        var function = Self()
        function.update(data: data)
        return function.finalize()
    }

    public mutating func update(data: some DataProtocol) { Array(data).withUnsafeBytes { update(bufferPointer: $0) } }
}

/// One of libcrypto's digests, by its name there.
public protocol DigestAlgorithm: Sendable {
    static var name: String { get }
}

/// The hash function of one algorithm. It keeps the message until the end, so that a copy is a value like any other.
public struct Hashing<Algorithm: DigestAlgorithm>: HashFunction {
    private var message: [UInt8] = []

    public static var blockByteCount: Int { Int(EVP_MD_get_block_size(Algorithm.digest)) }
    public static var byteCount: Int { Digest.byteCount }

    public init() {}

    public mutating func update(bufferPointer: UnsafeRawBufferPointer) { message += bufferPointer }

    public func finalize() -> HashDigest<Algorithm> {
        var output = [UInt8](repeating: 0, count: Digest.byteCount)
        require(EVP_Digest(message, message.count, &output, nil, Algorithm.digest, nil) == 1)
        return HashDigest(bytes: output)
    }
}

extension DigestAlgorithm {
    static var digest: OpaquePointer? { EVP_get_digestbyname(name) }
}

/// The algorithms that there are.
public enum DigestAlgorithms {
    public enum SHA256: DigestAlgorithm { public static let name: String = "SHA256" }
    public enum SHA384: DigestAlgorithm { public static let name: String = "SHA384" }
    public enum SHA512: DigestAlgorithm { public static let name: String = "SHA512" }
    public enum SHA1: DigestAlgorithm { public static let name: String = "SHA1" }
    public enum MD5: DigestAlgorithm { public static let name: String = "MD5" }
}

public typealias SHA256 = Hashing<DigestAlgorithms.SHA256>
public typealias SHA384 = Hashing<DigestAlgorithms.SHA384>
public typealias SHA512 = Hashing<DigestAlgorithms.SHA512>
public typealias SHA256Digest = SHA256.Digest
public typealias SHA384Digest = SHA384.Digest
public typealias SHA512Digest = SHA512.Digest

/// The hashes that are broken, and that apps still use.
public enum Insecure {
    public typealias SHA1 = Hashing<DigestAlgorithms.SHA1>
    public typealias MD5 = Hashing<DigestAlgorithms.MD5>
}
