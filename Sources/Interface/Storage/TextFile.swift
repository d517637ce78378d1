import Foundation

/// Reads text as people really save it.
package enum TextFile {
    package static let sizeLimit: Int = 32 << 20

    package static func read(_ path: String, limit: Int = sizeLimit) throws(StorageError) -> String {
        var reader = try ByteReader(path)
        var bytes: [UInt8] = []
        while let block = try reader.nextBlock() {
            bytes += block
            guard bytes.count <= limit else { throw StorageError("\(path) is larger than 32 MiB. Split it.") }
        }
        guard let text = decode(bytes) else {
            throw StorageError("\(path):1: This is not a text file. Save it as plain text, in UTF-8.")
        }
        return text
    }

    /// UTF-8, UTF-16 or Windows-1252, with or without a byte order mark. Nil for binary data.
    package static func decode(_ bytes: [UInt8]) -> String? {
        let text: String?
        if bytes.starts(with: [0xff, 0xfe]) || (bytes.count > 3 && bytes[0] != 0 && bytes[1] == 0 && bytes[3] == 0) {
            text = utf16(bytes, lowByteAt: 0)
        } else if bytes.starts(with: [0xfe, 0xff]) || (bytes.count > 3 && bytes[0] == 0 && bytes[2] == 0) {
            text = utf16(bytes, lowByteAt: 1)
        } else {
            text =
                String(validating: bytes, as: UTF8.self)
                ?? windows1252(bytes.starts(with: [0xef, 0xbb, 0xbf]) ? bytes.dropFirst(3) : bytes[...])
        }
        guard let text, !text.utf8.contains(0) else { return nil }
        return text.unicodeScalars.first == "\u{feff}" ? String(text.unicodeScalars.dropFirst()) : text
    }

    private static func utf16(_ bytes: [UInt8], lowByteAt low: Int) -> String? {
        guard bytes.count.isMultiple(of: 2) else { return nil }
        let units = stride(from: 0, to: bytes.count, by: 2).map {
            UInt16(bytes[$0 + low]) | UInt16(bytes[$0 + 1 - low]) << 8
        }
        return String(validating: units, as: UTF16.self)
    }

    /// It is Latin-1 but for these 32 bytes, five of which mean nothing.
    private static func windows1252(_ bytes: ArraySlice<UInt8>) -> String {
        let high = Array("€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ".unicodeScalars)
        return String(
            String.UnicodeScalarView(
                bytes.map { (0x80..<0xa0).contains($0) ? high[Int($0) - 0x80] : Unicode.Scalar($0) }))
    }
}
