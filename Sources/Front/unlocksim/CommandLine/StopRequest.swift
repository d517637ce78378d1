import Foundation
import Synchronization

/// The Ctrl-C that asks a long search to stop, and to report what it has.
struct StopRequest {
    private static let hasCome: Atomic<Bool> = Atomic(false)

    init() {
        // So that the handler is not the first to touch it.
        _ = wasMade
        signal(SIGINT) { _ in StopRequest.hasCome.store(true, ordering: .relaxed) }
    }

    var wasMade: Bool { Self.hasCome.load(ordering: .relaxed) }
}
