import Basics
import Cryptography

/// What an exchange has computed, before the peer's proof is seen.
public struct SRPSession: Sendable {
    package let premaster: BigNumber
    package let key: Secret
    /// M1, for the client to send.
    public let clientProof: [UInt8]
    package let serverProof: Bytes

    /// Checks M2, and only then gives the shared key K.
    public func sharedKey(serverProof proof: [UInt8]) throws(SRPError) -> [UInt8] {
        guard proof.matchesInConstantTime(serverProof) else { throw .wrongProof }
        return key.withBytes { $0 }
    }
}
