import Foundation

/// Reads UTF-8, UTF-16 with its byte order mark, or Windows-1252.
package enum TextFile {
    package static let sizeLimit: Int = 32 << 20

    package static func read(_ path: String, limit: Int = sizeLimit) throws(StorageError) -> String {
        var reader = try ByteReader(path)
        guard let bytes = try reader.rest(limit: limit) else {
            throw StorageError(.file(.tooLarge(path: path, mebibytes: limit >> 20)))
        }
        var encoding = String.Encoding.utf8
        // Foundation opens no pipe by its name.
        let unicode =
            Files.size(of: path) == nil
            ? String(bytes: bytes, encoding: encoding) : try? String(contentsOfFile: path, usedEncoding: &encoding)
        guard unicode != nil || !bytes.starts(with: "\u{feff}".utf8) else {
            throw StorageError(.file(.brokenUTF8(path: path)))
        }
        guard let text = unicode ?? String(bytes: bytes, encoding: .windowsCP1252), !text.utf8.contains(0) else {
            throw StorageError(.file(.notText(path: path)))
        }
        return text
    }
}
