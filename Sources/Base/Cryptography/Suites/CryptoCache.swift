import Basics
import Synchronization

/// Remembers Argon2id's results and signatures, outside any world, since replays and scenarios with one seed ask for the same ones.
///
/// Every distinct input is still computed in full, once. A server has no cache.
package final class CryptoCache: Sendable {
    /// Its lock is held while it is computed, so that two threads do not each pay for the same result.
    private final class Entry: Sendable {
        let result: Mutex<Secret?> = Mutex(nil)
    }

    private static let capacity: Int = 4096
    /// By the digest of the input, so that no password is kept.
    private let entries: Mutex<[Bytes: Entry]> = Mutex([:])

    /// Both are by the digest of the public key and the message, so they hold nothing secret.
    private let madeSignatures: Mutex<[Bytes: Bytes]> = Mutex([:])
    private let verifiedSignatures: Mutex<[Bytes: Bytes]> = Mutex([:])

    package init() {}

    /// Ed25519 gives one key the same signature of a message each time.
    func signature(of message: Bytes, by key: SigningKey, computing compute: () -> Bytes) -> Bytes {
        let digest = HashFunction.sha256.hash(key.publicKey + message)
        if let known = madeSignatures.withLock({ $0[digest] }) { return known }
        let signature = compute()
        madeSignatures.withLock { Self.add(signature, for: digest, to: &$0) }
        return signature
    }

    /// Only a signature that has been verified counts, and not one that was made here.
    func isValid(_ signature: Bytes, of message: Bytes, by publicKey: Bytes, verifying verify: () -> Bool) -> Bool {
        let digest = HashFunction.sha256.hash(publicKey + message)
        if verifiedSignatures.withLock({ $0[digest] }) == signature { return true }
        guard verify() else { return false }
        verifiedSignatures.withLock { Self.add(signature, for: digest, to: &$0) }
        return true
    }

    private static func add(_ signature: Bytes, for digest: Bytes, to known: inout [Bytes: Bytes]) {
        if known.count >= capacity { known.removeAll(keepingCapacity: true) }
        known[digest] = signature
    }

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
