import Basics
import Testing

@testable import Cryptography

private func hex(_ text: String) -> Bytes { Bytes(hex: text) ?? [] }

struct CryptographyTests {
    @Test func hkdfReproducesRFC5869() {
        let input = Secret(Bytes(repeating: 0x0b, count: 22))
        let first = HKDF.derive(
            from: input, salt: hex("000102030405060708090a0b0c"), info: hex("f0f1f2f3f4f5f6f7f8f9"), count: 42)
        #expect(
            first.withBytes(\.hex)
                == "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865")
        let unsalted = HKDF.derive(from: input, salt: [], info: [], count: 42)
        #expect(
            unsalted.withBytes(\.hex)
                == "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8")
    }

    /// Test cases 13, 14 and 16 of McGrew and Viega's GCM specification.
    @Test func aesGCMReproducesItsPublishedVectors() {
        let zeroKey = Secret(Bytes(zeros: 32))
        let zeroNonce = Bytes(zeros: 12)
        #expect(
            AESGCM.encrypt([], key: zeroKey, nonce: zeroNonce, context: []).hex == "530f8afbc74536b9a963b4f1c4cb738b")
        #expect(
            AESGCM.encrypt(Bytes(zeros: 16), key: zeroKey, nonce: zeroNonce, context: []).hex
                == "cea7403d4d606b6e074ec5d3baf39d18d0d1c8a799996bf0265b98b5d48ab919")
        let key = Secret(hex("feffe9928665731c6d6a8f9467308308feffe9928665731c6d6a8f9467308308"))
        let nonce = hex("cafebabefacedbaddecaf888")
        let context = hex("feedfacedeadbeeffeedfacedeadbeefabaddad2")
        let plain = hex(
            "d9313225f88406e5a55909c5aff5269a86a7a9531534f7da2e4c303d8a318a72"
                + "1c3c0c95956809532fcf0e2449a6b525b16aedf5aa0de657ba637b39")
        let sealed = hex(
            "522dc1f099567d07f47f37a32a84427d643a8cdcbfe5c0c97598a2bd2555d1aa"
                + "8cb08e48590dbb3da7b08b1056828838c5f61e6393ba7a0abcc9f662"
                + "76fc6ece0f4e1768cddf8853bb2d551b")
        #expect(AESGCM.encrypt(plain, key: key, nonce: nonce, context: context) == sealed)
        #expect(AESGCM.decrypt(sealed, key: key, nonce: nonce, context: context) == plain)
    }

    @Test func ed25519ReproducesRFC8032() {
        let crypto = RealCrypto()
        let key = crypto.signingKey(
            from: Secret(hex("9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60")))
        #expect(key.publicKey.hex == "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a")
        #expect(
            crypto.sign([], with: key).hex.hasPrefix("e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155")
        )
    }

    @Test(arguments: [(59, "287082"), (1_111_111_109, "081804"), (20_000_000_000, "353130")])
    func totpReproducesRFC6238(seconds: Int, code: String) {
        let secret = Secret(Bytes(utf8: "12345678901234567890"))
        #expect(TOTP.code(for: secret, at: .seconds(seconds)) == code)
        #expect(TOTP.accepts(code, for: secret, at: .seconds(seconds + 30)))
        #expect(!TOTP.accepts(code, for: secret, at: .seconds(seconds + 60)))
    }

    @Test(arguments: [
        ("secret", 0, 2, 64, "first"), ("other", 0, 2, 64, "second"), ("secret", 1, 2, 64, "second"),
        ("secret", 0, 3, 64, "second"), ("secret", 0, 2, 65, "second"),
    ])
    func theCacheAnswersOnlyForTheSameInput(
        password: String, salt: Int, passes: Int, mebibytes: Int, expected: String
    ) throws {
        let cache = CryptoCache()
        let first = StretchParameters(salt: Bytes(zeros: 16), opslimit: 2, memlimit: 64 << 20)
        let second = StretchParameters(
            salt: Bytes(repeating: UInt8(salt), count: 16), opslimit: passes, memlimit: mebibytes << 20)
        _ = try cache.result(for: Secret(Bytes(utf8: "secret")), with: first) { Secret(Bytes(utf8: "first")) }
        let result = try cache.result(for: Secret(Bytes(utf8: password)), with: second) {
            Secret(Bytes(utf8: "second"))
        }
        #expect(result.withBytes(\.text) == expected)
    }

    @Test(arguments: [(2, 3, 2048, 1), (5, 3, 2048, 2), (2, 4, 2048, 2), (3, 2, 2048, 2), (2, 3, 3072, 2)])
    func theCacheAnswersOnlyForTheSamePower(base: Int, exponent: Int, bits: Int, expected: Int) {
        let cache = CryptoCache()
        _ = cache.power(BigNumber([2]), to: BigNumber([3]), in: PrimeGroup(rfc5054Bits: 2048)) { BigNumber([1]) }
        let result = cache.power(
            BigNumber([UInt8(base)]), to: BigNumber([UInt8(exponent)]), in: PrimeGroup(rfc5054Bits: bits)
        ) { BigNumber([2]) }
        #expect(result.bytes == [UInt8(expected)])
    }

    @Test func theCacheRemembersNoFailure() throws {
        let cache = CryptoCache()
        let parameters = StretchParameters(salt: Bytes(zeros: 16), opslimit: 2, memlimit: 64 << 20)
        #expect(throws: StretchFailure.outOfMemory) {
            try cache.result(for: Secret([1]), with: parameters) { () throws(StretchFailure) in throw .outOfMemory }
        }
        let result = try cache.result(for: Secret([1]), with: parameters) { Secret([2]) }
        #expect(result.withBytes(\.hex) == "02")
    }

    @Test(arguments: [RealCrypto(), RealCrypto(cache: CryptoCache()), CheapCrypto()] as [any CryptoSuite])
    func aWrongKeyContextByteOrSignerFails(crypto: any CryptoSuite) {
        var random = RandomSource(seed: 1, label: "test")
        let key = Key<Int>(random: &random)
        let other = Key<Int>(random: &random)
        let sealed = crypto.seal(Bytes(utf8: "a secret note"), with: key, context: "here", random: &random)
        #expect(crypto.open(sealed, with: key, context: "here")?.text == "a secret note")
        #expect(!sealed.holds(Bytes(utf8: "secret")))
        #expect(crypto.open(sealed, with: other, context: "here") == nil)
        #expect(crypto.open(sealed, with: key, context: "there") == nil)
        for index in sealed.indices {
            var damaged = sealed
            damaged[index] ^= 1
            #expect(crypto.open(damaged, with: key, context: "here") == nil)
            #expect(crypto.open(Bytes(sealed[..<index]), with: key, context: "here") == nil)
        }
        let signer = crypto.signingKey(from: key.secret)
        let impostor = crypto.signingKey(from: other.secret)
        #expect(crypto.verify(crypto.sign([1], with: signer), of: [1], by: signer.publicKey))
        #expect(!crypto.verify(crypto.sign([1], with: signer), of: [2], by: signer.publicKey))
        #expect(!crypto.verify(crypto.sign([2], with: signer), of: [1], by: signer.publicKey))
        #expect(!crypto.verify(crypto.sign([1], with: impostor), of: [1], by: signer.publicKey))
        #expect(!crypto.verify(crypto.sign([1], with: signer), of: [1], by: impostor.publicKey))
    }

    @Test func aServerCannotChooseTheStretchingCostFreely() {
        let salt = Bytes(zeros: 16)
        #expect(StretchParameters(salt: salt, opslimit: 10, memlimit: 1 << 30).areAcceptable)
        for (operations, memory) in [(1, 64 << 20), (11, 64 << 20), (2, (64 << 20) - 1), (2, (1 << 30) + 1)] {
            let parameters = StretchParameters(salt: salt, opslimit: operations, memlimit: memory)
            #expect(throws: StretchFailure.unacceptableParameters) {
                try RealCrypto().stretch(Secret([1]), with: parameters)
            }
        }
    }

    /// By Fermat's little theorem, a power of `prime - 1` is 1.
    @Test(arguments: [
        ("02", "40", "05bd"), ("02", "", "01"), ("", "05", ""), ("03", "fffffffffffffa42", "01"),
        ("fffffffffffffa45", "03", "08"),
    ])
    func aSecretPowerIsRightInAGroupOfOneWord(base: String, exponent: String, expected: String) {
        let group = PrimeGroup(prime: BigNumber(hex("fffffffffffffa43")), generator: BigNumber([2]))
        #expect(group.power(BigNumber(hex(base)), secret: BigNumber(hex(exponent))).bytes.hex == expected)
    }

    @Test func aKeyIsNeverPrinted() {
        #expect("\(Key<Int>(Secret(Bytes(repeating: 77, count: 32))))".contains("(secret)"))
    }
}
