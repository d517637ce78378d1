import AppInterface
import Cryptography

/// What a world is built with, as against what is set up in it. None of it is saved with a run.
package struct Environment: Sendable {
    package var crypto: any CryptoSuite
    /// The search for a broken invariant has no use for them.
    package var judgesGuarantees: Bool = true
    /// With these, a guest is started only for what it has not replied to yet.
    package var guestReplies: GuestReplies?
    package var server: (any RemoteBackend)?

    package init(cache: CryptoCache? = nil) { crypto = RealCrypto(cache: cache) }
}
