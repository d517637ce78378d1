import Basics
import Cryptography
import VaultApp
import Wire

/// A backend that runs elsewhere.
package protocol RemoteBackend: Sendable {
    var address: String { get }
    /// The real time at which the phone starts, and from which it draws real randomness.
    var startTime: Milliseconds { get }
    /// Renews the time that it may take, unless it has been too slow already in this step.
    func beginAction(isFirstOfStep: Bool)
    /// Nil if the server is down or slow.
    func send(_ request: Request) -> Response?
}

/// What a world is built with, as against what is set up in it. None of it is saved with a run.
package struct Workshop: Sendable {
    private static let sharedCache: CryptoCache = CryptoCache()

    package var crypto: any CryptoSuite = RealCrypto(cache: sharedCache)
    package var server: (any RemoteBackend)?
    /// Another way of keeping the vault key than the one that the settings name.
    package var keeper: (any KeyKeeper)?

    package init() {}

    func keeper(for protection: KeyProtection) -> any KeyKeeper {
        if let keeper { return keeper }
        return protection == .unprotected ? PlainKeeper() : EnvelopeKeeper(protection: protection)
    }
}
