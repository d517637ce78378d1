import CSodium

/// Raw bytes, whether secret or not.
package typealias Bytes = [UInt8]

extension [UInt8] {
    package init(utf8 text: String) { self.init(text.utf8) }

    package init(zeros count: Int) { self.init(repeating: 0, count: count) }

    package init(bigEndian value: Int) { self = Swift.withUnsafeBytes(of: Int64(value).bigEndian) { Bytes($0) } }

    package init?(hex: String) {
        var text = hex
        var isValid = text.utf8.count.isMultiple(of: 2)
        self = text.withUTF8 { digits in
            Bytes(unsafeUninitializedCapacity: digits.count / 2) { output, count in
                count = digits.count / 2
                for index in 0..<count {
                    let high = nibble(digits[2 * index])
                    let low = nibble(digits[2 * index + 1])
                    if high | low > 15 { isValid = false }
                    output[index] = high << 4 | low
                }
            }
        }
        guard isValid else { return nil }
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

private func hexDigit(_ value: UInt8) -> UInt8 { value < 10 ? 48 &+ value : 87 &+ value }

private func nibble(_ digit: UInt8) -> UInt8 {
    if digit &- 48 < 10 { return digit &- 48 }
    return (digit | 32) &- 97 < 6 ? (digit | 32) &- 87 : 255
}
