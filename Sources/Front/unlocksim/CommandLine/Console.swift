import Foundation
import Storage
import Text

/// Results go to stdout, and messages to stderr.
enum Console {
    static let language: Language = Unlocksim.arguments.language

    /// A reader that has had enough, such as `head`, is no error.
    static func print(_ text: String) throws(StorageError) {
        StatusLine.end()
        guard Files.write(Array(text.utf8), to: STDOUT_FILENO) || errno == EPIPE else {
            throw StorageError(outputFailedWith: errno)
        }
    }

    static func print(lines: [String]) throws(StorageError) { try print(lines.map { $0.printable + "\n" }.joined()) }

    static func tell(_ message: Phrase) { tell(message[language]) }

    static func tell(_ message: String) {
        let lines = message.split(separator: "\n", omittingEmptySubsequences: false).map { String($0).printable + "\n" }
        StatusLine.makeWay { _ = Files.write(Array(lines.joined().utf8), to: STDERR_FILENO) }
    }
}
