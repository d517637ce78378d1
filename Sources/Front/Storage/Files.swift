import Foundation

/// Finding, making and replacing files.
package enum Files {
    package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

    package static func isFolder(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    /// It is somebody's, although nothing seems to be there.
    package static func refuseDeadLink(at path: String) throws(StorageError) {
        var status = stat()
        if !exists(path), lstat(path, &status) == 0 { throw StorageError(FileText.isADeadLink(path: path)) }
    }

    /// Nil unless it is a regular file, which can be read twice.
    package static func size(of path: String) -> Int? {
        var status = stat()
        guard stat(path, &status) == 0, status.st_mode & S_IFMT == S_IFREG else { return nil }
        return Int(status.st_size)
    }

    /// The same for every name and link of one file. Nil if there is none.
    package static func identity(of path: String) -> [UInt64]? {
        var status = stat()
        guard stat(path, &status) == 0 else { return nil }
        return [UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)]
    }

    package static func names(in folder: String) throws(StorageError) -> [String] {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
            throw StorageError(cannot: .read, folder, code: exists(folder) ? EACCES : ENOENT)
        }
        return names.sorted()
    }

    /// Every regular file with the suffix, in name order. A folder is entered once, however many links lead to it.
    package static func find(suffix: String, under root: String) throws(StorageError) -> [String] {
        var seen: Set<[UInt64]> = []
        var found: [String] = []
        var pending = [root]
        while let path = pending.popLast() {
            guard let identity = identity(of: path), seen.insert(identity).inserted else { continue }
            if isFolder(path) {
                pending += try names(in: path).filter { !$0.hasPrefix(".") }.reversed().map { join(path, $0) }
            } else if size(of: path) != nil, path.lowercased().hasSuffix(suffix) {
                found.append(path)
            }
        }
        return found
    }

    package static func join(_ folder: String, _ name: String) -> String {
        if folder.hasSuffix("/") { return folder + name }
        return folder + "/" + name
    }

    package static func parent(of path: String) -> String {
        guard let slash = path.dropLast().lastIndex(of: "/") else { return "." }
        if slash == path.startIndex { return "/" }
        return String(path[..<slash])
    }

    /// The nearest first, up to "/" or ".".
    static func ancestors(of path: String) -> [String] {
        let folder = parent(of: path)
        if folder == "/" || folder == "." { return [folder] }
        return [folder] + ancestors(of: folder)
    }

    /// Absolute, and past every link.
    package static func resolved(_ path: String) -> String {
        guard let real = realpath(path, nil) else { return path }
        defer { free(real) }
        return String(cString: real)
    }

    /// From the top of the Git repository that holds it, or else from the present folder, where that holds it.
    package static func pathInRepository(of path: String) -> String {
        let file = resolved(path)
        let top = ancestors(of: file).first { exists(join($0, ".git")) } ?? resolved(".")
        return String(file.trimmingPrefix(join(top, "")))
    }

    package static func makeFolder(_ path: String, isPrivate: Bool = false) throws(StorageError) {
        guard !isFolder(path) else { return }
        if !exists(parent(of: path)), parent(of: path) != path {
            try makeFolder(parent(of: path), isPrivate: isPrivate)
        }
        guard mkdir(path, isPrivate ? 0o700 : 0o777) == 0 || (errno == EEXIST && isFolder(path)) else {
            throw StorageError(cannot: .create, path)
        }
    }

    package static func write(_ text: String, to path: String) throws(StorageError) {
        try write(Array(text.utf8), to: path)
    }

    package static func write(_ bytes: [UInt8], to path: String, isPrivate: Bool = false) throws(StorageError) {
        try replace(path, isPrivate: isPrivate) { append throws(StorageError) in try append(bytes) }
    }

    /// Whole or not at all: the content goes to a new file, which then takes the name, the mode and the owner.
    ///
    /// It asks nothing of what was there, so it is only for a file that is known to be this program's.
    package static func replace(
        _ path: String, isPrivate: Bool = false,
        with fill: (_ append: ([UInt8]) throws(StorageError) -> Void) throws(StorageError) -> Void
    ) throws(StorageError) {
        try makeFolder(parent(of: path), isPrivate: isPrivate)
        let partial = "\(path).\(getpid()).partial"
        let descriptor = open(partial, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, isPrivate ? 0o600 : 0o666)
        guard descriptor >= 0 else { throw StorageError(cannot: .write, path) }
        defer {
            close(descriptor)
            unlink(partial)
        }
        if !isPrivate { copyAccess(from: path, to: partial) }
        try fill { bytes throws(StorageError) in
            guard !Interruption.isPending else { throw StorageError(cannot: .write, path, code: EINTR) }
            guard write(bytes, to: descriptor) else { throw StorageError(cannot: .write, path) }
        }
        // A private file is a key. It and its name must reach the disk before anything relies on it.
        guard !isPrivate || fsync(descriptor) == 0, rename(partial, path) == 0,
            !isPrivate || sync(folder: parent(of: path))
        else { throw StorageError(cannot: .write, path) }
    }

    /// A terminal, a pipe or an open descriptor, which holds nothing that could be replaced.
    package static func isStream(_ path: String) -> Bool {
        let descriptors = ["/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/self/fd/"]
        var status = stat()
        guard stat(path, &status) == 0 else { return false }
        return [S_IFCHR, S_IFIFO].contains(status.st_mode & S_IFMT) || descriptors.contains(where: path.hasPrefix)
    }

    /// At its end, since a descriptor may lead to a log that the shell opened with `>>`.
    package static func append(_ text: String, toStream path: String) throws(StorageError) {
        let descriptor = open(path, O_WRONLY | O_APPEND | O_CLOEXEC)
        guard descriptor >= 0 else { throw StorageError(cannot: .write, path) }
        defer { close(descriptor) }
        guard write(Array(text.utf8), to: descriptor) else { throw StorageError(cannot: .write, path) }
    }

    /// The mode, and the owner where that is allowed. Nothing happens if there is no such file.
    static func copyAccess(from old: String, to new: String) {
        var status = stat()
        guard stat(old, &status) == 0 else { return }
        _ = chown(new, status.st_uid, status.st_gid)
        chmod(new, status.st_mode & 0o7777)
    }

    private static func sync(folder: String) -> Bool {
        let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
        guard descriptor >= 0 else { return false }
        defer { close(descriptor) }
        // Some file systems cannot sync a folder, and say so.
        return fsync(descriptor) == 0 || errno == EINVAL
    }

    /// False on failure, with the cause in `errno`.
    package static func write(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
        do { try FileHandle(fileDescriptor: descriptor).write(contentsOf: bytes) } catch {
            errno = error.systemCode
            return false
        }
        return true
    }

    /// Makes `stem` + `suffix`, or the first numbered variant that is free. Two processes never get the same name.
    package static func claim(_ stem: String, suffix: String = "", asFolder: Bool = false) throws(StorageError)
        -> String
    {
        try makeFolder(parent(of: stem))
        for number in 1...100_000 {
            let path = if number == 1 { stem + suffix } else { "\(stem)-\(number)\(suffix)" }
            if asFolder {
                if mkdir(path, 0o777) == 0 { return path }
            } else if case let descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666), descriptor >= 0
            {
                close(descriptor)
                return path
            }
            guard errno == EEXIST else { break }
        }
        throw StorageError(cannot: .create, stem + suffix)
    }
}
