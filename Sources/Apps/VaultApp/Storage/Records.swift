import Basics
import Cryptography

package typealias StorageKey = Key<DeviceKeys>

/// Keys that work while the vault is closed. They open no note.
package struct DeviceKeys: Sendable {
    let seed: Key<SigningKey>
    package let recordKey: StorageKey
    package let queueKey: StorageKey
    package let signingKey: SigningKey
    package let deviceID: String

    init(seed: Key<SigningKey>, crypto: any CryptoSuite) {
        self.seed = seed
        recordKey = Self.recordKey(from: seed, crypto: crypto)
        queueKey = StorageKey(crypto.derive(from: seed.secret, salt: [], info: "audit queue"))
        signingKey = crypto.signingKey(from: crypto.derive(from: seed.secret, salt: [], info: "device"))
        deviceID = crypto.deviceID(of: signingKey.publicKey)
    }

    package static func recordKey(from seed: Key<SigningKey>, crypto: any CryptoSuite) -> StorageKey {
        StorageKey(crypto.derive(from: seed.secret, salt: [], info: "records"))
    }
}

/// It outlives a sign-out, so that the last events can still be sent.
package struct AccountRecord: Sendable, Equatable, Packable {
    package var identity: String
    package var isSignedIn: Bool
    /// Both pinned at sign-in.
    package var feedKey: Bytes
    package var auditKey: Bytes
    package var feedPosition: Int

    package init(identity: String, isSignedIn: Bool, feedKey: Bytes, auditKey: Bytes, feedPosition: Int) {
        self.identity = identity
        self.isSignedIn = isSignedIn
        self.feedKey = feedKey
        self.auditKey = auditKey
        self.feedPosition = feedPosition
    }

    package init(from input: inout Unpacker) {
        identity = input.string()
        isSignedIn = input.bool()
        feedKey = input.bytes()
        auditKey = input.bytes()
        feedPosition = input.int()
    }

    package func pack(into output: inout Packer) {
        output.put(identity)
        output.put(isSignedIn)
        output.put(feedKey)
        output.put(auditKey)
        output.put(feedPosition)
    }
}

/// Whether biometric unlock is on, and for which enrollments.
package struct BiometricRecord: Sendable, Equatable, Packable {
    package var lifecycle: Lifecycle = .disabled
    /// As it was at enabling.
    package var domainState: Bytes = []

    package init(lifecycle: Lifecycle = .disabled, domainState: Bytes = []) {
        self.lifecycle = lifecycle
        self.domainState = domainState
    }

    package init(from input: inout Unpacker) {
        lifecycle = input.require(Lifecycle(rawValue: input.string()), else: .revoked)
        domainState = input.bytes()
    }

    package func pack(into output: inout Packer) {
        output.put(lifecycle.rawValue)
        output.put(domainState)
    }
}
