import Foundation

/// The program: its version, its commands, and the way from its arguments to one of them.
@main
enum Unlocksim {
    static let version: String = "2.0.0"

    static let commands: [Command] = [
        .workbench, .demo, .play, .share, .run, .list, .steps, .messages, .reference, .coverage, .plan, .review,
        .compare,
        .check,
        .states,
        .export, .serve, .auditVerify, .auditExport, .auditRotate,
    ]

    static func main() {
        // A closed pipe and a file size limit then fail the write, instead of ending the process.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        do {
            exit(try dispatch(Array(CommandLine.arguments.dropFirst())).rawValue)
        } catch {
            Console.tell(error.message)
            exit(ExitStatus.unusable.rawValue)
        }
    }

    private static func dispatch(_ arguments: [String]) throws -> ExitStatus {
        let options = arguments.prefix { $0 != "--" }
        if options.contains("--version") {
            try Console.print("unlocksim \(version)\n")
            return .success
        }
        let wantsHelp = options.contains("--help") || options.contains("-h") || arguments.first == "help"
        let words = arguments.first == "help" ? Array(arguments.dropFirst()) : arguments
        guard wantsHelp else {
            let (command, rest) = try Invocation.command(in: words, among: commands)
            return try command.run(Invocation(command, words: rest))
        }
        let command = try? Invocation.command(in: words, among: commands).command
        try Console.print(command.flatMap { $0.name.isEmpty ? nil : Help.text(for: $0) } ?? Help.overview(of: commands))
        return .success
    }
}
