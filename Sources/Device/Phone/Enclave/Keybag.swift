import AppInterface
import Basics
import Cryptography

package typealias ClassKey = Key<Keybag>

/// The class keys that the enclave holds at one moment. A class is locked exactly when its key is not here.
package struct Keybag: Sendable, Equatable, Packable {
    static let context: String = "keybag"

    private var keys: [ClassKey?] = Array(repeating: nil, count: Accessibility.allCases.count)

    init() {}

    package subscript(accessibility: Accessibility) -> ClassKey? {
        get { keys[accessibility.rawValue] }
        set { keys[accessibility.rawValue] = newValue }
    }

    func keeping(_ isKept: (Accessibility) -> Bool) -> Keybag {
        var bag = self
        for accessibility in Accessibility.allCases where !isKept(accessibility) { bag[accessibility] = nil }
        return bag
    }

    func merging(_ other: Keybag) -> Keybag {
        var bag = self
        bag.keys = zip(keys, other.keys).map { $0 ?? $1 }
        return bag
    }

    package init(from input: inout Unpacker) { keys = keys.map { _ in ClassKey(bytes: input.bytes()) } }

    package func pack(into output: inout Packer) {
        for key in keys { (key?.secret ?? Secret([])).withBytes { output.put($0) } }
    }

    func sealed<Purpose>(with key: Key<Purpose>, crypto: any CryptoSuite, random: inout RandomSource) -> Bytes {
        Secret(packed).withBytes { crypto.seal($0, with: key, context: Self.context, random: &random) }
    }

    init?<Purpose>(opening sealed: Bytes, with key: Key<Purpose>, crypto: any CryptoSuite) {
        guard var plain = crypto.open(sealed, with: key, context: Self.context) else { return nil }
        defer { plain.wipe() }
        self.init(packed: plain)
    }
}
