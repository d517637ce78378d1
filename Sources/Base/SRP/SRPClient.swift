import Basics
import Cryptography

/// The client's half of SRP-6a, with RFC 5054's 2048-bit group and SHA-256. Use one for one login.
public struct SRPClient: Sendable {
    private let parameters: SRPParameters
    private let identity: String
    private let exponent: BigNumber
    private let value: BigNumber

    /// `secret` is a: at least 32 fresh random bytes.
    public init(identity: String, secret: [UInt8]) throws(SRPError) {
        guard secret.count >= 32 else { throw .weakSecret }
        self.init(identity: identity, secret: secret, parameters: .standard)
    }

    package init(identity: String, secret: Bytes, parameters: SRPParameters) {
        self.parameters = parameters
        self.identity = identity
        exponent = BigNumber(secret)
        // A = g^a
        value = parameters.generatorPower(exponent)
    }

    /// What the server stores in place of the password.
    public static func verifier(identity: String, password: [UInt8], salt: [UInt8]) -> [UInt8] {
        SRPParameters.standard.verifier(identity: identity, password: password, salt: salt)
    }

    /// A, for the server.
    public var publicValue: [UInt8] { value.bytes }

    public func respond(to serverValue: [UInt8], salt: [UInt8], password: [UInt8]) throws(SRPError) -> SRPSession {
        let group = parameters.group
        let server = try parameters.publicValue(serverValue)
        let scrambler = parameters.scrambler(client: value, server: server)
        guard !scrambler.isZero else { throw .illegalPublicValue }
        let passwordExponent = parameters.passwordExponent(identity: identity, password: password, salt: salt)
        // S = (B - k g^x) ^ (a + u x), RFC 5054 section 2.6
        let mask = parameters.multiplier * parameters.generatorPower(passwordExponent)
        let premaster = group.power(
            group.subtract(mask, from: server), secret: exponent + scrambler * passwordExponent)
        return parameters.session(identity: identity, salt: salt, client: value, server: server, premaster: premaster)
    }
}
