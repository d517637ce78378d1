import CNcurses
import Foundation
import Text
import Workbench

/// The screen and the keyboard. It gives them back as it found them: on quit, on signals, and around Ctrl-Z.
package final class Terminal {
    package struct Unavailable: PhrasedError, CustomStringConvertible {
        package let phrase: Phrase
    }

    package enum Event {
        case input(Input)
        /// Ctrl-Z. The host saves its work, and then calls `suspend`.
        case suspension
        /// A signal asked the program to end, or the terminal is gone.
        case ended(signal: Int32)
    }

    /// Mouse presses, their SGR form, and bracketed paste.
    private static let modes: [Int] = [1000, 1006, 2004]
    private static let caughtSignals: [Int32] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP]
    /// A signal handler may do little more than write a byte, which the event loop then reads.
    nonisolated(unsafe) private static var signalPipe: [Int32] = [-1, -1]

    private var painter: Painter
    private var decoder: InputDecoder = InputDecoder()

    package init() throws(Unavailable) {
        let environment = ProcessInfo.processInfo.environment
        guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else {
            throw Unavailable(
                phrase: Phrase(
                    "The phone needs a terminal, and there is none here. To run scenarios without one, use: unlocksim run",
                    "Le téléphone a besoin d'un terminal, et il n'y en a pas ici. Pour jouer des scénarios sans terminal, lancez : unlocksim run"
                ))
        }
        let usesUnicode = Self.chooseLocale(environment)
        Self.waitForForeground()
        Self.catchSignals()
        guard shim_open() != nil, shim_can_move_cursor() else {
            if !isendwin() { endwin() }
            throw Unavailable(phrase: TerminalText.terminalCannotDraw(name: environment["TERM"] ?? ""))
        }
        painter = Painter(usesUnicode: usesUnicode, usesColor: environment["NO_COLOR"]?.isEmpty ?? true)
        // Until it has been ended and resumed once, ncurses 6.4 makes a write of every cursor move, and not one a frame.
        endwin()
        refresh()
        raw()
        noecho()
        typeahead(-1)
        curs_set(0)
        setModes(on: true)
    }

    package var size: Input { .resize(width: Int(shim_columns()), height: Int(shim_lines())) }

    package func draw(_ grid: Grid) { painter.draw(grid) }

    package func restore() {
        // A job that was stopped from outside may be ended in the background, where this would stop it again.
        let usual = signal(SIGTTOU, SIG_IGN)
        setModes(on: false)
        endwin()
        signal(SIGTTOU, usual)
    }

    /// Returns once the job is in the foreground again. Until then a signal ends it, as it would any program.
    package func suspend() -> Input {
        restore()
        for number in Self.caughtSignals { signal(number, SIG_DFL) }
        // The whole job stops, so that the shell gets the terminal back from `make run` too.
        kill(0, SIGTSTP)
        Self.waitForForeground()
        Self.catchSignals()
        setModes(on: true)
        return repaint()
    }

    /// Sleeps until something happens. Empty if `timeout` milliseconds pass first.
    package func events(timeout: Int?) -> [Event] {
        while true {
            var sources = [STDIN_FILENO, Self.signalPipe[0]].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
            let patience = decoder.patience
            let ready = poll(&sources, 2, Int32(clamping: patience ?? timeout ?? -1))
            if ready < 0 { continue }
            if sources[1].revents != 0 {
                return [event(for: Int32(Self.read(from: Self.signalPipe[0], limit: 1).first ?? 0))]
            }
            if ready == 0, patience == nil { return [] }
            var bytes: [UInt8] = []
            if ready != 0 { bytes = Self.read(from: STDIN_FILENO, limit: 4096) }
            if ready > 0, bytes.isEmpty { return [.ended(signal: SIGHUP)] }
            let inputs = if ready == 0 { decoder.timeOut() } else { decoder.decode(bytes) }
            if !inputs.isEmpty { return inputs.map(event(for:)) }
        }
    }

    private func event(for input: Input) -> Event {
        switch input {
        case .key(.control("z")): .suspension
        case .key(.control("l")): .input(repaint())
        default: .input(input)
        }
    }

    private func event(for signal: Int32) -> Event {
        switch signal {
        case SIGTSTP: .suspension
        case SIGWINCH: .input(repaint())
        default: .ended(signal: signal)
        }
    }

    private func repaint() -> Input {
        painter.forgetLastFrame()
        shim_follow_window_size()
        shim_repaint_all()
        return size
    }

    /// The system stops a background job that drains its terminal, and lets the call return only in the foreground.
    private static func waitForForeground() {
        signal(SIGTTOU, SIG_DFL)
        while tcdrain(STDIN_FILENO) != 0, errno == EINTR {}
    }

    private func setModes(on: Bool) {
        let sequences = Self.modes.map { "\u{1b}[?\($0)\(on ? "h" : "l")" }.joined()
        _ = write(STDOUT_FILENO, sequences, sequences.utf8.count)
    }

    private static func read(from descriptor: Int32, limit: Int) -> [UInt8] {
        var bytes = [UInt8](repeating: 0, count: limit)
        let count = Foundation.read(descriptor, &bytes, limit)
        return Array(bytes.prefix(max(0, count)))
    }

    private static func catchSignals() {
        if signalPipe[0] < 0 {
            pipe(&signalPipe)
            _ = fcntl(signalPipe[1], F_SETFL, O_NONBLOCK)
        }
        for number in caughtSignals {
            signal(number) { caught in
                var byte = UInt8(truncatingIfNeeded: caught)
                _ = write(Terminal.signalPipe[1], &byte, 1)
            }
        }
    }

    /// False for ASCII: when it is asked for, or the locale names another character set. A missing one means UTF-8.
    private static func chooseLocale(_ environment: [String: String]) -> Bool {
        let named = ["LC_ALL", "LC_CTYPE", "LANG"].lazy.compactMap { environment[$0] }.first { !$0.isEmpty }
        let isVT = environment["TERM"]?.starts(with: /vt[0-9]/) == true
        guard environment["UNLOCKSIM_ASCII"]?.isEmpty ?? true, !isVT else { return false }
        if setlocale(LC_CTYPE, "") != nil, named != nil { return shim_locale_is_utf8() }
        return setlocale(LC_CTYPE, "C.UTF-8") != nil || setlocale(LC_CTYPE, "UTF-8") != nil
    }
}
