import Cryptography
import Foundation

/// The size of a key.
public struct SymmetricKeySize: Sendable {
    public static let bits128: SymmetricKeySize = SymmetricKeySize(bitCount: 128)
    public static let bits192: SymmetricKeySize = SymmetricKeySize(bitCount: 192)
    public static let bits256: SymmetricKeySize = SymmetricKeySize(bitCount: 256)

    public let bitCount: Int

    public init(bitCount: Int) {
        precondition(bitCount > 0 && bitCount.isMultiple(of: 8), "A key's size is a positive multiple of 8.")
        self.bitCount = bitCount
    }
}

/// A key, which is zeroed when its last holder lets go.
public struct SymmetricKey: ContiguousBytes, Equatable, Sendable {
    let secret: Secret

    public init(data: some ContiguousBytes) { secret = Secret(data.withUnsafeBytes(Array.init)) }

    public init(size: SymmetricKeySize) {
        var random = RandomSource.system
        secret = Secret(random.bytes(size.bitCount / 8))
    }

    public var bitCount: Int { secret.count * 8 }

    public func withUnsafeBytes<Result>(_ body: (UnsafeRawBufferPointer) throws -> Result) rethrows -> Result {
        try secret.withBytes { try $0.withUnsafeBytes(body) }
    }
}
