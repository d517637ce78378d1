import AppInterface
import Basics
import Cryptography

/// The rows, and an index of keyed digests by which a query finds them. It knows no rule of access.
package struct KeychainTable: Sendable {
    private let crypto: any CryptoSuite
    private let digestKey: Bytes

    /// Oldest first.
    package private(set) var rows: [KeychainRow] = []
    private var serialsByDigest: [Int: Set<Int>] = [:]
    private(set) var nextSerial: Int = 1

    init(crypto: any CryptoSuite, random: inout RandomSource) {
        self.crypto = crypto
        digestKey = random.bytes(32)
    }

    // MARK: Finding

    /// In the order of the groups, and oldest first within each.
    func rows(matching query: ItemQuery, in groups: [String]) -> [KeychainRow] {
        var found: [KeychainRow] = []
        for group in groups {
            for serial in serials(matching: query, in: group).sorted() {
                let index = position(of: serial)
                if query.admits(rows[index]) { found.append(rows[index]) }
            }
        }
        return found
    }

    func rows(withLookup lookup: Int) -> [KeychainRow] { serials(withDigest: lookup).map { rows[position(of: $0)] } }

    package func value(withLookup lookup: Int) -> ProtectedValue? {
        serialsByDigest[lookup]?.first.map { rows[position(of: $0)].value }
    }

    func serials(withDigest digest: Int) -> Set<Int> { serialsByDigest[digest] ?? [] }

    /// It ends in a keyed digest, so that one from an erased phone names nothing on this one.
    var nextReference: Bytes {
        let number = Bytes(bigEndian: nextSerial)
        return number + crypto.hash(digestKey + number).prefix(12)
    }

    private func serials(matching query: ItemQuery, in group: String) -> Set<Int> {
        guard let itemClass = query.itemClass else {
            return serials(matching: query, of: .genericPassword, in: group).union(
                serials(matching: query, of: .internetPassword, in: group))
        }
        return serials(matching: query, of: itemClass, in: group)
    }

    private func serials(matching query: ItemQuery, of itemClass: ItemClass, in group: String) -> Set<Int> {
        let values = query.fields.values
        let primaryKey = itemClass.primaryKey
        let isPrimaryKey = values.count == primaryKey.count && primaryKey.allSatisfy { values[$0] != nil }
        let wanted = if isPrimaryKey { [primaryKey] } else { [[]] + values.map { [$0.key] } }
        var sets = wanted.map { serials(withDigest: digest(of: $0, itemClass, group) { values[$0] }) }
        if let reference = query.persistentReference { sets.append(serials(namedBy: reference)) }
        guard sets.count > 1 else { return sets.first ?? [] }
        let smallest = sets.min { $0.count < $1.count } ?? []
        return smallest.filter { serial in sets.allSatisfy { $0.contains(serial) } }
    }

    private func serials(namedBy reference: Bytes) -> Set<Int> {
        let serial = reference.prefix(8).reduce(0) { $0 << 8 | Int($1) }
        let row = rows.dropFirst(position(of: serial)).first
        return if row?.reference == reference { [serial] } else { [] }
    }

    /// Where the row with that serial is, or would go.
    private func position(of serial: Int) -> Int {
        var candidates = rows.indices
        while !candidates.isEmpty {
            let middle = candidates.lowerBound + candidates.count / 2
            candidates = if rows[middle].serial < serial { candidates[(middle + 1)...] } else { candidates[..<middle] }
        }
        return candidates.lowerBound
    }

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
        rows.append(row)
        index(row)
        nextSerial = max(nextSerial, row.serial + 1)
    }

    /// In place of the row with the same serial.
    mutating func replace(_ row: KeychainRow) {
        let position = position(of: row.serial)
        if rows[position].digests != row.digests {
            unindex(rows[position])
            index(row)
        }
        rows[position] = row
    }

    mutating func remove(_ doomed: [KeychainRow]) {
        for row in doomed { unindex(row) }
        let serials = Set(doomed.map(\.serial))
        rows.removeAll { serials.contains($0.serial) }
    }

    /// What a jailbreak does when it puts an earlier copy of the table back.
    package mutating func replaceAll(with earlier: [KeychainRow]) {
        remove(rows)
        for row in earlier { append(row) }
    }

    private mutating func index(_ row: KeychainRow) {
        for digest in row.digests + [row.lookup] { serialsByDigest[digest, default: []].insert(row.serial) }
    }

    private mutating func unindex(_ row: KeychainRow) {
        for digest in row.digests + [row.lookup] {
            serialsByDigest[digest]?.remove(row.serial)
            if serialsByDigest[digest]?.isEmpty == true { serialsByDigest[digest] = nil }
        }
    }
}
