import Basics

/// Looks for known secrets in stored bytes: raw, in hex, or in base64 at any alignment.
package struct SecretWatch: Sendable {
    /// Anything shorter would turn up in ciphertext by chance.
    private static let shortest: Int = 8
    private static let recentLimit: Int = 6

    private var lasting: [Bytes] = []
    private var recent: [[Bytes]] = []
    /// Has a bit for how each spelling begins, so that one pass over the bytes rules nearly all of them out.
    private var sieve: [UInt64] = Array(repeating: 0, count: 256)
    /// Those that do not fill a word of the sieve: a few letters that take more room in UTF-8 than in UTF-16.
    private var shortSpellings: [Bytes] = []

    package init() {}

    /// Anything shorter is a flag or a count.
    static func mayBeKey(_ bytes: Bytes) -> Bool { bytes.count >= shortest }

    package static func spellings(of secret: Bytes) -> [Bytes] {
        // Base64 digits that also depend on the neighboring bytes are left out.
        let base64 = (0..<3).map { shift in
            Bytes(
                Bytes(utf8: (Bytes(zeros: shift) + secret).base64).prefix((shift + secret.count) * 4 / 3).dropFirst(
                    (shift * 4 + 2) / 3))
        }
        let hex = Bytes(utf8: secret.hex)
        let upperHex = hex.map { $0 >= UInt8(ascii: "a") ? $0 - 32 : $0 }
        return [secret, hex, upperHex] + base64.filter { $0.count >= 4 }
    }

    /// A text may also be kept as in a property list or a form's body.
    static func spellings(ofText text: String) -> [Bytes] {
        // Without its last zero, ASCII in UTF-16 is the same in both byte orders.
        let wide = text.utf16.flatMap { [UInt8($0 & 0xff), UInt8($0 >> 8)] }.dropLast()
        let escaped = ["%20", "+"].map { Bytes(utf8: text.replacing(" ", with: $0)) }
        return (spellings(of: Bytes(utf8: text)) + [Bytes(wide)] + escaped).uniqued
    }

    mutating func watchForGood(text: String) {
        guard text.utf8.count >= Self.shortest, !lasting.contains(Bytes(utf8: text)) else { return }
        lasting += Self.spellings(ofText: text)
        renewSieve()
    }

    package mutating func watchForGood(_ secret: Bytes) {
        guard secret.count >= Self.shortest else { return }
        lasting += Self.spellings(of: secret)
        renewSieve()
    }

    package mutating func watch(_ secret: Bytes) { remember(secret, as: Self.spellings(of: secret)) }

    package mutating func watch(text: String) { remember(Bytes(utf8: text), as: Self.spellings(ofText: text)) }

    private mutating func remember(_ secret: Bytes, as spellings: @autoclosure () -> [Bytes]) {
        // A write that is tried again must not push an older secret out.
        let isRepeated = recent.last?.first == secret
        guard secret.count >= Self.shortest, !isRepeated else { return }
        recent = recent.suffix(Self.recentLimit - 1) + [spellings()]
        renewSieve()
    }

    package func finds(in bytes: Bytes) -> Bool {
        if shortSpellings.contains(where: bytes.holds) { return true }
        guard bytes.count >= Self.shortest else { return false }
        return bytes.withUnsafeBytes { memory in
            sieve.withUnsafeBufferPointer { sieve in
                for offset in 0..<(memory.count - Self.shortest + 1) {
                    let (word, bit) = Self.place(of: memory.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
                    if sieve[word] & bit != 0, hasSpelling(where: memory[offset...].starts(with:)) { return true }
                }
                return false
            }
        }
    }

    private func hasSpelling(where matches: (Bytes) -> Bool) -> Bool {
        lasting.contains(where: matches) || recent.contains { $0.contains(where: matches) }
    }

    private mutating func renewSieve() {
        sieve = Array(repeating: 0, count: sieve.count)
        let all = lasting + recent.joined()
        shortSpellings = all.filter { $0.count < Self.shortest }
        for spelling in all where spelling.count >= Self.shortest {
            let (word, bit) = Self.place(of: spelling.withUnsafeBytes { $0.loadUnaligned(as: UInt64.self) })
            sieve[word] |= bit
        }
    }

    private static func place(of start: UInt64) -> (word: Int, bit: UInt64) {
        let hash = start &* 0x9e37_79b9_7f4a_7c15
        return (Int(hash >> 56), 1 &<< (hash >> 50))
    }
}
