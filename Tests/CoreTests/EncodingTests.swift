import Basics
import Testing

struct EncodingTests {
    private static let samples: [(Bytes, hex: String, base64: String)] = [
        ([], "", ""), ([0], "00", "AA=="), ([0x9a, 0xf0], "9af0", "mvA="), ([0xfb, 0xff, 0x0a], "fbff0a", "+/8K"),
    ]

    @Test(arguments: samples) func bytesAreWritten(bytes: Bytes, hex: String, base64: String) {
        #expect(bytes.hex == hex)
        #expect(bytes.base64 == base64)
    }

    @Test(arguments: samples) func bytesAreRead(bytes: Bytes, hex: String, base64: String) {
        #expect(Bytes(hex: hex) == bytes)
        #expect(Bytes(hex: hex.uppercased()) == bytes)
        #expect(Bytes(base64: base64) == bytes)
    }

    @Test(arguments: ["0", "000", "0g", "g0", "00zz", "00 11", " 00 ", "00\n", "0x00", "00\0\0", "é", "００"])
    func whatIsNotHexIsRefused(text: String) { #expect(Bytes(hex: text) == nil) }

    @Test(arguments: ["A", "AA", "AA=", "AB==", "AA==\n", "-_8K"])
    func whatIsNotBase64IsRefused(text: String) { #expect(Bytes(base64: text) == nil) }
}
