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
        var text = hex
        guard text.utf8.count.isMultiple(of: 2) else { return nil }
        var allBits: UInt8 = 0
        self = text.withUTF8 { digits in
            Bytes(count: digits.count / 2) { output in
                for index in output.indices {
                    let high = nibble(digits[2 * index])
                    let low = nibble(digits[2 * index + 1])
                    allBits |= high | low
                    output[index] = high << 4 | low
                }
            }
        }
        guard allBits < 16 else { return nil }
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
        String(unsafeUninitializedCapacity: count * 2) { output in
            for index in 0..<count {
                output[2 * index] = hexDigit(self[index] >> 4)
                output[2 * index + 1] = hexDigit(self[index] & 15)
            }
            return count * 2
        }
    }

    package var base64: String {
        let size = sodium_base64_encoded_len(count, sodium_base64_VARIANT_ORIGINAL)
        return String(unsafeUninitializedCapacity: size) { output in
            output.withMemoryRebound(to: CChar.self) { characters in
                guard let start = characters.baseAddress else { return 0 }
                sodium_bin2base64(start, size, self, count, sodium_base64_VARIANT_ORIGINAL)
                return size - 1
            }
        }
    }

    package func holds(_ needle: Bytes) -> Bool {
        !needle.isEmpty && needle.count <= count && shim_contains(self, count, needle, needle.count) != 0
    }

    package func matchesInConstantTime(_ other: Bytes) -> Bool {
        count == other.count && sodium_memcmp(self, other, count) == 0
    }

    package mutating func wipe() { sodium_memzero(&self, count) }
}

/// Neither this nor `nibble` branches, since no processor can foresee random digits.
private func hexDigit(_ value: UInt8) -> UInt8 {
    let isLetter = (value &+ 6) >> 4
    return value &+ 48 &+ isLetter &* 39
}

/// Above 15 for what is not a hex digit.
private func nibble(_ digit: UInt8) -> UInt8 { nibbles[Int(digit)] }

private let nibbles: Bytes = (0...255).map { UInt8(Character(Unicode.Scalar($0 as UInt8)).hexDigitValue ?? 255) }
