import Basics
import Synchronization

/// Remembers slow results outside any world, since replays and scenarios with one seed ask for the same ones.
///
/// Every distinct input is still computed in full. A server has no cache.
package final class CryptoCache: Sendable {
    /// Each result lies under a digest of its input, so that no password or exponent is kept.
    private struct Table<Value: Sendable>: ~Copyable, Sendable {
        private static var capacity: Int { 4096 }

        private let values: Mutex<[Bytes: Value]> = Mutex([:])

        subscript(digest: Bytes) -> Value? { values.withLock { $0[digest] } }

        /// Returns the one that another thread has added meanwhile, if there is one.
        @discardableResult
        func add(_ value: Value, for digest: Bytes) -> Value {
            values.withLock { values in
                if let known = values[digest] { return known }
                if values.count >= Self.capacity { values.removeAll(keepingCapacity: true) }
                values[digest] = value
                return value
            }
        }
    }

    /// Its lock is held while it is computed, so that two threads do not each pay for the same result.
    private final class Stretch: Sendable {
        let result: Mutex<Secret?> = Mutex(nil)
    }

    private let stretches: Table<Stretch> = Table()
    private let madeSignatures: Table<Bytes> = Table()
    private let verifiedSignatures: Table<Bytes> = Table()
    private let powers: Table<BigNumber> = Table()

    package init() {}

    /// Ed25519 gives one key the same signature of a message each time.
    func signature(of message: Bytes, by key: SigningKey, computing compute: () -> Bytes) -> Bytes {
        let digest = HashFunction.sha256.hash(key.publicKey + message)
        return madeSignatures[digest] ?? madeSignatures.add(compute(), for: digest)
    }

    /// Only a signature that has been verified counts, and not one that was made here.
    func isValid(_ signature: Bytes, of message: Bytes, by publicKey: Bytes, verifying verify: () -> Bool) -> Bool {
        let digest = HashFunction.sha256.hash(publicKey + message)
        if verifiedSignatures[digest] == signature { return true }
        guard verify() else { return false }
        verifiedSignatures.add(signature, for: digest)
        return true
    }

    /// Never for a power from which a session's key follows, since that key would then outlive its session.
    package func power(
        _ base: BigNumber, to exponent: BigNumber, in group: PrimeGroup, computing compute: () -> BigNumber
    ) -> BigNumber {
        var secret = exponent.bytes
        defer { secret.wipe() }
        let parts = [group.prime.bytes, base.bytes, secret].flatMap(HashFunction.sha256.hash)
        let digest = HashFunction.sha256.hash(parts)
        return powers[digest] ?? powers.add(compute(), for: digest)
    }

    /// A failure is not remembered.
    func result(
        for password: Secret, with parameters: StretchParameters, computing compute: () throws(StretchFailure) -> Secret
    ) throws(StretchFailure) -> Secret {
        let costs = Bytes(bigEndian: parameters.opslimit) + Bytes(bigEndian: parameters.memlimit)
        let digest = HashFunction.sha256.hash(password.withBytes(HashFunction.sha256.hash) + parameters.salt + costs)
        return try stretches.add(Stretch(), for: digest).result.withLock { known throws(StretchFailure) in
            let result = if let known { known } else { try compute() }
            known = result
            return result
        }
    }
}
