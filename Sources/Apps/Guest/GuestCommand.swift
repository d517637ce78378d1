import Foundation
import Storage

/// The program and the arguments that `--app` names.
package struct GuestCommand: Sendable {
    /// The program's whole path first.
    let words: [String]
    /// Without folders, as in "sample.py sound".
    package let name: String

    /// A name with no slash is looked for beside this program, on the PATH, and then in the working folder.
    package init(_ text: String) throws(StorageError) {
        let given = try Self.split(text)
        guard let program = given.first else { throw StorageError(LaunchText.noProgram) }
        words = [try Self.locate(program)] + given.dropFirst()
        name = given.map { $0.split(separator: "/").last.map(String.init) ?? $0 }.joined(separator: " ")
    }

    /// At spaces outside quotes. Nothing is expanded, since there is no shell.
    private static func split(_ text: String) throws(StorageError) -> [String] {
        var words: [String] = []
        var word: String?
        var quote: Character?
        var rest = text[...]
        while let character = rest.popFirst() {
            if character == quote {
                quote = nil
            } else if quote == nil, character == "\"" || character == "'" {
                quote = character
                word = word ?? ""
            } else if quote == nil, character.isWhitespace {
                if let finished = word { words.append(finished) }
                word = nil
            } else {
                var literal = character
                if quote == nil, character == "\\", let escaped = rest.popFirst() { literal = escaped }
                word = (word ?? "") + String(literal)
            }
        }
        if let quote { throw StorageError(LaunchText.unclosedQuote(quote: String(quote))) }
        return words + [word].compactMap(\.self)
    }

    private static func locate(_ program: String) throws(StorageError) -> String {
        let own = Bundle.main.executableURL?.resolvingSymlinksInPath().deletingLastPathComponent().path
        let path = ProcessInfo.processInfo.environment["PATH"]?.split(separator: ":").map(String.init) ?? []
        let folders = [own].compactMap(\.self) + path + ["."]
        let candidates = if program.contains("/") { [program] } else { folders.map { Files.join($0, program) } }
        let files = candidates.filter { Files.size(of: $0) != nil }
        if let found = files.first(where: { access($0, X_OK) == 0 }) { return found }
        guard let file = files.first else { throw StorageError(LaunchText.noSuchProgram(name: program)) }
        throw StorageError(LaunchText.notExecutable(path: file))
    }
}
