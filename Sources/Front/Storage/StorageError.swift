import Foundation
import Text

/// A file that cannot be read or written. The text names the cause and the remedy.
package struct StorageError: PhrasedError, Sendable, CustomStringConvertible {
    package enum Operation: Sendable { case read, write, create }

    package let phrase: Phrase

    package init(_ phrase: Phrase) { self.phrase = phrase }

    /// For what only a server's operator reads.
    package init(_ description: String) { phrase = Phrase(description) }

    package init(cannot operation: Operation, _ path: String, code: Int32 = errno) {
        let cause = Self.cause(of: code)
        switch operation {
        case .read: phrase = .file(.cannotRead(path: path, cause: cause))
        case .write: phrase = .file(.cannotWrite(path: path, cause: cause))
        case .create: phrase = .file(.cannotCreate(path: path, cause: cause))
        }
    }

    /// For stdout, which has no path.
    package init(outputFailedWith code: Int32) { phrase = .file(.cannotWriteOutput(cause: Self.cause(of: code))) }

    private static func cause(of code: Int32) -> Phrase {
        .file(name(of: code)) + Phrase(". ") + remedy(for: code)
    }

    /// English keeps the C library's own words.
    private static func name(of code: Int32) -> FileText {
        let system = String(cString: strerror(code))
        switch code {
        case ENOENT: return .notFound(system: system)
        case ENOTDIR: return .notAFolder(system: system)
        case EISDIR: return .isAFolder(system: system)
        case ELOOP: return .tooManyLinks(system: system)
        case ENAMETOOLONG: return .nameTooLong(system: system)
        case EACCES, EPERM: return .denied(system: system)
        case EROFS: return .readOnly(system: system)
        case ENOSPC: return .diskFull(system: system)
        case EDQUOT: return .overQuota(system: system)
        case EFBIG: return .overSizeLimit(system: system)
        case EEXIST, ENOTEMPTY: return .nameIsTaken(system: system)
        default: return .otherCause(system: system)
        }
    }

    private static func remedy(for code: Int32) -> Phrase {
        switch code {
        case ENOENT, ENOTDIR, ELOOP, ENAMETOOLONG: .file(.checkPath)
        case EACCES, EPERM, EROFS: .file(.checkPermissions)
        case ENOSPC, EDQUOT, EFBIG: .file(.freeSpace)
        case EISDIR: .file(.nameAFile)
        default: .file(.chooseAnotherPlace)
        }
    }
}

extension Error {
    /// The `errno` behind an error of Foundation's.
    var systemCode: Int32 { Int32(((self as NSError).userInfo[NSUnderlyingErrorKey] as? NSError)?.code ?? Int(EIO)) }
}
