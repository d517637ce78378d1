import Foundation
import TestSupport
import Testing

/// The real program in a private tmux server, started from a shell so that what it leaves behind can be seen.
final class Tmux {
    let scratch: Scratch

    init(_ arguments: String = "", environment: String = "", width: Int = 80, height: Int = 24, scratch: Scratch? = nil)
        throws
    {
        self.scratch = try scratch ?? Scratch()
        let shell =
            "env LC_ALL=C.UTF-8 TERM=tmux-256color PS1='$ ' HISTFILE= XDG_STATE_HOME=\(self.scratch.path) bash --norc"
        try run("new-session", "-d", "-c", self.scratch.path, "-x", "\(width)", "-y", "\(height)", shell)
        try type("\(environment) \(Project.program) \(arguments)\n")
    }

    deinit { _ = try? run("kill-server") }

    private let socket = "socket-\(UUID().uuidString.prefix(8))"

    @discardableResult
    func run(_ words: String...) throws -> String {
        try execute(["tmux", "-u", "-f", "/dev/null", "-S", scratch[socket]] + words).output
    }

    var screen: String { get throws { try run("capture-pane", "-p") } }

    /// Of the program, which is the shell's only child.
    var processID: pid_t {
        get throws {
            let shell = try run("display", "-p", "#{pane_pid}").trimmingCharacters(in: .newlines)
            return try #require(pid_t(execute(["pgrep", "-P", shell]).output.trimmingCharacters(in: .newlines)))
        }
    }

    func press(_ keys: String...) throws { for key in keys { try run("send-keys", key) } }

    func type(_ text: String) throws { try run("send-keys", "-l", "--", text) }

    func take(_ sentence: String) throws { try type("\u{10}" + sentence + "\r") }

    func see(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        let appeared = try eventually { try screen.contains(text) }
        try #require(
            appeared, "\"\(text)\" is not on the screen:\n\((try? screen) ?? "")", sourceLocation: sourceLocation)
    }

    /// On the topmost place where the text stands.
    func click(_ text: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        try see(text, sourceLocation: sourceLocation)
        for (row, line) in try screen.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
            guard let range = line.range(of: text) else { continue }
            let place = "\(line[..<range.lowerBound].count + 2);\(row + 1)"
            return try type("\u{1b}[<0;\(place)M\u{1b}[<0;\(place)m")
        }
    }

    func expectShellIsBack(sourceLocation: SourceLocation = #_sourceLocation) throws {
        let isBack = try eventually {
            try run("display", "-p", "#{alternate_on}#{mouse_any_flag}#{cursor_flag}#{pane_current_command}")
                == "001bash\n"
        }
        try #require(isBack, sourceLocation: sourceLocation)
    }
}
