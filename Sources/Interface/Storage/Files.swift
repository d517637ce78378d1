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

    package static func names(in folder: String) throws(StorageError) -> [String] {
        guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
            throw StorageError(cannot: "read", folder, code: exists(folder) ? EACCES : ENOENT)
        }
        return names.sorted()
    }

    /// Every regular file with the suffix, in name order. A folder is entered once, however many links lead to it.
    package static func find(suffix: String, under root: String) throws(StorageError) -> [String] {
        var seen: Set<[UInt64]> = []
        var found: [String] = []
        var pending = [root]
        while let path = pending.popLast() {
            var status = stat()
            guard stat(path, &status) == 0,
                seen.insert([UInt64(truncatingIfNeeded: status.st_dev), UInt64(status.st_ino)]).inserted
            else { continue }
            if status.st_mode & S_IFMT == S_IFDIR {
                pending += try names(in: path).filter { !$0.hasPrefix(".") }.reversed().map { join(path, $0) }
            } else if status.st_mode & S_IFMT == S_IFREG, path.lowercased().hasSuffix(suffix) {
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
        if !exists(parent(of: path)), parent(of: path) != path { try makeFolder(parent(of: path)) }
        guard mkdir(path, isPrivate ? 0o700 : 0o777) == 0 || (errno == EEXIST && isFolder(path)) else {
            throw StorageError(cannot: "create", path)
        }
    }

    package static func write(_ text: String, to path: String) throws(StorageError) {
        try write(Array(text.utf8), to: path)
    }

    package static func write(_ bytes: [UInt8], to path: String, isPrivate: Bool = false) throws(StorageError) {
        try replace(path, isPrivate: isPrivate) { append throws(StorageError) in try append(bytes) }
    }

    /// Whole or not at all: the content goes to a new file, which then takes the name.
    package static func replace(
        _ path: String, isPrivate: Bool = false,
        with fill: (_ append: ([UInt8]) throws(StorageError) -> Void) throws(StorageError) -> Void
    ) throws(StorageError) {
        try makeFolder(parent(of: path))
        // A device, a pipe or a link is written through, since renaming would replace the thing itself.
        var status = stat()
        let isSpecial = lstat(path, &status) == 0 && status.st_mode & S_IFMT != S_IFREG
        let target = isSpecial ? path : "\(path).\(getpid()).partial"
        let descriptor = open(target, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, isPrivate ? 0o600 : 0o666)
        guard descriptor >= 0 else { throw StorageError(cannot: "write", path) }
        defer {
            close(descriptor)
            if !isSpecial { unlink(target) }
        }
        try fill { bytes throws(StorageError) in
            guard write(bytes, to: descriptor) else { throw StorageError(cannot: "write", path) }
        }
        // A private file is a key, which must reach the disk before anything relies on it.
        guard isSpecial || ((!isPrivate || fsync(descriptor) == 0) && rename(target, path) == 0) else {
            throw StorageError(cannot: "write", path)
        }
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
        throw StorageError(cannot: "create", stem + suffix)
    }
}
