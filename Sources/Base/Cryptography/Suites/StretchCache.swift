import Basics
import Synchronization

/// Remembers Argon2id's results, outside any world, since replays and scenarios with one seed ask for the same ones.
///
/// Every distinct input is still computed in full, once. A server has no cache.
package final class StretchCache: Sendable {
    private static let capacity: Int = 4096
    /// By the digest of the input, so that no password is kept.
    private let results: Mutex<[Bytes: Secret]> = Mutex([:])

    package init() {}

    /// A failure is not remembered.
    func result(
        for password: Secret, with parameters: StretchParameters, computing compute: () throws(StretchFailure) -> Secret
    ) throws(StretchFailure) -> Secret {
        let costs = Bytes(bigEndian: parameters.opslimit) + Bytes(bigEndian: parameters.memlimit)
        let digest = HashFunction.sha256.hash(password.withBytes(HashFunction.sha256.hash) + parameters.salt + costs)
        // The lock is held throughout, so that two threads do not each pay for the same result.
        return try results.withLock { results throws(StretchFailure) in
            if let known = results[digest] { return known }
            let result = try compute()
            if results.count >= Self.capacity { results.removeAll() }
            results[digest] = result
            return result
        }
    }
}
