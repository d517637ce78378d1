import Foundation
import Sentences

/// The program: its version, its commands, and the way from its arguments to one of them.
@main
enum Unlocksim {
    static let version: String = "2.0.0"

    static let commands: [Command] = [
        .workbench, .demo, .play, .share, .run, .list, .stories, .steps, .messages, .reference, .coverage, .plan,
        .phone, .toolset, .wrap, .review,
        .compare,
        .check,
        .states,
        .export, .serve, .auditVerify, .auditExport, .auditRotate,
    ]

    static let arguments: Arguments = Arguments(
        CommandLine.arguments.dropFirst(),
        flags: commands.flatMap(\.options).filter { $0.value == nil }.map { "--" + $0.name })

    static func main() {
        // A closed pipe and a file size limit then fail the write, instead of ending the process.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        do {
            exit(try dispatch().rawValue)
        } catch {
            Console.tell(error.message)
            exit(ExitStatus.unusable.rawValue)
        }
    }

    private static func dispatch() throws -> ExitStatus {
        if arguments.wantsVersion {
            try Console.print("unlocksim \(version)\n")
        } else if !arguments.wantsHelp {
            let command = try arguments.command(among: commands)
            StatusLine.start()
            defer { StatusLine.end() }
            return try command.run(Invocation(command, arguments: arguments))
        } else if let command = try? arguments.command(among: commands), !command.name.isEmpty {
            try Console.print(Help.text(for: command))
        } else {
            try Console.print(Help.overview(of: commands))
        }
        return .success
    }
}
