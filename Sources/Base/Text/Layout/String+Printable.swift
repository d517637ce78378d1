extension String {
    /// With control characters and direction overrides made visible, so that users' text cannot drive a terminal.
    package var printable: String {
        guard unicodeScalars.contains(where: { $0.drivesTerminals }) else { return self }
        let scalars = unicodeScalars.map { scalar -> Unicode.Scalar in
            if scalar == "\t" { return " " }
            return if scalar.drivesTerminals { "\u{fffd}" } else { scalar }
        }
        return String(String.UnicodeScalarView(scalars))
    }

    /// With at most 30 marks on a letter, as in Unicode's stream-safe text. Comparing more takes the square of their number.
    package var withFewMarks: String {
        guard utf8.contains(where: { $0 >= 128 }) else { return self }
        var marksInARow = 0
        let kept = unicodeScalars.filter { scalar in
            marksInARow = if scalar.properties.isGraphemeExtend { marksInARow + 1 } else { 0 }
            return marksInARow <= 30
        }
        return String(kept)
    }

    /// As a name is kept: on one line, with single spaces between its words and none around them.
    package var tidied: String { split(whereSeparator: \.isWhitespace).joined(separator: " ").printable }
}

extension Unicode.Scalar {
    package var drivesTerminals: Bool {
        switch value {
        case 0..<32, 127..<160, 0x2028...0x202e, 0x2066...0x2069, 0xfffe, 0xffff: true
        default: false
        }
    }
}
