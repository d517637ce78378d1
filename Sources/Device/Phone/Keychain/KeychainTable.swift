import AppInterface
import Basics
import Cryptography

/// The rows, and an index of keyed digests by which a query finds them. It knows no rule of access.
package struct KeychainTable: Sendable {
    private let crypto: any CryptoSuite
    private let digestKey: Bytes

    /// Oldest first, so their serials rise. Nearly every phone has one page, whose rows are given without a copy.
    private var pages: [KeychainPage] = []
    private(set) var nextSerial: Int = 1

    init(crypto: any CryptoSuite, random: inout RandomSource) {
        self.crypto = crypto
        digestKey = random.bytes(32)
    }

    // MARK: Finding

    /// Oldest first.
    package var rows: [KeychainRow] { if pages.count == 1 { pages[0].rows } else { pages.flatMap(\.rows) } }

    /// How many rows there are, and the bytes of their attributes and values.
    package var usage: (items: Int, bytes: Int) {
        (pages.reduce(0) { $0 + $1.rows.count }, pages.reduce(0) { $0 + $1.byteCount })
    }

    /// In the order of the groups, and oldest first within each.
    func rows(matching query: ItemQuery, in groups: [String]) -> [KeychainRow] {
        var found: [KeychainRow] = []
        for group in groups {
            let candidates = candidates(for: query, in: group)
            found += candidates.filter { row in
                let isNamed = query.persistentReference == nil || query.persistentReference == row.reference
                return isNamed && query.admits(row)
            }
        }
        return found
    }

    func rows(withLookup lookup: Int) -> [KeychainRow] { rows(withAll: [lookup]) }

    func hasRow(withLookup lookup: Int) -> Bool { pages.contains { $0.has(lookup) } }

    package func value(withLookup lookup: Int) -> ProtectedValue? {
        for page in pages {
            if let value = page.value(withLookup: lookup) { return value }
        }
        return nil
    }

    /// Those whose values the earlier table did not have.
    package func rows(writtenSince earlier: KeychainTable) -> [KeychainRow] {
        var written: [KeychainRow] = []
        for index in pages.indices {
            if index < earlier.pages.count, earlier.pages[index].rows == pages[index].rows { continue }
            written += pages[index].rows.filter {
                earlier.row(withSerial: $0.serial)?.value.ciphertext != $0.value.ciphertext
            }
        }
        return written
    }

    package func hasSameRows(as other: KeychainTable) -> Bool {
        pages.elementsEqual(other.pages) { $0.rows == $1.rows }
    }

    /// It ends in a keyed digest, so that one from an erased phone names nothing on this one.
    var nextReference: Bytes {
        let number = Bytes(bigEndian: nextSerial)
        return number + crypto.hash(digestKey + number).prefix(12)
    }

    private func candidates(for query: ItemQuery, in group: String) -> [KeychainRow] {
        if let itemClass = query.itemClass { return rows(withAll: digests(of: query, itemClass, group)) }
        let ofBothClasses = [ItemClass.genericPassword, .internetPassword].flatMap {
            rows(withAll: digests(of: query, $0, group))
        }
        return ofBothClasses.sorted { $0.serial < $1.serial }
    }

    private func digests(of query: ItemQuery, _ itemClass: ItemClass, _ group: String) -> [Int] {
        let values = query.fields.values
        let primaryKey = itemClass.primaryKey
        let isPrimaryKey = values.count == primaryKey.count && primaryKey.allSatisfy { values[$0] != nil }
        // That of the class and the group comes last, since nearly every page has it.
        let wanted = if isPrimaryKey { [primaryKey] } else { values.map { [$0.key] } + [[]] }
        return wanted.map { digest(of: $0, itemClass, group) { values[$0] } }
    }

    private func rows(withAll digests: [Int]) -> [KeychainRow] {
        if pages.count == 1 { pages[0].rows(withAll: digests) } else { pages.flatMap { $0.rows(withAll: digests) } }
    }

    private func row(withSerial serial: Int) -> KeychainRow? {
        page(of: serial).flatMap { pages[$0].row(withSerial: serial) }
    }

    private func page(of serial: Int) -> Int? { pages.lastIndex { $0.rows[0].serial <= serial } }

    // MARK: Digests

    func lookup(of item: ItemAttributes) -> Int {
        digest(of: item.itemClass.primaryKey, item.itemClass, item.accessGroup) { item.values[$0] }
    }

    /// Of a generic password that is not synchronized.
    package func lookup(service: String, account: String, group: String) -> Int {
        let values = ItemQuery(entitlements: [], service: service, account: account).fields.values
        return digest(of: ItemClass.genericPassword.primaryKey, .genericPassword, group) { values[$0] }
    }

    /// One for the class and group alone, and one for each attribute.
    func digests(of item: ItemAttributes) -> [Int] {
        let singles = Attribute.allCases.filter { item.values[$0] != nil }.map { [$0] }
        return ([[]] + singles).map { digest(of: $0, item.itemClass, item.accessGroup) { item.values[$0] } }
    }

    private func digest(
        of attributes: [Attribute], _ itemClass: ItemClass, _ group: String, value: (Attribute) -> ItemValue?
    ) -> Int {
        var input = Packer()
        input.put(digestKey)
        input.put(itemClass.rawValue)
        input.put(group)
        for attribute in attributes {
            input.put(attribute.rawValue)
            input.put(value(attribute)?.searchBytes ?? [])
        }
        return crypto.hash(input.bytes).withUnsafeBytes { $0.loadUnaligned(as: Int.self) }
    }

    // MARK: Changing

    mutating func append(_ row: KeychainRow) {
        if pages.last?.isFull != false { pages.append(KeychainPage()) }
        pages[pages.count - 1].append(row)
        nextSerial = max(nextSerial, row.serial + 1)
    }

    /// In place of the row with the same serial.
    mutating func replace(_ row: KeychainRow) {
        if let index = page(of: row.serial) { pages[index].replace(row) }
    }

    mutating func remove(_ doomed: [KeychainRow]) {
        for row in doomed {
            guard let index = page(of: row.serial) else { continue }
            pages[index].remove(row)
            if pages[index].rows.isEmpty { pages.remove(at: index) }
        }
    }

    /// What a jailbreak does when it puts an earlier copy of the table back.
    package mutating func replaceAll(with earlier: [KeychainRow]) {
        pages = []
        for row in earlier { append(row) }
    }
}
