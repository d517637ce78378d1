extension String {
    /// With control characters and direction overrides made visible, so that users' text cannot drive a terminal.
    package var printable: String {
        guard utf8.contains(where: { $0 < 32 || $0 > 126 }) else { return self }
        return String(
            String.UnicodeScalarView(
                unicodeScalars.map { scalar in
                    switch scalar.value {
                    case 9: " "
                    case 0..<32, 127..<160, 0x2028...0x202e, 0x2066...0x2069, 0xfffe, 0xffff: "\u{fffd}"
                    default: scalar
                    }
                }))
    }
}
