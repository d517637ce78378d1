import Basics

/// Why bytes or a value are not the JSON that was expected.
package struct JSONError: Error, Equatable {
    package let cause: String
}

extension JSON {
    /// Strict: it refuses repeated members, fractions, invalid UTF-8 and integers that a double cannot hold.
    ///
    /// In a message that is never signed, a fraction may be let through as the nearest integer.
    package init(parsing bytes: Bytes, roundingFractions: Bool = false) throws(JSONError) {
        var parser = JSONParser(source: bytes, roundsFractions: roundingFractions)
        self = try parser.value(depth: 0)
        guard parser.peek() == nil else { throw JSONError(cause: "text follows the value") }
    }
}

/// Reads strict JSON, within limits that hostile input cannot pass.
private struct JSONParser {
    private static let depthLimit: Int = 32
    private static let memberLimit: Int = 256

    let source: Bytes
    let roundsFractions: Bool
    var offset: Int = 0

    mutating func peek() -> UInt8? {
        while offset < source.count {
            let byte = source[offset]
            let isWhitespace = byte == 32 || byte == 10 || byte == 13 || byte == 9
            guard isWhitespace else { return byte }
            offset += 1
        }
        return nil
    }

    mutating func value(depth: Int) throws(JSONError) -> JSON {
        guard depth < Self.depthLimit else { throw JSONError(cause: "it nests over \(Self.depthLimit) deep") }
        if take("\"") { return .string(try string()) }
        if take("{") { return try object(depth: depth) }
        if take("[") { return try array(depth: depth) }
        if take(word: "true") { return .bool(true) }
        if take(word: "false") { return .bool(false) }
        if take(word: "null") { return .null }
        return try integer()
    }

    private mutating func take(_ symbol: Unicode.Scalar) -> Bool {
        guard peek() == UInt8(ascii: symbol) else { return false }
        offset += 1
        return true
    }

    private mutating func take(word: String) -> Bool {
        guard offset < source.count, source[offset] == word.utf8.first else { return false }
        guard source[offset...].starts(with: word.utf8) else { return false }
        offset += word.utf8.count
        return true
    }

    private mutating func expect(_ symbol: Unicode.Scalar) throws(JSONError) {
        guard take(symbol) else { throw JSONError(cause: "\(symbol) is missing at byte \(offset + 1)") }
    }

    private mutating func object(depth: Int) throws(JSONError) -> JSON {
        var members: [JSON.Member] = []
        if take("}") { return .object(members) }
        members.reserveCapacity(12)
        repeat {
            try expect("\"")
            let name = try string()
            // Swift calls composed and decomposed names equal; JSON does not.
            guard !members.contains(where: { $0.isNamed(name) && $0.name.utf8.elementsEqual(name.utf8) }) else {
                throw JSONError(cause: "the member \"\(name.prefix(40))\" is repeated")
            }
            guard members.count < Self.memberLimit else {
                throw JSONError(cause: "an object has over \(Self.memberLimit) members")
            }
            try expect(":")
            members.append(JSON.Member(name: name, value: try value(depth: depth + 1)))
        } while take(",")
        try expect("}")
        return .object(members)
    }

    private mutating func array(depth: Int) throws(JSONError) -> JSON {
        var elements: [JSON] = []
        if take("]") { return .array(elements) }
        repeat { elements.append(try value(depth: depth + 1)) } while take(",")
        try expect("]")
        return .array(elements)
    }

    private mutating func integer() throws(JSONError) -> JSON {
        let start = offset
        while offset < source.count, source[offset] &- 48 < 10 || "-+.eE".utf8.contains(source[offset]) { offset += 1 }
        let text = String(decoding: source[start..<offset], as: UTF8.self)
        guard !text.isEmpty else { throw JSONError(cause: "a value is missing at byte \(start + 1)") }
        if roundsFractions, let number = Double(text), number.magnitude < 0x1p53 {
            return .integer(Int(number.rounded()))
        }
        guard let value = Int(text), String(value) == text, value.magnitude < 1 << 53 else {
            throw JSONError(cause: "the number at byte \(start + 1) is not a plain integer below 2^53")
        }
        return .integer(value)
    }

    private mutating func string() throws(JSONError) -> String {
        var text = ""
        while true {
            let start = offset
            let run = source.withUnsafeBufferPointer { bytes -> String? in
                let rest = UnsafeBufferPointer(rebasing: bytes[start...])
                let plain = UnsafeBufferPointer(rebasing: rest[..<rest.plainCount])
                // Nearly all is ASCII, which needs no validating.
                guard plain.reduce(0, |) < 128 else { return String(validating: plain, as: UTF8.self) }
                return String(decoding: plain, as: UTF8.self)
            }
            offset += run?.utf8.count ?? 0
            guard let run, offset < source.count, source[offset] >= 32 else {
                throw JSONError(cause: "the string at byte \(start) is unfinished or not UTF-8")
            }
            offset += 1
            if text.isEmpty { text = run } else { text += run }
            if source[offset - 1] == 34 { return text }
            text.unicodeScalars.append(try escape())
        }
    }

    private mutating func escape() throws(JSONError) -> Unicode.Scalar {
        if take(word: "/") { return "/" }
        if offset < source.count, let known = JSON.escapes.first(where: { $0.letter == source[offset] }) {
            offset += 1
            return Unicode.Scalar(known.byte)
        }
        var value: UInt32?
        if take(word: "u") { value = codeUnit() }
        if let high = value, (0xd800..<0xdc00).contains(high), take(word: "\\u"), let low = codeUnit(),
            (0xdc00..<0xe000).contains(low)
        {
            value = 0x10000 + (high - 0xd800) << 10 + (low - 0xdc00)
        }
        guard let scalar = value.flatMap(Unicode.Scalar.init) else {
            throw JSONError(cause: "the escape at byte \(offset) is not valid")
        }
        return scalar
    }

    private mutating func codeUnit() -> UInt32? {
        guard let pair = Bytes(hex: Bytes(source[offset...].prefix(4)).text), pair.count == 2 else { return nil }
        offset += 4
        return UInt32(pair[0]) << 8 | UInt32(pair[1])
    }
}
