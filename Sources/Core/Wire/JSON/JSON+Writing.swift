import Basics

extension JSON {
    /// Compact, with members in their own order.
    package var serialized: Bytes { written(sorted: false) }

    /// RFC 8785, for the values that this type can hold.
    package var canonical: Bytes { written(sorted: true) }

    private func written(sorted: Bool) -> Bytes {
        var output = Bytes()
        output.reserveCapacity(480)
        write(to: &output, sorted: sorted)
        return output
    }

    private func write(to output: inout Bytes, sorted: Bool) {
        switch self {
        case .null: output += "null".utf8
        case .bool(let value): output += (value ? "true" : "false").utf8
        case .integer(let value): output += String(value).utf8
        case .string(let text): Self.write(text, to: &output)
        case .array(let elements):
            output.append(UInt8(ascii: "["))
            for (index, element) in elements.enumerated() {
                if index > 0 { output.append(UInt8(ascii: ",")) }
                element.write(to: &output, sorted: sorted)
            }
            output.append(UInt8(ascii: "]"))
        case .object(var members):
            if sorted { members.sort { Self.name($0.name, precedes: $1.name) } }
            output.append(UInt8(ascii: "{"))
            for (index, member) in members.enumerated() {
                if index > 0 { output.append(UInt8(ascii: ",")) }
                Self.write(member.name, to: &output)
                output.append(UInt8(ascii: ":"))
                member.value.write(to: &output, sorted: sorted)
            }
            output.append(UInt8(ascii: "}"))
        }
    }

    /// RFC 8785 section 3.2.3 orders names by UTF-16 code unit. Where one of two bytes is ASCII, UTF-8 agrees.
    private static func name(_ left: String, precedes right: String) -> Bool {
        for (first, second) in zip(left.utf8, right.utf8) where first != second {
            return min(first, second) < 128 ? first < second : left.utf16.lexicographicallyPrecedes(right.utf16)
        }
        return left.utf8.count < right.utf8.count
    }

    private static func write(_ text: String, to output: inout Bytes) {
        var text = text
        output.append(UInt8(ascii: "\""))
        text.withUTF8 { bytes in
            guard bytes.contains(where: { $0 < 32 || $0 == 34 || $0 == 92 }) else {
                output += bytes
                return
            }
            for byte in bytes {
                if let letter = escapes.first(where: { $0.byte == byte })?.letter {
                    output += [92, letter]
                } else if byte < 32 {
                    output += ("\\u00" + [byte].hex).utf8
                } else {
                    output.append(byte)
                }
            }
        }
        output.append(UInt8(ascii: "\""))
    }

    static let escapes: [(byte: UInt8, letter: UInt8)] = Array(zip("\"\\\u{8}\u{c}\n\r\t".utf8, "\"\\bfnrt".utf8))
}
