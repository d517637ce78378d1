import Foundation

/// Reads a file whole, or in lines, holding no more than one line.
package struct ByteReader: ~Copyable {
    package static let lineLimit: Int = 1 << 20

    private let path: String
    private let file: FileHandle
    private var buffer: ArraySlice<UInt8> = []

    package init(_ path: String) throws(StorageError) {
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw StorageError(cannot: .read, path) }
        self.path = path
        file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    /// Nil if the file holds more than that.
    package static func contents(of path: String, limit: Int = .max) throws(StorageError) -> [UInt8]? {
        let reader = try ByteReader(path)
        let bytes = try reader.next(upTo: limit)
        if bytes.count == limit, try !reader.next(upTo: 1).isEmpty { return nil }
        return bytes
    }

    /// Fewer only at the end of the file.
    private func next(upTo count: Int) throws(StorageError) -> [UInt8] {
        do { return try Array(file.read(upToCount: count) ?? Data()) } catch {
            throw StorageError(cannot: .read, path, code: error.systemCode)
        }
    }

    private var endOfLine: Int? {
        buffer.withUnsafeBytes { bytes in
            guard let start = bytes.baseAddress, let found = memchr(start, 10, bytes.count) else { return nil }
            return buffer.startIndex + start.distance(to: found)
        }
    }

    /// Without its line feed. A line over the limit is cut there.
    package mutating func nextLine() throws(StorageError) -> [UInt8]? {
        var line: [UInt8] = []
        while line.count < Self.lineLimit {
            if let end = endOfLine {
                line += buffer[..<end]
                buffer = buffer[(end + 1)...]
                return line
            }
            line += buffer
            buffer = try next(upTo: 1 << 16)[...]
            if buffer.isEmpty { break }
        }
        if line.isEmpty { return nil }
        return line
    }
}
