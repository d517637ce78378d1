import Basics
import Cryptography

/// Each class has its own, so attributes are locked whenever values are.
private typealias TableKey = Key<KeychainTable>

/// A row of the table, as it lies on disk.
package struct KeychainRow: Sendable, Equatable, Packable {
    /// Rises with each item that is added, and is never used twice.
    let serial: Int
    /// `kSecValuePersistentRef`, which travels with the row in a backup.
    let reference: Bytes
    /// The digest of the primary key.
    package internal(set) var lookup: Int
    /// The digests by which any other query finds the row. So a search decrypts nothing, and needs no class key.
    var digests: [Int]
    /// Under the table key of the row's class.
    package internal(set) var sealedAttributes: Bytes
    package internal(set) var value: ProtectedValue
    let created: Milliseconds
    var modified: Milliseconds

    func attributes(openedWith classKey: ClassKey, crypto: any CryptoSuite) -> ItemAttributes? {
        let plain = crypto.open(sealedAttributes, with: Self.tableKey(classKey, crypto), context: "attributes")
        return plain.flatMap(ItemAttributes.init(packed:))
    }

    mutating func seal(
        _ item: ItemAttributes, under classKey: ClassKey, crypto: any CryptoSuite, random: inout RandomSource
    ) {
        let key = Self.tableKey(classKey, crypto)
        sealedAttributes = crypto.seal(item.packed, with: key, context: "attributes", random: &random)
    }

    private static func tableKey(_ classKey: ClassKey, _ crypto: any CryptoSuite) -> TableKey {
        TableKey(crypto.derive(from: classKey.secret, salt: [], info: "table"))
    }
}

extension KeychainRow {
    package init(from input: inout Unpacker) {
        serial = input.int()
        reference = input.bytes()
        lookup = input.int()
        digests = (0..<input.length()).map { _ in input.int() }
        sealedAttributes = input.bytes()
        value = ProtectedValue(from: &input)
        created = input.int()
        modified = input.int()
    }

    package func pack(into output: inout Packer) {
        output.put(serial)
        output.put(reference)
        output.put(lookup)
        output.put(digests.count)
        for digest in digests { output.put(digest) }
        output.put(sealedAttributes)
        value.pack(into: &output)
        output.put(created)
        output.put(modified)
    }
}
