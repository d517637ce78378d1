import Foundation

/// A file that cannot be read or written. The text names the cause and the remedy.
package struct StorageError: Error, Sendable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }

    package init(cannot action: String, _ path: String, code: Int32 = errno) {
        let remedy =
            switch code {
            case ENOENT, ENOTDIR, ELOOP, ENAMETOOLONG: "Check the path."
            case EACCES, EPERM, EROFS: "Check its permissions, or choose another place."
            case ENOSPC, EDQUOT, EFBIG: "Free some space, or choose another place."
            case EISDIR: "Name a file, not a folder."
            default: "Choose another place."
            }
        description = "Cannot \(action) \(path): \(String(cString: strerror(code))). \(remedy)"
    }
}
