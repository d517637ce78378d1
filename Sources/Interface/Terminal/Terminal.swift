import CNcurses
import Foundation
import Workbench

/// The screen and the keyboard. It gives them back as it found them: on quit, on signals, and around Ctrl-Z.
package final class Terminal {
    package struct Unavailable: Error, CustomStringConvertible {
        package let description: String
    }

    package enum Event {
        case input(Input)
        /// A signal asked the program to end, or the terminal is gone.
        case ended(signal: Int32)
    }

    /// Mouse presses, their SGR form, and bracketed paste.
    private static let modes: [Int] = [1000, 1006, 2004]
    private static let escapeDelay: Int32 = 25
    /// A signal handler may do little more than write a byte, which the event loop then reads.
    nonisolated(unsafe) private static var signalPipe: [Int32] = [-1, -1]

    private var painter: Painter
    private var decoder: InputDecoder = InputDecoder()

    package init() throws(Unavailable) {
        let environment = ProcessInfo.processInfo.environment
        let remedy = "To run scenarios without one, use: unlocksim run"
        guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else {
            throw Unavailable(description: "The phone needs a terminal, and there is none here. \(remedy)")
        }
        let usesUnicode = Self.chooseLocale(environment)
        Self.catchSignals()
        guard shim_open() != nil, shim_can_move_cursor() else {
            if !isendwin() { endwin() }
            throw Unavailable(
                description:
                    "This terminal (TERM=\(environment["TERM"] ?? "")) cannot draw the phone. Try TERM=xterm-256color. \(remedy)"
            )
        }
        painter = Painter(usesUnicode: usesUnicode, usesColor: environment["NO_COLOR"]?.isEmpty ?? true)
        raw()
        noecho()
        typeahead(-1)
        curs_set(0)
        setModes(on: true)
    }

    package var size: Input { .resize(width: Int(shim_columns()), height: Int(shim_lines())) }

    package func draw(_ grid: Grid) { painter.draw(grid) }

    package func restore() {
        setModes(on: false)
        endwin()
    }

    /// Sleeps until something happens. Empty if `timeout` milliseconds pass first.
    package func events(timeout: Int?) -> [Event] {
        while true {
            var sources = [STDIN_FILENO, Self.signalPipe[0]].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
            let ready = poll(&sources, 2, decoder.isWaiting ? Self.escapeDelay : Int32(clamping: timeout ?? -1))
            if ready < 0 { continue }
            if sources[1].revents != 0 {
                return [respond(to: Int32(Self.read(from: Self.signalPipe[0], limit: 1).first ?? 0))]
            }
            if ready == 0, !decoder.isWaiting { return [] }
            let bytes = ready == 0 ? [] : Self.read(from: STDIN_FILENO, limit: 4096)
            if ready > 0, bytes.isEmpty { return [.ended(signal: SIGHUP)] }
            let inputs = decoder.decode(bytes, isFinal: ready == 0)
            guard !inputs.isEmpty else { continue }
            return inputs.map { input in
                input == .key(.control("z"))
                    ? respond(to: SIGTSTP) : input == .key(.control("l")) ? respond(to: SIGWINCH) : .input(input)
            }
        }
    }

    private func respond(to number: Int32) -> Event {
        guard number == SIGWINCH || number == SIGTSTP else { return .ended(signal: number) }
        if number == SIGTSTP {
            restore()
            signal(SIGTSTP, SIG_DFL)
            // The whole job stops, so that the shell gets the terminal back from `make run` too.
            kill(0, SIGTSTP)
            Self.catchSignals()
            setModes(on: true)
        }
        shim_follow_window_size()
        shim_repaint_all()
        return .input(size)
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
        for number in [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGTSTP] {
            signal(number) { caught in
                var byte = UInt8(truncatingIfNeeded: caught)
                _ = write(Terminal.signalPipe[1], &byte, 1)
            }
        }
    }

    /// False for ASCII: when it is asked for, or the locale names another character set. A missing one means UTF-8.
    private static func chooseLocale(_ environment: [String: String]) -> Bool {
        let named = ["LC_ALL", "LC_CTYPE", "LANG"].lazy.compactMap { environment[$0] }.first { !$0.isEmpty }
        guard environment["UNLOCKSIM_ASCII"]?.isEmpty ?? true, environment["TERM"]?.hasPrefix("vt") != true else {
            return false
        }
        if setlocale(LC_CTYPE, "") != nil, named != nil { return shim_locale_is_utf8() }
        return setlocale(LC_CTYPE, "C.UTF-8") != nil || setlocale(LC_CTYPE, "UTF-8") != nil
    }
}
