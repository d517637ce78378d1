import Foundation

/// Finding, making and replacing files.
package enum Files {
    package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

    package static func isFolder(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFDIR
    }

    /// Nil unless it is a regular file, which can be read twice.
    package static func size(of path: String) -> Int? {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG ? Int(status.st_size) : nil
    }

    /// The same for every name and link of one file. Nil if there is none.
    package static func identity(of path: String) -> [UInt64]? {
        var status = stat()
        return stat(path, &status) == 0 ? [UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)] : nil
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
        folder.hasSuffix("/") ? folder + name : folder + "/" + name
    }

    package static func parent(of path: String) -> String {
        guard let slash = path.dropLast().lastIndex(of: "/") else { return "." }
        return slash == path.startIndex ? "/" : String(path[..<slash])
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
    package static func replace(
        _ path: String, isPrivate: Bool = false,
        with fill: (_ append: ([UInt8]) throws(StorageError) -> Void) throws(StorageError) -> Void
    ) throws(StorageError) {
        try makeFolder(parent(of: path), isPrivate: isPrivate)
        let place = replaceable(path)
        // Renaming would get past a file that was made read-only.
        guard !exists(path) || access(path, W_OK) == 0 else { throw StorageError(cannot: .write, path) }
        let target = place.map { "\($0).\(getpid()).partial" } ?? path
        let descriptor = open(target, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, isPrivate ? 0o600 : 0o666)
        guard descriptor >= 0 else { throw StorageError(cannot: .write, path) }
        defer {
            close(descriptor)
            if place != nil { unlink(target) }
        }
        if let place, !isPrivate { copyAccess(from: place, to: target) }
        try fill { bytes throws(StorageError) in
            guard write(bytes, to: descriptor) else { throw StorageError(cannot: .write, path) }
        }
        guard let place else { return }
        // A private file is a key. It and its name must reach the disk before anything relies on it.
        guard !isPrivate || fsync(descriptor) == 0, rename(target, place) == 0,
            !isPrivate || sync(folder: parent(of: place))
        else { throw StorageError(cannot: .write, path) }
    }

    /// The mode, and the owner where that is allowed. Nothing happens if there is no such file.
    static func copyAccess(from old: String, to new: String) {
        var status = stat()
        guard stat(old, &status) == 0 else { return }
        _ = chown(new, status.st_uid, status.st_gid)
        chmod(new, status.st_mode & 0o7777)
    }

    /// The file that a link leads to. Nil for a device, a pipe or an open descriptor, which is written through.
    private static func replaceable(_ path: String) -> String? {
        var status = stat()
        guard lstat(path, &status) == 0, status.st_mode & S_IFMT != S_IFREG else { return path }
        guard size(of: path) != nil, !path.hasPrefix("/dev/"), !path.hasPrefix("/proc/") else { return nil }
        return URL(filePath: path).resolvingSymlinksInPath().path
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
        var rest = bytes[...]
        while !rest.isEmpty {
            let count = rest.withUnsafeBytes { Foundation.write(descriptor, $0.baseAddress, $0.count) }
            guard count >= 0 || errno == EINTR else { return false }
            rest = rest.dropFirst(max(0, count))
        }
        return true
    }

    /// Makes `stem` + `suffix`, or the first numbered variant that is free. Two processes never get the same name.
    package static func claim(_ stem: String, suffix: String = "", asFolder: Bool = false) throws(StorageError)
        -> String
    {
        try makeFolder(parent(of: stem))
        for number in 1...100_000 {
            let path = stem + (number == 1 ? "" : "-\(number)") + suffix
            let result = asFolder ? mkdir(path, 0o777) : open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o666)
            if result >= 0, !asFolder { close(result) }
            if result >= 0 { return path }
            guard errno == EEXIST else { break }
        }
        throw StorageError(cannot: .create, stem + suffix)
    }
}
