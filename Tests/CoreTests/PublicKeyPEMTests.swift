import Basics
import Cryptography
import Testing

struct PublicKeyPEMTests {
    /// The example of RFC 8410, section 10.1.
    private static let key = Bytes(hex: "19bf44096984cdfe8541bac167dc3b96c85086aa30b6b6cb0c5c38ad703166e1") ?? []
    private static let text = block("MCowBQYDK2VwAyEAGb9ECWmEzf6FQbrBZ9w7lshQhqowtrbLDFw4rXAxZuE=")

    private static func block(_ body: String) -> String {
        "-----BEGIN PUBLIC KEY-----\n\(body)\n-----END PUBLIC KEY-----\n"
    }

    @Test func keysAreWrittenAsTheStandardShows() {
        #expect(PublicKeyPEM.text(of: [Self.key, Self.key]) == Self.text + Self.text)
    }

    @Test(arguments: [
        text, text.replacing("\n", with: "\r\n"), text.replacing("\n", with: "  \n    "), String(text.dropLast()),
        "The key, as promised:\n\n" + text + "Regards\n",
    ])
    func aKeyIsReadAsPeopleSaveAndPasteIt(saved: String) {
        #expect(PublicKeyPEM.keys(in: saved) == [Self.key])
    }

    @Test(arguments: [
        block("not base64 at all!"), block("MCowBQYDK2Vw"), block(""),
        // The same bytes as an X25519 key.
        block("MCowBQYDK2VuAyEAGb9ECWmEzf6FQbrBZ9w7lshQhqowtrbLDFw4rXAxZuE="),
        block(
            "Proc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00000000000000000000000000000000\n\nAAAAAAAAAAAAAAAAAAAAAA=="
        ),
        text.replacing("PUBLIC", with: "PRIVATE"), "\0\n", "",
    ])
    func anythingElseIsPassedOver(other: String) {
        #expect(PublicKeyPEM.keys(in: other).isEmpty)
        #expect(PublicKeyPEM.keys(in: other + Self.text) == [Self.key])
    }
}
