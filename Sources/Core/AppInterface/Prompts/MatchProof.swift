import Basics

/// The enclave's word that someone authenticated. It can be spent once, and an app can only pass it on.
package struct MatchProof: Sendable, Equatable {
    package var token: Bytes
    package var isBiometric: Bool

    package init(token: Bytes, isBiometric: Bool) {
        self.token = token
        self.isBiometric = isBiometric
    }
}
