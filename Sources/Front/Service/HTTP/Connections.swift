import CEvent
import Foundation

/// Bounds what clients can make the server hold. libevent 2.1 limits one request's size, and nothing else.
final class Connections {
    private static let limit: Int = 512

    private let base: OpaquePointer?
    /// The one that has gone longest without an answer comes first.
    private var all: [Connection] = []

    init(base: OpaquePointer?) { self.base = base }

    /// The buffers of a new connection. Past the limit, the one that has waited longest gives way.
    func open() -> OpaquePointer? {
        if all.count >= Self.limit { all.removeFirst().drop() }
        guard let buffers = bufferevent_socket_new(base, -1, 0) else { return nil }
        let connection = Connection(buffers: buffers, base: base) { [weak self] ended in
            self?.all.removeAll { $0 === ended }
        }
        all.append(connection)
        return buffers
    }

    /// Call it once the answer is handed to libevent.
    func noteAnswer(on buffers: OpaquePointer?) {
        guard let index = all.lastIndex(where: { $0.buffers == buffers }) else { return }
        let connection = all.remove(at: index)
        all.append(connection)
        connection.awaitNextRequest()
    }

    func dropAll() {
        while let connection = all.popLast() { connection.drop() }
    }
}
