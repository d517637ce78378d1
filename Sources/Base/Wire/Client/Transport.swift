import Cryptography

/// What any client of the backend needs.
package protocol Transport {
    var crypto: any CryptoSuite { get }
    var random: RandomSource { get set }
    /// Nil if no answer came.
    mutating func send(_ request: Request) -> Response?
    /// For whoever watches where the key goes from here.
    mutating func noteLogin(of identity: String, giving key: VaultKey)
}

extension Transport {
    package func noteLogin(of identity: String, giving key: VaultKey) {}
}
