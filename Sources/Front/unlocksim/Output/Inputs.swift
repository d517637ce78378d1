import Storage
import Synchronization

/// The files that this call has read from the user, and so must never write.
enum Inputs {
    private static let identities: Mutex<Set<[UInt64]>> = Mutex([])

    static func read(_ path: String) throws(StorageError) -> String {
        note(path)
        return try TextFile.read(path)
    }

    /// Only a regular file counts, since one terminal may well be both the input and the output.
    static func note(_ path: String) {
        guard Files.size(of: path) != nil, let identity = Files.identity(of: path) else { return }
        identities.withLock { _ = $0.insert(identity) }
    }

    static func refuseOverwriting(_ path: String) throws(StorageError) {
        guard let identity = Files.identity(of: path), identities.withLock({ $0.contains(identity) }) else { return }
        throw StorageError(FileText.isAnInput(path: path))
    }
}
