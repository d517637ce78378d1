import Basics

extension JSON {
    private typealias Place = (index: Int, rank: UInt64)

    /// Compact, with members in their own order.
    package var serialized: Bytes { written(sorted: false) }

    /// RFC 8785, for the values that this type can hold.
    package var canonical: Bytes { written(sorted: true) }

    private func written(sorted: Bool) -> Bytes {
        var output = ByteWriter()
        write(to: &output, sorted: sorted)
        return output.bytes
    }

    private func write(to output: inout ByteWriter, sorted: Bool) {
        switch self {
        case .null: output.append("null")
        case .bool(let value): output.append(value ? "true" : "false")
        case .integer(let value): output.append(String(value))
        case .string(let text): Self.write(text, to: &output)
        case .array(let elements):
            output.append(UInt8(ascii: "["))
            for (index, element) in elements.enumerated() {
                if index > 0 { output.append(UInt8(ascii: ",")) }
                element.write(to: &output, sorted: sorted)
            }
            output.append(UInt8(ascii: "]"))
        case .object(let members):
            output.append(UInt8(ascii: "{"))
            let order = if sorted { Self.canonicalOrder(of: members) } else { [Place]() }
            for position in members.indices {
                let index = if sorted { order[position].index } else { position }
                if position > 0 { output.append(UInt8(ascii: ",")) }
                Self.write(members[index].name, to: &output)
                output.append(UInt8(ascii: ":"))
                members[index].value.write(to: &output, sorted: sorted)
            }
            output.append(UInt8(ascii: "}"))
        }
    }

    /// What is sorted is each member's place and its name's first bytes, since moving whole members is slow.
    private static func canonicalOrder(of members: [Member]) -> [Place] {
        var order = members.indices.map { (index: $0, rank: rank(of: members[$0].name)) }
        order.sort { left, right in
            guard left.rank == right.rank else { return left.rank < right.rank }
            // RFC 8785 section 3.2.3 orders names by UTF-16 code unit.
            return members[left.index].name.utf16.lexicographicallyPrecedes(members[right.index].name.utf16)
        }
        return order
    }

    /// The first eight bytes, as far as they are ASCII, in which UTF-8 and UTF-16 agree. What is not comes after it.
    private static func rank(of name: String) -> UInt64 {
        var name = name
        return name.withUTF8 { bytes in
            var rank: UInt64 = 0
            for index in 0..<min(8, bytes.count) {
                rank |= UInt64(min(bytes[index], 128)) &<< (56 - 8 * index)
                if bytes[index] >= 128 { break }
            }
            return rank
        }
    }

    private static func write(_ text: String, to output: inout ByteWriter) {
        var text = text
        output.append(UInt8(ascii: "\""))
        text.withUTF8 { bytes in
            guard bytes.plainCount < bytes.count else { return output.append(bytes) }
            for byte in bytes {
                if let letter = escapes.first(where: { $0.byte == byte })?.letter {
                    output.append([92, letter])
                } else if byte < 32 {
                    output.append("\\u00" + [byte].hex)
                } else {
                    output.append(byte)
                }
            }
        }
        output.append(UInt8(ascii: "\""))
    }

    static let escapes: [(byte: UInt8, letter: UInt8)] = Array(zip("\"\\\u{8}\u{c}\n\r\t".utf8, "\"\\bfnrt".utf8))
}

extension UnsafeBufferPointer<UInt8> {
    /// How many come before the first quote, backslash or control character. It looks at 8 at a time while it can.
    var plainCount: Int {
        var index = 0
        while index + 8 <= count {
            let word = UnsafeRawBufferPointer(self).loadUnaligned(fromByteOffset: index, as: UInt64.self)
            if word.hasByte(below: 32) || word.hasByte(34) || word.hasByte(92) { break }
            index += 8
        }
        while index < count, self[index] >= 32, self[index] != 34, self[index] != 92 { index += 1 }
        return index
    }
}

extension UInt64 {
    private static let ones: UInt64 = 0x0101_0101_0101_0101

    /// Only a byte below the limit borrows when the limit is taken from it, which sets a top bit that was clear.
    fileprivate func hasByte(below limit: UInt64) -> Bool {
        let topBits = Self.ones << 7
        return ((self &- (Self.ones &* limit)) & ~self & topBits) != 0
    }

    fileprivate func hasByte(_ byte: UInt64) -> Bool { (self ^ (Self.ones &* byte)).hasByte(below: 1) }
}
