import Foundation

/// Gives each line as soon as it has come, which a client that waits for the answer needs.
package struct StandardInput {
    private let lineLimit: Int
    private var unread: ArraySlice<UInt8> = []

    package init(lineLimit: Int) { self.lineLimit = lineLimit }

    /// Of a line over the limit, one byte more than that is kept.
    package mutating func nextLine() -> [UInt8]? {
        var line: [UInt8] = []
        while true {
            let part = unread.prefix { $0 != UInt8(ascii: "\n") }
            line += part.prefix(lineLimit + 1 - line.count)
            if part.count < unread.count {
                unread = unread.dropFirst(part.count + 1)
                return line
            }
            unread = Self.nextBytes()[...]
            if unread.isEmpty { return if line.isEmpty { nil } else { line } }
        }
    }

    private static func nextBytes() -> [UInt8] {
        [UInt8](unsafeUninitializedCapacity: 1 << 16) { buffer, count in
            count = max(0, read(STDIN_FILENO, buffer.baseAddress, buffer.count))
        }
    }
}
