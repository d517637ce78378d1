import Foundation

/// Reads a file in blocks or in lines, holding no more than one line.
package struct ByteReader: ~Copyable {
    package static let lineLimit: Int = 1 << 20

    private let path: String
    private let descriptor: Int32
    private var buffer: ArraySlice<UInt8> = []

    package init(_ path: String) throws(StorageError) {
        let opened = open(path, O_RDONLY | O_CLOEXEC)
        guard opened >= 0 else { throw StorageError(cannot: .read, path) }
        self.path = path
        descriptor = opened
    }

    deinit { close(descriptor) }

    /// Nil if there is more than that.
    package mutating func rest(limit: Int = .max) throws(StorageError) -> [UInt8]? {
        var bytes = Array(buffer)
        while let block = try nextBlock() {
            bytes += block
            guard bytes.count <= limit else { return nil }
        }
        return bytes
    }

    private mutating func nextBlock() throws(StorageError) -> [UInt8]? {
        var block = [UInt8](repeating: 0, count: 1 << 16)
        var count = 0
        repeat { count = read(descriptor, &block, block.count) } while count < 0 && errno == EINTR
        guard count >= 0 else { throw StorageError(cannot: .read, path) }
        block.removeLast(block.count - count)
        return count == 0 ? nil : block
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
            buffer = try nextBlock()?[...] ?? []
            if buffer.isEmpty { return line.isEmpty ? nil : line }
        }
        return line
    }
}
