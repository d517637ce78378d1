import Basics

/// Looks for known secrets in stored bytes: raw, in hex, or in base64 at any alignment.
package struct SecretWatch: Sendable {
    /// Anything shorter would turn up in ciphertext by chance.
    private static let shortest: Int = 8
    private static let recentLimit: Int = 6

    private var lasting: [Bytes] = []
    private var recent: [[Bytes]] = []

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
        return [secret, Bytes(utf8: secret.hex), Bytes(utf8: secret.hex.uppercased())] + base64.filter { $0.count >= 4 }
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
    }

    package mutating func watchForGood(_ secret: Bytes) {
        if secret.count >= Self.shortest { lasting += Self.spellings(of: secret) }
    }

    package mutating func watch(_ secret: Bytes) { remember(secret, as: Self.spellings(of: secret)) }

    mutating func watch(text: String) { remember(Bytes(utf8: text), as: Self.spellings(ofText: text)) }

    private mutating func remember(_ secret: Bytes, as spellings: @autoclosure () -> [Bytes]) {
        // A write that is tried again must not push an older secret out.
        let isRepeated = recent.last?.first == secret
        guard secret.count >= Self.shortest, !isRepeated else { return }
        recent = recent.suffix(Self.recentLimit - 1) + [spellings()]
    }

    package func finds(in bytes: Bytes) -> Bool {
        !bytes.isEmpty && (lasting.contains(where: bytes.holds) || recent.contains { $0.contains(where: bytes.holds) })
    }
}
