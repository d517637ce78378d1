import Foundation

/// Reads UTF-8, or UTF-16 with its byte order mark. A pipe must be UTF-8.
package enum TextFile {
    package static let sizeLimit: Int = 32 << 20

    package static func read(_ path: String, limit: Int = sizeLimit) throws(StorageError) -> String {
        guard Files.size(of: path) ?? 0 <= limit, let bytes = try ByteReader.contents(of: path, limit: limit) else {
            throw StorageError(FileText.tooLarge(path: path, mebibytes: limit >> 20))
        }
        var encoding = String.Encoding.utf8
        // Foundation opens no pipe by its name.
        let text =
            if Files.size(of: path) == nil {
                String(bytes: bytes, encoding: encoding)
            } else {
                try? String(contentsOfFile: path, usedEncoding: &encoding)
            }
        // UTF-16 without its mark passes for UTF-8, but for its zeros.
        guard let text, !text.utf8.contains(0) else { throw StorageError(FileText.notText(path: path)) }
        return text
    }
}
