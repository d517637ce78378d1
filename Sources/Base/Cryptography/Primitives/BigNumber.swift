import Basics
import CCrypto

/// An immutable non-negative integer in libcrypto's memory, cleared when freed.
package final class BigNumber: @unchecked Sendable {
    let value: OpaquePointer?

    init(filling fill: (OpaquePointer?) -> Void) {
        value = BN_new()
        fill(value)
    }

    package convenience init(_ bytes: Bytes) { self.init { BN_bin2bn(bytes, Int32(bytes.count), $0) } }

    deinit { BN_clear_free(value) }

    package var isZero: Bool { BN_is_zero(value) == 1 }

    /// Big-endian, without leading zeros.
    package var bytes: Bytes { padded(to: 0) }

    package func padded(to width: Int) -> Bytes {
        var output = Bytes(zeros: max(width, (Int(BN_num_bits(value)) + 7) / 8))
        BN_bn2binpad(value, &output, Int32(output.count))
        return output
    }

    package static func + (left: BigNumber, right: BigNumber) -> BigNumber {
        BigNumber { BN_add($0, left.value, right.value) }
    }

    package static func * (left: BigNumber, right: BigNumber) -> BigNumber {
        computed { BN_mul($0, left.value, right.value, $1) }
    }

    static func computed(_ operation: (_ result: OpaquePointer?, _ scratch: OpaquePointer?) -> Void) -> BigNumber {
        let scratch = BN_CTX_new()
        defer { BN_CTX_free(scratch) }
        return BigNumber { operation($0, scratch) }
    }
}
