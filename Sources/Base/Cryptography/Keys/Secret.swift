import Basics
import CSodium

/// Immutable secret bytes, zeroed when their last holder lets go.
package final class Secret: @unchecked Sendable, Equatable, CustomStringConvertible {
    // Plain memory, since sodium_malloc fails at about 16,000 blocks and a search keeps far more worlds than that.
    let start: UnsafeMutablePointer<UInt8>
    package let count: Int

    init(count: Int, filling fill: (UnsafeMutablePointer<UInt8>) -> Void) {
        self.count = count
        start = .allocate(capacity: count + 1)
        start.initialize(repeating: 0, count: count + 1)
        fill(start)
    }

    package convenience init(_ bytes: consuming Bytes) {
        var source = bytes
        self.init(count: source.count) { $0.update(from: source, count: source.count) }
        source.wipe()
    }

    deinit {
        sodium_memzero(start, count)
        start.deallocate()
    }

    /// Lends a copy, which is zeroed afterwards unless `body` keeps it.
    package func withBytes<Result, Failure>(_ body: (Bytes) throws(Failure) -> Result) throws(Failure)
        -> Result
    {
        var copy = Bytes(UnsafeBufferPointer(start: start, count: count))
        defer { copy.wipe() }
        return try body(copy)
    }

    package var description: String { "(secret)" }

    package static func == (left: Secret, right: Secret) -> Bool {
        left === right || (left.count == right.count && sodium_memcmp(left.start, right.start, left.count) == 0)
    }
}
