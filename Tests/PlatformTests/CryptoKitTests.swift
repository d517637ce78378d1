import CryptoKit
import Testing

private func hex(_ bytes: some ContiguousBytes) -> String {
    bytes.withUnsafeBytes { $0.map { String(format: "%02x", $0) }.joined() }
}

private func data(_ hex: String) -> Data { Data(hex.matches(of: /../).compactMap { UInt8($0.output, radix: 16) }) }

struct CryptoKitTests {
    private let abc = Data("abc".utf8)

    /// FIPS 180-2 appendices A to D, and RFC 1321 appendix A.5.
    @Test func hashesAgreeWithTheirStandards() {
        #expect(hex(SHA256.hash(data: abc)) == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
        #expect(
            hex(SHA384.hash(data: abc))
                == "cb00753f45a35e8bb5a03d699ac65007272c32ab0eded1631a8b605a43ff5bed8086072ba1e7cc2358baeca134c825a7")
        #expect(
            hex(SHA512.hash(data: abc))
                == "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
                + "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f")
        #expect(hex(Insecure.SHA1.hash(data: abc)) == "a9993e364706816aba3e25717850c26c9cd0d89d")
        #expect(hex(Insecure.MD5.hash(data: abc)) == "900150983cd24fb0d6963f7d28e17f72")
        #expect(hex(SHA256.hash(data: Data())) == "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855")
    }

    @Test func aHashTakesItsMessageInParts() {
        var hash = SHA256()
        hash.update(data: abc.prefix(1))
        hash.update(data: abc.dropFirst())
        #expect(hash.finalize() == SHA256.hash(data: abc))
        #expect(hash.finalize() != SHA256.hash(data: Data()))
        #expect(hash.finalize().description.hasPrefix("SHA256 digest: ba7816bf"))
    }

    /// RFC 4231, test case 2.
    @Test func hmacAgreesWithItsRFC() {
        let key = SymmetricKey(data: Data("Jefe".utf8))
        let message = Data("what do ya want for nothing?".utf8)
        let code = HMAC<SHA256>.authenticationCode(for: message, using: key)
        #expect(hex(code) == "5bdcc146bf60754e6a042426089575c75a003f089d2739839dec58b964ec3843")
        #expect(
            hex(HMAC<SHA512>.authenticationCode(for: message, using: key)).hasPrefix("164b7a7bfcf819e2e395fbe73b56e0a3")
        )
        #expect(HMAC<SHA256>.isValidAuthenticationCode(code, authenticating: message, using: key))
        #expect(!HMAC<SHA256>.isValidAuthenticationCode(code, authenticating: abc, using: key))
    }

    /// RFC 5869, test cases 1, 3 and 4.
    @Test func hkdfAgreesWithItsRFC() {
        let input = SymmetricKey(data: Data(repeating: 0x0b, count: 22))
        let salt = data("000102030405060708090a0b0c")
        let info = data("f0f1f2f3f4f5f6f7f8f9")
        #expect(
            hex(HKDF<SHA256>.deriveKey(inputKeyMaterial: input, salt: salt, info: info, outputByteCount: 42))
                == "3cb25f25faacd57a90434f64d0362f2a2d2d0a90cf1a5a4c5db02d56ecc4c5bf34007208d5b887185865")
        #expect(
            hex(HKDF<SHA256>.deriveKey(inputKeyMaterial: input, outputByteCount: 42))
                == "8da4e775a563c18f715f802a063c5a31b8a11f5c5ee1879ec3454e5f3c738d2d9d201395faa4b61a96c8")
        let short = SymmetricKey(data: Data(repeating: 0x0b, count: 11))
        #expect(
            hex(HKDF<Insecure.SHA1>.deriveKey(inputKeyMaterial: short, salt: salt, info: info, outputByteCount: 42))
                == "085a01ea1b10f36933068b56efa5ad81a4f14b822f5b091568a9cdd4f155fda2c22e422478d305f3f896")
    }

    @Test func anEmptyPINIsAKeyLikeAnyOther() {
        let empty = SymmetricKey(data: Data())
        #expect(HKDF<SHA256>.deriveKey(inputKeyMaterial: empty, outputByteCount: 32).bitCount == 256)
        #expect(
            hex(HMAC<SHA256>.authenticationCode(for: Data(), using: empty))
                == "b613679a0814d9ec772f95d778c35fc5ff1697c493715653c6c712144292c5ad")
    }

    /// Test cases 2, 8 and 14 of McGrew and Viega's specification of GCM.
    @Test(arguments: [
        (16, "0388dace60b6a392f328c2b971b2fe78", "ab6e47d42cec13bdf53a67b21257bddf"),
        (24, "98e7247c07f0fe411c267e4384b0f600", "2ff58d80033927ab8ef4d4587514f0fb"),
        (32, "cea7403d4d606b6e074ec5d3baf39d18", "d0d1c8a799996bf0265b98b5d48ab919"),
    ])
    func gcmAgreesWithItsSpecification(keySize: Int, ciphertext: String, tag: String) throws {
        let key = SymmetricKey(data: Data(count: keySize))
        let box = try AES.GCM.seal(Data(count: 16), using: key, nonce: AES.GCM.Nonce(data: Data(count: 12)))
        #expect(box.combined == Data(count: 12) + data(ciphertext + tag))
        #expect(try AES.GCM.open(AES.GCM.SealedBox(combined: #require(box.combined)), using: key) == Data(count: 16))
    }

    /// Its test case 6, with a nonce of 60 bytes and additional data.
    @Test func gcmTakesALongNonce() throws {
        let nonce = data(
            "9313225df88406e555909c5aff5269aa6a7a9538534f7da1e4c303d2a318a728c3c0c95156809539fcf0e2429a6b525416aedbf5a0de6a57a637b39b"
        )
        let message = data(
            "d9313225f88406e5a55909c5aff5269a86a7a9531534f7da2e4c303d8a318a721c3c0c95956809532fcf0e2449a6b525b16aedf5aa0de657ba637b39"
        )
        let box = try AES.GCM.seal(
            message, using: SymmetricKey(data: data("feffe9928665731c6d6a8f9467308308")),
            nonce: AES.GCM.Nonce(data: nonce),
            authenticating: data("feedfacedeadbeeffeedfacedeadbeefabaddad2"))
        #expect(hex(box.tag) == "619cc5aefffe0bfa462af43c1699d050")
        #expect(box.combined == nil)
    }

    @Test func aBoxOpensOnlyWithItsKeyAndItsAdditionalData() throws {
        let key = SymmetricKey(size: .bits256)
        let box = try AES.GCM.seal(abc, using: key, authenticating: abc)
        #expect(try AES.GCM.seal(abc, using: key, authenticating: abc).combined != box.combined)
        #expect(throws: CryptoKitError.authenticationFailure) { try AES.GCM.open(box, using: key) }
        #expect(throws: CryptoKitError.authenticationFailure) {
            try AES.GCM.open(box, using: SymmetricKey(size: .bits256), authenticating: abc)
        }
        #expect(throws: CryptoKitError.incorrectKeySize) { try AES.GCM.seal(abc, using: SymmetricKey(data: abc)) }
        #expect(throws: CryptoKitError.incorrectParameterSize) { try AES.GCM.SealedBox(combined: Data(count: 27)) }
    }
}
