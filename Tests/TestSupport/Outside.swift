import Foundation
import Scenarios
import Storage

package enum Project {
    package static let root: String = (0..<3).reduce(#filePath) { path, _ in Files.parent(of: path) }
    #if os(Linux)
        package static let program: String = Files.join(Bundle.main.bundlePath, "unlocksim")
    #else
        package static let program: String = Files.join(
            Files.parent(of: Bundle(for: Scratch.self).bundlePath), "unlocksim")
    #endif
    /// Other people's vectors and parser files. Tests that need them are skipped without it.
    package static let conformance: String? = ProcessInfo.processInfo.environment["UNLOCKSIM_CONFORMANCE"]

    package static func scripts(in folder: String) throws -> [Script] {
        try Files.find(suffix: ".feature", under: Files.join(root, folder)).flatMap {
            try TestSupport.scripts(TextFile.read($0), file: $0)
        }
    }
}

/// A folder that is removed with its last holder.
package final class Scratch: Sendable {
    package let path: String

    package init() throws { path = try Files.claim(NSTemporaryDirectory() + "/unlocksim-test", asFolder: true) }

    deinit { try? FileManager.default.removeItem(atPath: path) }

    package subscript(name: String) -> String { Files.join(path, name) }

    package func file(_ name: String, _ text: String) throws -> String {
        try Files.write(text, to: self[name])
        return self[name]
    }
}

package struct Finished: Sendable {
    package let status: Int32
    package let output: String
    package let messages: String
}

/// A child process whose output goes to files, so that it can never block on a full pipe.
package final class Child {
    package let id: pid_t
    private let scratch: Scratch
    private var status: Int32?

    package init(_ words: [String], environment extra: [String: String] = [:]) throws {
        scratch = try Scratch()
        #if os(Linux)
            var actions = posix_spawn_file_actions_t()
            var attributes = posix_spawnattr_t()
        #else
            var actions: posix_spawn_file_actions_t?
            var attributes: posix_spawnattr_t?
        #endif
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0)
        posix_spawn_file_actions_addopen(&actions, 1, scratch["out"], O_WRONLY | O_CREAT, 0o600)
        posix_spawn_file_actions_addopen(&actions, 2, scratch["err"], O_WRONLY | O_CREAT, 0o600)
        // The test runner's threads block signals, and a child would inherit that.
        var none = sigset_t()
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))
        let environment = ProcessInfo.processInfo.environment.merging(extra) { $1 }.map { strdup("\($0)=\($1)") }
        let arguments = words.map { strdup($0) }
        defer {
            for text in environment + arguments { free(text) }
            posix_spawn_file_actions_destroy(&actions)
        }
        var child: pid_t = 0
        let code = posix_spawnp(&child, words[0], &actions, &attributes, arguments + [nil], environment + [nil])
        guard code == 0 else {
            throw StorageError("Cannot start \(words[0]). `make test` installs what the tests need.")
        }
        id = child
    }

    deinit { if status == nil { _ = end(with: SIGKILL) } }

    package var output: String { (try? TextFile.read(scratch["out"])) ?? "" }

    package var messages: String { (try? TextFile.read(scratch["err"])) ?? "" }

    /// A signal shows as 128 plus its number, as in a shell.
    package func finish() -> Finished {
        var raw: Int32 = 0
        while status == nil, waitpid(id, &raw, 0) < 0, errno == EINTR {}
        let result = status ?? (raw & 127 == 0 ? raw >> 8 : 128 + raw & 127)
        status = result
        return Finished(status: result, output: output, messages: messages)
    }

    package func end(with signal: Int32) -> Finished {
        if status == nil { kill(id, signal) }
        return finish()
    }
}

@discardableResult
package func execute(_ words: [String], environment: [String: String] = [:]) throws -> Finished {
    try Child(words, environment: environment).finish()
}

@discardableResult
package func unlocksim(_ words: String..., environment: [String: String] = [:]) throws -> Finished {
    try execute([Project.program] + words, environment: environment)
}

package func mode(of path: String) -> Int? {
    (try? FileManager.default.attributesOfItem(atPath: path))?[.posixPermissions] as? Int
}

/// Polls until the condition holds. The limit only keeps a failure from hanging the suite.
package func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
    for _ in 0..<1500 {
        if try condition() { return true }
        usleep(20_000)
    }
    return false
}
