import Basics
import Cryptography

/// SRP-6a's group and hash, and the formulas that both sides share (RFC 5054 section 2, in pysrp's dialect).
package struct SRPParameters: Sendable {
    package let group: PrimeGroup
    let function: HashFunction
    package let multiplier: BigNumber
    /// In bytes: the size of a and b, and the most that x and u take of a hash. With SHA-256 that is all of it.
    package let exponentSize: Int
    private let groupDigest: Bytes
    private var cache: CryptoCache?

    package static let standard: SRPParameters = SRPParameters(
        group: PrimeGroup(rfc5054Bits: 2048), function: .sha256, exponentSize: 32)

    /// The largest 128-bit safe prime. It protects nothing, and lets the state search run the same protocol quickly.
    /// A prime of one word would be slower, since libcrypto has no assembly for that.
    private static let miniature: SRPParameters = SRPParameters(
        group: PrimeGroup(
            prime: BigNumber(Bytes(repeating: 255, count: 14) + [0xc3, 0xa7]), generator: BigNumber([2])),
        function: .sha1, exponentSize: 8)

    package static func matching(_ crypto: any CryptoSuite) -> SRPParameters {
        var parameters = if crypto.isFullStrength { standard } else { miniature }
        parameters.cache = crypto.cache
        return parameters
    }

    package init(group: PrimeGroup, function: HashFunction, exponentSize: Int) {
        self.group = group
        self.exponentSize = exponentSize
        self.function = function
        let generator = group.generator.padded(to: group.width)
        // k = H(N | PAD g)
        multiplier = BigNumber(function.hash(group.prime.bytes + generator))
        groupDigest = zip(function.hash(group.prime.bytes), function.hash(generator)).map { $0 ^ $1 }
    }

    /// x = H(s | H(I ":" P))
    package func passwordExponent(identity: String, password: Bytes, salt: Bytes) -> BigNumber {
        exponent(hashing: salt + function.hash(Bytes(utf8: identity + ":") + password))
    }

    /// v = g^x
    package func verifier(identity: String, password: Bytes, salt: Bytes) -> Bytes {
        let exponent = passwordExponent(identity: identity, password: password, salt: salt)
        return generatorPower(exponent).bytes
    }

    /// g^a, g^b or g^x. A session's key takes g^(ab), which does not follow from these, so a run may remember them.
    func generatorPower(_ exponent: BigNumber) -> BigNumber {
        let compute = { group.power(group.generator, secret: exponent) }
        return cache?.power(group.generator, to: exponent, in: group, computing: compute) ?? compute()
    }

    /// v^u, which holds neither a nor b.
    func scrambled(_ verifier: BigNumber, by scrambler: BigNumber) -> BigNumber {
        let compute = { group.power(verifier, public: scrambler) }
        return cache?.power(verifier, to: scrambler, in: group, computing: compute) ?? compute()
    }

    /// False for 0, 1 and -1 modulo N, with which the shared secret needs no password.
    package func needsPassword(verifier: Bytes) -> Bool {
        let value = BigNumber(verifier)
        let square = group.reduce(value * value)
        return !square.isZero && square.bytes != [1]
    }

    /// u = H(PAD A | PAD B)
    package func scrambler(client: BigNumber, server: BigNumber) -> BigNumber {
        exponent(hashing: client.padded(to: group.width) + server.padded(to: group.width))
    }

    private func exponent(hashing message: Bytes) -> BigNumber {
        BigNumber(Bytes(function.hash(message).prefix(exponentSize)))
    }

    /// A peer's A or B. Zero mod N would fix the shared secret (RFC 5054 sections 2.5.3 and 2.5.4).
    func publicValue(_ bytes: Bytes) throws(SRPError) -> BigNumber {
        let value = BigNumber(bytes)
        guard value.bytes.count <= group.width, !group.reduce(value).isZero else { throw .illegalPublicValue }
        return value
    }

    package func session(identity: String, salt: Bytes, client: BigNumber, server: BigNumber, premaster: BigNumber)
        -> SRPSession
    {
        // K = H(S)
        let key = function.hash(premaster.bytes)
        // M1 = H(H(N) xor H(PAD g) | H(I) | s | A | B | K)
        let parts = [groupDigest, function.hash(Bytes(utf8: identity)), salt, client.bytes, server.bytes, key]
        let clientProof = function.hash(Bytes(parts.joined()))
        // M2 = H(A | M1 | K)
        let serverProof = function.hash(client.bytes + clientProof + key)
        return SRPSession(premaster: premaster, key: Secret(key), clientProof: clientProof, serverProof: serverProof)
    }
}
