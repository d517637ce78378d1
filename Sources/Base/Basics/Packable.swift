/// A record with a compact binary form, for what the simulated phone stores.
@usableFromInline package protocol Packable {
    init(from input: inout Unpacker)
    func pack(into output: inout Packer)
}

extension Packable {
    @inlinable package init?(packed bytes: Bytes) {
        var input = Unpacker(bytes)
        self.init(from: &input)
        guard input.isValid, input.isAtEnd else { return nil }
    }

    @inlinable package var packed: Bytes {
        var output = Packer()
        pack(into: &output)
        return output.bytes
    }
}

/// Writes a record's fields, one after another, as bytes.
@usableFromInline package struct Packer: ~Copyable {
    private var output: ByteWriter = ByteWriter()

    @usableFromInline package init() {}

    @usableFromInline package var bytes: Bytes { output.bytes }

    /// Zigzag, then seven bits to a byte.
    @usableFromInline package mutating func put(_ value: Int) {
        var rest = UInt(bitPattern: (value &<< 1) ^ (value >> 63))
        while rest > 127 {
            output.append(UInt8(truncatingIfNeeded: rest) | 128)
            rest >>= 7
        }
        output.append(UInt8(rest))
    }

    @usableFromInline package mutating func put(_ value: Bool) { output.append(value ? 2 : 0) }

    package mutating func put(_ value: Bytes) {
        put(value.count)
        output.append(value)
    }

    package mutating func put(_ value: String) {
        put(value.utf8.count)
        output.append(value)
    }

    package mutating func put(optional value: Int?) {
        put(value != nil)
        if let value { put(value) }
    }

    @inlinable package mutating func put(record: (some Packable)?) {
        put(record != nil)
        record?.pack(into: &self)
    }

    @inlinable package mutating func put(list: [some Packable]) {
        put(list.count)
        for element in list { element.pack(into: &self) }
    }
}

/// Reading past the end yields empty values and clears `isValid`, so a decoder checks once.
@usableFromInline package struct Unpacker {
    private let source: Bytes
    private var offset: Int = 0
    @usableFromInline package private(set) var isValid: Bool = true

    @usableFromInline package init(_ source: Bytes) { self.source = source }

    @usableFromInline package var isAtEnd: Bool { offset >= source.count }

    package mutating func int() -> Int {
        var value: UInt = 0
        var shift: UInt = 0
        while shift < 64, !isAtEnd {
            let byte = source[offset]
            offset += 1
            value |= UInt(byte & 127) &<< shift
            if byte < 128 { return Int(value >> 1) ^ -Int(value & 1) }
            shift += 7
        }
        isValid = false
        return 0
    }

    @usableFromInline package mutating func bool() -> Bool { int() != 0 }

    package mutating func bytes() -> Bytes { next { Bytes($0) } }

    package mutating func string() -> String { next { String(decoding: $0, as: UTF8.self) } }

    package mutating func optionalInt() -> Int? { if bool() { int() } else { nil } }

    @inlinable package mutating func record<Record: Packable>() -> Record? { bool() ? Record(from: &self) : nil }

    @inlinable package mutating func list<Record: Packable>() -> [Record] {
        (0..<length()).map { _ in Record(from: &self) }
    }

    /// A decoded enum case, or `fallback` with the input marked invalid.
    @inlinable package mutating func require<Value>(_ value: Value?, else fallback: Value) -> Value {
        if value == nil { invalidate() }
        return value ?? fallback
    }

    @usableFromInline mutating func invalidate() { isValid = false }

    /// The count of what follows, which cannot be more than the bytes that are left.
    @usableFromInline package mutating func length() -> Int {
        let count = int()
        if count >= 0, count <= source.count - offset { return count }
        isValid = false
        return 0
    }

    private mutating func next<Value>(_ make: (UnsafeBufferPointer<UInt8>) -> Value) -> Value {
        let count = length()
        offset += count
        return source.withUnsafeBufferPointer { make(UnsafeBufferPointer(rebasing: $0[(offset - count)..<offset])) }
    }
}
