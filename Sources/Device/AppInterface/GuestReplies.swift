import Basics
import Synchronization
import Wire

/// What a guest's processes have replied so far, each under a digest of all that the process had been told.
///
/// A guest must reply alike to the same messages, or it could not be replayed. Many of a review's trials differ only
/// in what the guest never hears of, and with these they need no process.
package final class GuestReplies: Sendable {
    /// A call, or the view that ends a turn, with what the turn left behind.
    package struct Reply: Sendable, Equatable {
        package let message: JSON
        /// Nil unless the turn has changed them.
        package var files: [String: Bytes]?
        package var output: [String] = []
        /// In bytes, as it was sent.
        private let messageSize: Int

        package init(message: JSON, size: Int) {
            self.message = message
            messageSize = size
        }

        fileprivate var size: Int {
            let fileSizes = (files ?? [:]).map { $0.key.utf8.count + $0.value.count }
            return messageSize + fileSizes.reduce(0, +) + output.map(\.utf8.count).reduce(0, +)
        }
    }

    private struct State {
        var replies: [Bytes: Reply] = [:]
        var room: Int = 16 << 20
    }

    private let state: Mutex<State> = Mutex(State())

    package init() {}

    package subscript(digest: Bytes) -> Reply? { state.withLock { $0.replies[digest] } }

    /// A guest that replies otherwise than before, as by drawing keys of its own, is never answered for again.
    package func note(_ reply: Reply, to digest: Bytes) {
        let size = reply.size
        state.withLock { state in
            if let earlier = state.replies[digest] {
                if earlier != reply { state = State(room: 0) }
            } else if size <= state.room {
                state.replies[digest] = reply
                state.room -= size
            } else {
                // A later reply without this one could never be held against another.
                state.room = 0
            }
        }
    }
}
