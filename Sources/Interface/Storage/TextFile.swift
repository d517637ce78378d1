import Foundation

/// Reads UTF-8, UTF-16 with its byte order mark, or Windows-1252.
package enum TextFile {
    package static let sizeLimit: Int = 32 << 20

    package static func read(_ path: String, limit: Int = sizeLimit) throws(StorageError) -> String {
        var reader = try ByteReader(path)
        guard let bytes = try reader.rest(limit: limit) else {
            throw StorageError("\(path) is larger than \(limit >> 20) MiB. Split it.")
        }
        var encoding = String.Encoding.utf8
        // Foundation opens no pipe by its name.
        let unicode =
            Files.size(of: path) == nil
            ? String(bytes: bytes, encoding: encoding) : try? String(contentsOfFile: path, usedEncoding: &encoding)
        guard unicode != nil || !bytes.starts(with: "\u{feff}".utf8) else {
            throw StorageError(
                "\(path):1: This file is marked as UTF-8, but holds a byte that is not. Save it again, in UTF-8.")
        }
        guard let text = unicode ?? String(bytes: bytes, encoding: .windowsCP1252), !text.utf8.contains(0) else {
            throw StorageError(
                "\(path):1: This is not a text file, or it is UTF-16 without a byte order mark or through a pipe. Save it as plain text, in UTF-8."
            )
        }
        return text
    }
}
