import Basics

/// The enclave's word that someone authenticated. It can be spent once, unless a context keeps it. No app ever sees one.
package struct MatchProof: Sendable, Equatable {
    package var token: Bytes
    package var isBiometric: Bool

    package init(token: Bytes, isBiometric: Bool) {
        self.token = token
        self.isBiometric = isBiometric
    }
}
