/// A list that only grows, with lookup by key. Copies share its full chunks, so keeping old worlds stays cheap.
package struct AppendLog<Element: Sendable>: Sendable, RandomAccessCollection {
    private struct Chunk {
        let elements: [Element]
        let offsets: [String: Int]
    }

    /// A class, so that copying the tail copies no element.
    private final class Entry: Sendable {
        let key: String
        /// Keys begin alike and end at random, so this tells nearly all of them apart.
        let lastByte: UInt8?
        let element: Element

        init(_ element: Element, key: String) {
            self.key = key
            lastByte = key.utf8.last
            self.element = element
        }
    }

    private static var chunkSize: Int { 128 }
    private var chunks: [Chunk] = []
    private var tail: [Entry] = []

    package var startIndex: Int { 0 }
    package var endIndex: Int { chunks.count * Self.chunkSize + tail.count }

    package subscript(index: Int) -> Element {
        let (chunk, offset) = index.quotientAndRemainder(dividingBy: Self.chunkSize)
        guard chunk < chunks.count else { return tail[offset].element }
        return chunks[chunk].elements[offset]
    }

    mutating func append(_ element: Element, key: String) {
        tail.append(Entry(element, key: key))
        guard tail.count == Self.chunkSize else { return }
        let offsets = Dictionary(tail.enumerated().map { ($1.key, $0) }) { first, _ in first }
        chunks.append(Chunk(elements: tail.map(\.element), offsets: offsets))
        tail = []
    }

    package func firstIndex(key: String) -> Int? {
        for (number, chunk) in chunks.enumerated() {
            if let offset = chunk.offsets[key] { return number * Self.chunkSize + offset }
        }
        let lastByte = key.utf8.last
        return tail.firstIndex { $0.lastByte == lastByte && $0.key == key }.map { chunks.count * Self.chunkSize + $0 }
    }
}
