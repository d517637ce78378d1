import Basics

/// Stirs bytes into 128 bits, and draws a stream from those. It is the whole of `CheapCrypto`, and resists no attacker.
struct Mixer {
    private var low: UInt64 = 0x243f_6a88_85a3_08d3
    private var high: UInt64 = 0x1319_8a2e_0370_7344

    /// The length goes in too, so two parts never pass for one.
    mutating func stir(_ bytes: UnsafeRawBufferPointer) {
        let whole = bytes.count & ~7
        for offset in stride(from: 0, to: whole, by: 8) {
            stir(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
        }
        stir(bytes[whole...].reduce(UInt64(bytes.count)) { $0 << 8 | UInt64($1) })
    }

    mutating func stir(_ bytes: Bytes) { bytes.withUnsafeBytes { stir($0) } }

    mutating func stir(_ text: String) {
        var text = text
        text.withUTF8 { stir(UnsafeRawBufferPointer($0)) }
    }

    mutating func stir(_ secret: Secret) {
        withExtendedLifetime(secret) { stir(UnsafeRawBufferPointer(start: secret.start, count: secret.count)) }
    }

    mutating func next() -> UInt64 {
        stir(1 as UInt64)
        stir(2 as UInt64)
        return low
    }

    /// `count` is a multiple of 8.
    mutating func fill(_ output: UnsafeMutableRawPointer, count: Int) {
        for offset in stride(from: 0, to: count, by: 8) {
            output.storeBytes(of: next(), toByteOffset: offset, as: UInt64.self)
        }
    }

    mutating func bytes(_ count: Int) -> Bytes {
        Bytes(count: count) { output in
            if let start = output.baseAddress { fill(start, count: count) }
        }
    }

    /// Doing it again from the same state undoes it.
    mutating func mask(_ bytes: UnsafeMutableRawBufferPointer) {
        let whole = bytes.count & ~7
        for offset in stride(from: 0, to: whole, by: 8) {
            let word = bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self)
            bytes.storeBytes(of: word ^ next(), toByteOffset: offset, as: UInt64.self)
        }
        let last = next()
        for offset in whole..<bytes.count { bytes[offset] ^= UInt8(truncatingIfNeeded: last >> (offset % 8 * 8)) }
    }

    /// One round of a Feistel network, which loses nothing of what was stirred in before.
    private mutating func stir(_ word: UInt64) {
        let mixed = low ^ word
        let product = mixed.multipliedFullWidth(by: 0x9e37_79b9_7f4a_7c15)
        low = high ^ product.high ^ product.low
        high = mixed
    }
}
