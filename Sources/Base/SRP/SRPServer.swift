import Basics
import Cryptography

/// The server's half of SRP-6a. Discard it after one proof, right or wrong: each try is a password guess.
public struct SRPServer: Sendable {
    private let parameters: SRPParameters
    private let identity: String
    private let salt: Bytes
    private let verifier: BigNumber
    private let client: BigNumber
    private let exponent: BigNumber
    private let value: BigNumber

    /// `secret` is b: at least 32 fresh random bytes.
    public init(identity: String, salt: [UInt8], verifier: [UInt8], clientValue: [UInt8], secret: [UInt8])
        throws(SRPError)
    {
        guard secret.count >= 32 else { throw .weakSecret }
        try self.init(
            identity: identity, salt: salt, verifier: verifier, clientValue: clientValue, secret: secret,
            parameters: .standard)
    }

    package init(
        identity: String, salt: Bytes, verifier: Bytes, clientValue: Bytes, secret: Bytes, parameters: SRPParameters
    ) throws(SRPError) {
        self.parameters = parameters
        self.identity = identity
        self.salt = salt
        self.verifier = BigNumber(verifier)
        client = try parameters.publicValue(clientValue)
        exponent = BigNumber(secret)
        // B = k v + g^b, RFC 5054 section 2.5.3
        value = parameters.group.reduce(parameters.multiplier * self.verifier + parameters.generatorPower(exponent))
    }

    /// B, for the client.
    public var publicValue: [UInt8] { value.bytes }

    /// Checks M1, and only then gives M2 and the shared key K.
    public func accept(clientProof: [UInt8]) throws(SRPError) -> (serverProof: [UInt8], sharedKey: [UInt8]) {
        let session = try expectedSession()
        guard clientProof.matchesInConstantTime(session.clientProof) else { throw .wrongProof }
        return (session.serverProof, session.key.withBytes { $0 })
    }

    package func expectedSession() throws(SRPError) -> SRPSession {
        let group = parameters.group
        let scrambler = parameters.scrambler(client: client, server: value)
        guard !scrambler.isZero else { throw .illegalPublicValue }
        // S = (A v^u) ^ b, RFC 5054 section 2.6
        let base = group.reduce(client * parameters.scrambled(verifier, by: scrambler))
        let premaster = group.power(base, secret: exponent)
        return parameters.session(identity: identity, salt: salt, client: client, server: value, premaster: premaster)
    }
}
