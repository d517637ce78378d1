import Basics
import Foundation
import Storage

/// The folder in which one process of a guest finds the app's files. The phone's copy is the one that lasts.
struct Container: Sendable {
    private static let preferences: String = "Library/Preferences"

    let path: String
    private let limits: GuestLimits

    /// A name that ends in a slash is an empty folder.
    init(holding files: [String: Bytes], limits: GuestLimits) throws(GuestFailure) {
        var template = Array(Files.join(NSTemporaryDirectory(), "unlocksim-guest-XXXXXX").utf8CString)
        guard
            let made = template.withUnsafeMutableBufferPointer({
                $0.baseAddress.flatMap(mkdtemp).map { String(cString: $0) }
            })
        else {
            throw GuestFailure("cannot start, since no folder can be made in \(NSTemporaryDirectory()). Set TMPDIR")
        }
        // A guest's library knows its files by how their paths begin.
        path = Files.resolved(made)
        self.limits = limits
        do {
            for (name, content) in files {
                let place = Files.join(path, name)
                if name.hasSuffix("/") { try Files.makeFolder(place) } else { try Files.write(content, to: place) }
            }
        } catch {
            remove()
            throw GuestFailure("cannot start. \(error)")
        }
    }

    /// What points a program at it.
    var variables: [String: String] {
        ["UNLOCKSIM_CONTAINER": path, "CFFIXED_USER_HOME": path, "XDG_CONFIG_HOME": Files.join(path, Self.preferences)]
    }

    func read() throws(GuestFailure) -> [String: Bytes] {
        var files: [String: Bytes] = [:]
        for name in try names() {
            var content: Data? = Data()
            if !name.hasSuffix("/") { content = FileManager.default.contents(atPath: Files.join(path, name)) }
            guard let content else {
                throw GuestFailure("left a file in its container that cannot be read: \(name)")
            }
            files[name] = Bytes(content)
        }
        return files
    }

    /// Of the files and the empty folders. It throws as soon as they pass a limit.
    @discardableResult
    func names() throws(GuestFailure) -> [String] {
        var names: [String] = []
        var pending = [""]
        var entries = 0
        var size = 0
        while let folder = pending.popLast() {
            let children = (try? Files.names(in: Files.join(path, folder))) ?? []
            if children.isEmpty, !folder.isEmpty { names.append(folder) }
            entries += children.count
            guard entries <= limits.containerEntries else {
                throw GuestFailure("filled its container, which holds \(limits.containerEntries) files and folders")
            }
            for name in children.map({ folder + $0 }) {
                var status = stat()
                // A running guest may have removed it by now.
                guard lstat(Files.join(path, name), &status) == 0 else { continue }
                switch status.st_mode & S_IFMT {
                case S_IFDIR: pending.append(name + "/")
                case S_IFREG:
                    names.append(name)
                    size += Int(min(status.st_size, 1 << 40))
                default: throw GuestFailure("put \(name) in its container, which takes only files and folders")
                }
            }
        }
        guard size <= limits.containerBytes else {
            throw GuestFailure("filled its container, which holds \(limits.containerBytes) bytes")
        }
        return names
    }

    func remove() { try? FileManager.default.removeItem(atPath: path) }
}
