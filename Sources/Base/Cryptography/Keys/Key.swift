import Basics

/// A 256-bit key. `Purpose` exists only so that one kind cannot be passed for another.
package struct Key<Purpose>: Sendable, Equatable {
    package let secret: Secret

    package init(_ secret: Secret) { self.secret = secret }

    package init(random: inout RandomSource) { secret = Secret(random.bytes(32)) }

    package init?(bytes: consuming Bytes) {
        secret = Secret(bytes)
        guard secret.count == 32 else { return nil }
    }

    /// Names the key on screen without revealing it.
    package var fingerprint: String {
        secret.withBytes { Bytes(HashFunction.sha256.hash(Bytes(utf8: "fingerprint") + $0).prefix(4)).hex }
    }
}

/// An Ed25519 key pair.
package struct SigningKey: Sendable {
    /// In libsodium's layout: the seed, then the public key.
    let secret: Secret
    package let publicKey: Bytes
}
