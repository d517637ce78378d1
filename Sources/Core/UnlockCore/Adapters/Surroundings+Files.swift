import Basics
import VaultApp

/// `FileService` on the app's container. Each write is atomic.
extension Surroundings {
    package func file(_ file: AppFile) -> Bytes? { phone.files[file.rawValue] }

    package mutating func write(_ bytes: Bytes, to file: AppFile) {
        guard !witness.crashed else { return }
        phone.files[file.rawValue] = bytes
        if file == .auditQueue { witness.queueWasRewritten = true }
        didWrite(bytes)
    }

    package mutating func append(_ bytes: Bytes, to file: AppFile) {
        guard !witness.crashed else { return }
        phone.files[file.rawValue, default: []] += bytes
        didWrite(bytes)
    }

    package mutating func remove(_ file: AppFile) {
        guard !witness.crashed, phone.files[file.rawValue] != nil else { return }
        phone.files[file.rawValue] = nil
        didWrite([])
    }
}
