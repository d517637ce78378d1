import Foundation
import PhoneServer
import Storage

extension Command {
    static let phone: Command = Command(
        name: "phone", group: .test,
        summary: "Serve one phone on standard input and output, for tests in any language."
    ) { _ in
        StatusLine.end()
        var server = PhoneServer()
        var input = StandardInput(lineLimit: PhoneServer.lineLimit)
        while let line = input.nextLine() {
            // A client that no longer reads has ended, which is no error.
            guard Files.write(server.answer(line), to: STDOUT_FILENO) else { break }
        }
        return .success
    }
}
