import Foundation
import Storage
import Synchronization

/// One line on a terminal that a long search keeps rewriting, and the Ctrl-C that asks it to stop.
struct Progress {
    private static let interruption: Atomic<Bool> = Atomic(false)

    let isOnTerminal: Bool = isatty(STDERR_FILENO) == 1

    init(catchesInterrupt: Bool = true) {
        guard catchesInterrupt else { return }
        // So that the handler is not the first to touch it.
        _ = wasInterrupted
        signal(SIGINT) { _ in Progress.interruption.store(true, ordering: .relaxed) }
    }

    var wasInterrupted: Bool { Self.interruption.load(ordering: .relaxed) }

    func show(_ line: String) {
        if isOnTerminal { _ = Files.write(Array("\r\u{1b}[K\(line)".utf8), to: STDERR_FILENO) }
    }

    func clear() { show("") }
}
