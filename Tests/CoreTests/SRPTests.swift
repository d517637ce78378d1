import Basics
import Cryptography
import Foundation
import SRP
import TestSupport
import Testing

struct SRPTests {
    @Test(
        .enabled(if: Project.conformance != nil, "UNLOCKSIM_CONFORMANCE is not set"),
        arguments: [
            ("rfc5054", "k x v A B u S"), ("homekit", "v A B u S K"), ("mozilla-leading-zeros", "k x v A B u S"),
        ])
    func reproducesPublishedVectors(file: String, names: String) throws {
        let data = try Data(contentsOf: URL(filePath: "\(Project.conformance ?? "")/vectors/\(file).json"))
        let vectors = try #require(
            (JSONSerialization.jsonObject(with: data) as? [String: Any])?["testVectors"] as? [[String: Any]])
        #expect(!vectors.isEmpty)
        for vector in vectors {
            func bytes(_ name: String) throws -> Bytes {
                let digits = try #require(vector[name] as? String).filter { !$0.isWhitespace }
                return try #require(Bytes(hex: digits.count.isMultiple(of: 2) ? digits : "0" + digits))
            }
            let function = try #require(
                ["sha1": HashFunction.sha1, "sha256": .sha256, "sha512": .sha512][vector["H"] as? String ?? ""])
            let parameters = try SRPParameters(
                group: PrimeGroup(prime: BigNumber(bytes("N")), generator: BigNumber(bytes("g"))), function: function,
                exponentSize: 64)
            #expect(PrimeGroup(rfc5054Bits: parameters.group.width * 8).prime.bytes == parameters.group.prime.bytes)
            let identity = try #require(vector["I"] as? String)
            let salt = try bytes("s")
            let password = try (vector["P"] as? String).map(Bytes.init(utf8:)) ?? bytes("P_hex")
            let verifier = parameters.verifier(identity: identity, password: password, salt: salt)
            let client = try SRPClient(identity: identity, secret: bytes("a"), parameters: parameters)
            let server = try SRPServer(
                identity: identity, salt: salt, verifier: verifier, clientValue: client.publicValue, secret: bytes("b"),
                parameters: parameters)
            let session = try client.respond(to: server.publicValue, salt: salt, password: password)
            let computed = [
                "k": parameters.multiplier.bytes,
                "x": parameters.passwordExponent(identity: identity, password: password, salt: salt).bytes,
                "v": verifier, "A": client.publicValue, "B": server.publicValue, "S": session.premaster.bytes,
                "u": parameters.scrambler(client: BigNumber(client.publicValue), server: BigNumber(server.publicValue))
                    .bytes,
                "K": try session.sharedKey(serverProof: server.accept(clientProof: session.clientProof).serverProof),
            ]
            for name in names.split(separator: " ").map(String.init) {
                #expect(try computed[name] == BigNumber(bytes(name)).bytes, "\(name)")
            }
        }
    }

    private let salt = Bytes(repeating: 7, count: 16)
    private let secret = Bytes(repeating: 9, count: 32)

    private func server(for clientValue: Bytes) throws -> SRPServer {
        try SRPServer(
            identity: "i", salt: salt, verifier: SRPClient.verifier(identity: "i", password: [1], salt: salt),
            clientValue: clientValue, secret: secret)
    }

    @Test func aWrongPasswordOrServerProofIsRefused() throws {
        let client = try SRPClient(identity: "i", secret: secret)
        let server = try server(for: client.publicValue)
        let wrong = try client.respond(to: server.publicValue, salt: salt, password: [2])
        #expect(throws: SRPError.wrongProof) { try server.accept(clientProof: wrong.clientProof) }
        let right = try client.respond(to: server.publicValue, salt: salt, password: [1])
        let accepted = try server.accept(clientProof: right.clientProof)
        #expect(try right.sharedKey(serverProof: accepted.serverProof) == accepted.sharedKey)
        #expect(throws: SRPError.wrongProof) { try right.sharedKey(serverProof: right.clientProof) }
    }

    @Test func rememberedPowersChangeNoHandshake() throws {
        func transcript(_ crypto: RealCrypto, a: UInt8, b: UInt8, password: Bytes) throws -> [Bytes] {
            let parameters = SRPParameters.matching(crypto)
            let client = SRPClient(identity: "i", secret: Bytes(repeating: a, count: 32), parameters: parameters)
            let server = try SRPServer(
                identity: "i", salt: salt, verifier: parameters.verifier(identity: "i", password: [1], salt: salt),
                clientValue: client.publicValue, secret: Bytes(repeating: b, count: 32), parameters: parameters)
            let session = try client.respond(to: server.publicValue, salt: salt, password: password)
            return [
                client.publicValue, server.publicValue, session.clientProof, try server.expectedSession().clientProof,
            ]
        }
        let remembering = RealCrypto(cache: CryptoCache())
        let logins: [(a: UInt8, b: UInt8, password: Bytes)] = [
            (1, 2, [1]), (1, 2, [1]), (1, 2, [2]), (2, 1, [1]), (1, 3, [1]),
        ]
        for (a, b, password) in logins {
            let expected = try transcript(RealCrypto(), a: a, b: b, password: password)
            #expect(try transcript(remembering, a: a, b: b, password: password) == expected)
        }
    }

    @Test(arguments: [
        [], [0], SRPParameters.standard.group.prime.bytes, (SRPParameters.standard.group.prime * BigNumber([2])).bytes,
    ])
    func zeroModuloNIsRefusedOnBothSides(value: Bytes) {
        #expect(throws: SRPError.illegalPublicValue) { try server(for: value) }
        #expect(throws: SRPError.illegalPublicValue) {
            try SRPClient(identity: "i", secret: secret).respond(to: value, salt: salt, password: [1])
        }
    }
}
