import CSodium

/// Gathers bytes. Appending to an array asks each time whether it is shared, which took longer than the writing.
@usableFromInline package struct ByteWriter: ~Copyable {
    @usableFromInline var start: UnsafeMutablePointer<UInt8>
    @usableFromInline var count: Int = 0
    @usableFromInline var capacity: Int

    package init(capacity: Int = 1000) {
        self.capacity = capacity
        start = .allocate(capacity: capacity)
    }

    /// Keys are packed here too.
    deinit {
        sodium_memzero(start, count)
        start.deallocate()
    }

    package var bytes: Bytes { Bytes(UnsafeBufferPointer(start: start, count: count)) }

    @inlinable package mutating func append(_ byte: UInt8) {
        if count == capacity { grow(by: 1) }
        start[count] = byte
        count += 1
    }

    @inlinable package mutating func append(_ bytes: UnsafeBufferPointer<UInt8>) {
        guard let source = bytes.baseAddress else { return }
        if bytes.count > capacity - count { grow(by: bytes.count) }
        (start + count).initialize(from: source, count: bytes.count)
        count += bytes.count
    }

    @inlinable package mutating func append(_ bytes: Bytes) { bytes.withUnsafeBufferPointer { append($0) } }

    @inlinable package mutating func append(_ text: String) {
        var text = text
        text.withUTF8 { append($0) }
    }

    @usableFromInline mutating func grow(by extra: Int) {
        capacity = 2 * (count + extra)
        let larger = UnsafeMutablePointer<UInt8>.allocate(capacity: capacity)
        larger.initialize(from: start, count: count)
        sodium_memzero(start, count)
        start.deallocate()
        start = larger
    }
}
