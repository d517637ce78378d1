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
        case .read: phrase = FileText.cannotRead(path: path, cause: cause)
        case .write: phrase = FileText.cannotWrite(path: path, cause: cause)
        case .create: phrase = FileText.cannotCreate(path: path, cause: cause)
        }
    }

    /// For stdout, which has no path.
    package init(outputFailedWith code: Int32) { phrase = FileText.cannotWriteOutput(cause: Self.cause(of: code)) }

    private static func cause(of code: Int32) -> Phrase {
        name(of: code) + Phrase(". ") + remedy(for: code)
    }

    /// English keeps the C library's own words.
    private static func name(of code: Int32) -> Phrase {
        let system = String(cString: strerror(code))
        switch code {
        case ENOENT: return FileText.notFound(system: system)
        case ENOTDIR: return FileText.notAFolder(system: system)
        case EISDIR: return FileText.isAFolder(system: system)
        case ELOOP: return FileText.tooManyLinks(system: system)
        case ENAMETOOLONG: return FileText.nameTooLong(system: system)
        case EACCES, EPERM: return FileText.denied(system: system)
        case EROFS: return FileText.readOnly(system: system)
        case ENOSPC: return FileText.diskFull(system: system)
        case EDQUOT: return FileText.overQuota(system: system)
        case EFBIG: return FileText.overSizeLimit(system: system)
        case EEXIST, ENOTEMPTY: return FileText.nameIsTaken(system: system)
        default: return FileText.otherCause(system: system)
        }
    }

    private static func remedy(for code: Int32) -> Phrase {
        switch code {
        case ENOENT, ENOTDIR, ELOOP, ENAMETOOLONG: FileText.checkPath
        case EACCES, EPERM, EROFS: FileText.checkPermissions
        case ENOSPC, EDQUOT, EFBIG: FileText.freeSpace
        case EISDIR: FileText.nameAFile
        default: FileText.chooseAnotherPlace
        }
    }
}

extension Error {
    /// The `errno` behind an error of Foundation's.
    var systemCode: Int32 { Int32(((self as NSError).userInfo[NSUnderlyingErrorKey] as? NSError)?.code ?? Int(EIO)) }
}
