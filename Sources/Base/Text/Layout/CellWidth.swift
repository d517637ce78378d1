import CWidth

/// A terminal places text by `wcwidth`, one scalar at a time, so any other table would lose characters.
extension Unicode.Scalar {
    /// Not the user's, so that a report is laid out alike everywhere.
    private static let locale: UInt = shim_utf8_locale()

    /// Nil if the C library does not know it.
    package var knownWidth: Int? {
        guard !(32..<127).contains(value) else { return 1 }
        let width = shim_width(value, Self.locale)
        if width < 0 { return nil }
        return Int(width)
    }

    /// An unknown one is drawn as the replacement character.
    package var width: Int { knownWidth ?? 1 }
}

extension Character {
    package var width: Int { unicodeScalars.reduce(0) { $0 + $1.width } }
}

extension StringProtocol {
    /// How many terminal cells it takes.
    package var width: Int { unicodeScalars.reduce(0) { $0 + $1.width } }
}
