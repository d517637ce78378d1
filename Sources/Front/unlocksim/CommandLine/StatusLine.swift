import Foundation
import Storage
import Synchronization

/// The line on a terminal that tells how far a command is, once it has worked for a second with nothing to show.
enum StatusLine {
    private struct State {
        var detail: String = ""
        var isOnScreen: Bool = false
        var hasEnded: Bool = false
    }

    /// A pipe may lead to a pager, which has the terminal then.
    static let isOnTerminal: Bool = {
        var output = stat()
        let isPiped = fstat(STDOUT_FILENO, &output) == 0 && output.st_mode & S_IFMT == S_IFIFO
        return isatty(STDERR_FILENO) == 1 && !isPiped && ProcessInfo.processInfo.environment["TERM"] != "dumb"
    }()
    private static let state: Mutex<State> = Mutex(State())
    private static let interval: TimeInterval = 0.25

    static func start() {
        guard isOnTerminal else { return }
        let began = ContinuousClock.now
        Thread.detachNewThread {
            // Signals are for the main thread, where the workbench waits for them.
            var all = sigset_t()
            sigfillset(&all)
            pthread_sigmask(SIG_BLOCK, &all, nil)
            Thread.sleep(forTimeInterval: 1)
            while draw(after: Int((ContinuousClock.now - began).components.seconds)) {
                Thread.sleep(forTimeInterval: interval)
            }
        }
    }

    /// From any thread.
    static func show(_ detail: @autoclosure () -> String) {
        guard isOnTerminal else { return }
        let text = detail()
        state.withLock { $0.detail = text }
    }

    /// The line makes way for what is written, and comes back below it.
    static func makeWay(for write: () -> Void) {
        state.withLock { state in
            if state.isOnScreen { replaceLine(with: "") }
            state.isOnScreen = false
            write()
        }
    }

    /// The result has come, or something else takes the terminal.
    static func end() {
        state.withLock { $0.hasEnded = true }
        makeWay {}
    }

    /// False once it has ended.
    private static func draw(after seconds: Int) -> Bool {
        state.withLock { state in
            guard !state.hasEnded else { return false }
            // A job in the background would draw over what the user is typing.
            guard tcgetpgrp(STDERR_FILENO) == getpgrp() else { return true }
            let working = CommandText.working(seconds: seconds)[Console.language]
            replaceLine(with: state.detail.isEmpty ? working : state.detail)
            state.isOnScreen = true
            return true
        }
    }

    /// Wrapping is off meanwhile, since a second row could not be erased.
    private static func replaceLine(with text: String) {
        _ = Files.write(Array("\r\u{1b}[K\u{1b}[?7l\(text)\u{1b}[?7h".utf8), to: STDERR_FILENO)
    }
}
