import CSodium

/// Raw bytes, whether secret or not.
@usableFromInline package typealias Bytes = [UInt8]

extension [UInt8] {
    package init(utf8 text: String) {
        var text = text
        self = text.withUTF8 { Bytes($0) }
    }

    package init(zeros count: Int) { self.init(repeating: 0, count: count) }

    /// The library's own way to fill an array in place looks its type up on every call.
    @inlinable package init(count: Int, filling fill: (UnsafeMutableRawBufferPointer) -> Void) {
        self = withUnsafeTemporaryAllocation(of: UInt8.self, capacity: count) { room in
            let bytes = UnsafeMutableBufferPointer(rebasing: room[..<count])
            defer { if let start = bytes.baseAddress { sodium_memzero(start, count) } }
            fill(UnsafeMutableRawBufferPointer(bytes))
            return Bytes(UnsafeBufferPointer(bytes))
        }
    }

    package init(bigEndian value: Int) { self = Swift.withUnsafeBytes(of: Int64(value).bigEndian) { Bytes($0) } }

    package init?(hex: String) {
        var status: Int32 = 0
        self.init(count: hex.utf8.count / 2) { output in
            guard let start = output.baseAddress else { return }
            status = sodium_hex2bin(start, output.count, hex, hex.utf8.count, nil, nil, nil)
        }
        guard status == 0, count * 2 == hex.utf8.count else { return nil }
    }

    package init?(base64: String) {
        var output = Bytes(zeros: base64.utf8.count)
        var count = 0
        let variant = sodium_base64_VARIANT_ORIGINAL
        guard sodium_base642bin(&output, output.count, base64, base64.utf8.count, nil, &count, nil, variant) == 0
        else { return nil }
        self.init(output.prefix(count))
    }

    package var text: String { String(decoding: self, as: UTF8.self) }

    package var hex: String {
        String(unsafeUninitializedCapacity: count * 2 + 1) { output in
            if let start = output.baseAddress { sodium_bin2hex(start, output.count, self, count) }
            return count * 2
        }
    }

    package var base64: String {
        var output = Bytes(zeros: sodium_base64_encoded_len(count, sodium_base64_VARIANT_ORIGINAL))
        sodium_bin2base64(&output, output.count, self, count, sodium_base64_VARIANT_ORIGINAL)
        output.removeLast()
        return output.text
    }

    package func holds(_ needle: Bytes) -> Bool {
        !needle.isEmpty && needle.count <= count && shim_contains(self, count, needle, needle.count) != 0
    }

    package func matchesInConstantTime(_ other: Bytes) -> Bool {
        count == other.count && sodium_memcmp(self, other, count) == 0
    }

    package mutating func wipe() { sodium_memzero(&self, count) }
}
