import Basics
import Synchronization

/// Remembers Argon2id's results, outside any world, since replays and scenarios with one seed ask for the same ones.
///
/// Every distinct input is still computed in full, once. A server has no cache.
package final class StretchCache: Sendable {
    /// Its lock is held while it is computed, so that two threads do not each pay for the same result.
    private final class Entry: Sendable {
        let result: Mutex<Secret?> = Mutex(nil)
    }

    private static let capacity: Int = 4096
    /// By the digest of the input, so that no password is kept.
    private let entries: Mutex<[Bytes: Entry]> = Mutex([:])

    package init() {}

    /// A failure is not remembered.
    func result(
        for password: Secret, with parameters: StretchParameters, computing compute: () throws(StretchFailure) -> Secret
    ) throws(StretchFailure) -> Secret {
        let costs = Bytes(bigEndian: parameters.opslimit) + Bytes(bigEndian: parameters.memlimit)
        let digest = HashFunction.sha256.hash(password.withBytes(HashFunction.sha256.hash) + parameters.salt + costs)
        let entry = entries.withLock { entries in
            if entries.count >= Self.capacity { entries.removeAll() }
            let entry = entries[digest] ?? Entry()
            entries[digest] = entry
            return entry
        }
        return try entry.result.withLock { known throws(StretchFailure) in
            let result = if let known { known } else { try compute() }
            known = result
            return result
        }
    }
}
