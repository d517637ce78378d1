import Foundation

/// A hidden folder in which results are made, before any takes its place. It goes with its last holder.
final class Draft {
    private static let prefix: String = ".unlocksim-draft-"

    private(set) var path: String
    /// Held as long as the process lives, which tells a draft in use from one that a kill has left.
    private var lock: Int32

    /// `result` is the path that an error names.
    init(in folder: String, for result: String) throws(StorageError) {
        try Files.makeFolder(folder)
        Self.removeAbandoned(in: folder)
        // Until it is locked, another command may take it for an abandoned one.
        while true {
            path = Files.join(folder, Self.prefix + UUID().uuidString)
            guard mkdir(path, 0o777) == 0 else { throw StorageError(cannot: .write, result) }
            lock = open(path, O_RDONLY | O_CLOEXEC)
            guard lock >= 0 || errno == ENOENT else { throw StorageError(cannot: .write, result) }
            flock(lock, LOCK_EX)
            if lock >= 0, Files.exists(path) { return }
            close(lock)
        }
    }

    deinit {
        try? FileManager.default.removeItem(atPath: path)
        close(lock)
    }

    /// False if that folder cannot be written, or is on another file system.
    func move(into folder: String) -> Bool {
        Self.removeAbandoned(in: folder)
        let destination = Files.join(folder, URL(filePath: path).lastPathComponent)
        guard rename(path, destination) == 0 else { return false }
        path = destination
        return true
    }

    private static func removeAbandoned(in folder: String) {
        for name in (try? Files.names(in: folder)) ?? [] where name.hasPrefix(prefix) {
            let path = Files.join(folder, name)
            let lock = open(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)
            guard lock >= 0 else { continue }
            if flock(lock, LOCK_EX | LOCK_NB) == 0 { try? FileManager.default.removeItem(atPath: path) }
            close(lock)
        }
    }
}
