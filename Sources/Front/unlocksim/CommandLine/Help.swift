/// The help texts, made from the command table.
enum Help {
    static let tagline: String = "emulates a phone's biometric unlock, down to its keys"

    static let examples: [(call: String, purpose: String)] = [
        ("unlocksim", "open the phone and click through it"),
        ("unlocksim demo stolen-phone", "play a story, with captions"),
        ("unlocksim share --output demo.html", "write the stories as a page to send"),
        ("unlocksim run my.feature", "run your own scenarios"),
        ("unlocksim compare my.feature", "see them under each profile"),
        ("unlocksim review --app \"unlocksim-example flawed\"", "see who gets into an app"),
        ("unlocksim check --set max-failures=4", "search for a broken invariant"),
    ]

    static let exitStatus: String = """
        Exit status: 0 is success. 1 is a failed expectation, a violated invariant, a finding or a log that does not verify.
        2 is a wrong call, or input that cannot be used.
        """

    static func overview(of commands: [Command]) -> String {
        let groups = Command.Group.allCases.map { group in
            let members = commands.filter { $0.group == group }
            guard !members.isEmpty else { return "" }
            let rows = members.map { ($0.name.nonEmpty ?? "(no command)", $0.summary) }
            return "\n\(group.rawValue)\n" + columns(rows, width: 14)
        }
        let options = commands.first { $0.name.isEmpty }?.options ?? []
        return "unlocksim \(tagline).\n\nExamples\n" + columns(examples) + groups.joined()
            + "\nOptions with no command\n" + list(options)
            + "\nFor a command's options: unlocksim COMMAND --help\n" + exitStatus + "\n"
    }

    static func text(for command: Command) -> String {
        "Usage: \(command.usage)\n\n\(command.summary)\n"
            + (command.options.isEmpty ? "" : "\nOptions\n" + list(command.options))
    }

    private static func list(_ options: [Option]) -> String {
        options.map { "  \($0.usage)\n      \($0.help)\n" }.joined()
    }

    private static func columns(_ rows: [(String, String)], width: Int? = nil) -> String {
        let width = width ?? (rows.map(\.0.count).max() ?? 0) + 2
        return rows.map { "  " + $0 + String(repeating: " ", count: max(1, width - $0.count)) + $1 + "\n" }.joined()
    }
}
