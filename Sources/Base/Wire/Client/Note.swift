import Basics
import Cryptography

/// K_encryption: random, and the only key that opens the notes.
package typealias VaultKey = Key<Note>

/// One entry of an account's vault. The backend holds them only sealed.
package struct Note: Sendable, Equatable, Packable {
    package var title: String
    package var body: String

    package init(title: String, body: String) {
        self.title = title
        self.body = body
    }

    package init(from input: inout Unpacker) {
        title = input.string()
        body = input.string()
    }

    package func pack(into output: inout Packer) {
        output.put(title)
        output.put(body)
    }

    package static func seal(_ notes: [Note], with key: VaultKey, crypto: any CryptoSuite, random: inout RandomSource)
        -> Bytes
    {
        var output = Packer()
        output.put(list: notes)
        return crypto.seal(output.bytes, with: key, context: "notes", random: &random)
    }

    package static func open(_ sealed: Bytes?, with key: VaultKey, crypto: any CryptoSuite) -> [Note]? {
        guard let plain = sealed.flatMap({ crypto.open($0, with: key, context: "notes") }) else { return nil }
        var input = Unpacker(plain)
        return input.list()
    }
}
