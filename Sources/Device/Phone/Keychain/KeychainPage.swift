/// Some neighboring rows of the keychain, with their index. Each step copies the world, and a write then copies one page.
struct KeychainPage: Sendable {
    private static let capacity: Int = 64

    /// Oldest first.
    private(set) var rows: [KeychainRow] = []
    /// For each digest, a bit for each row that has it.
    private var placesByDigest: [Int: UInt64] = [:]

    var isFull: Bool { rows.count == Self.capacity }

    /// By index, since taking a row out would copy it.
    var byteCount: Int {
        rows.indices.reduce(0) { $0 + rows[$1].sealedAttributes.count + rows[$1].value.ciphertext.count }
    }

    func has(_ digest: Int) -> Bool { placesByDigest[digest] != nil }

    func rows(withAll digests: [Int]) -> [KeychainRow] {
        var places = UInt64.max
        for digest in digests where places != 0 { places &= placesByDigest[digest] ?? 0 }
        guard places != 0 else { return [] }
        return rows.indices.filter { places >> $0 & 1 == 1 }.map { rows[$0] }
    }

    func value(withLookup lookup: Int) -> ProtectedValue? {
        placesByDigest[lookup].map { rows[$0.trailingZeroBitCount].value }
    }

    func row(withSerial serial: Int) -> KeychainRow? { place(of: serial).map { rows[$0] } }

    mutating func append(_ row: KeychainRow) {
        rows.append(row)
        index(rowAt: rows.count - 1)
    }

    /// In place of the row with the same serial.
    mutating func replace(_ row: KeychainRow) {
        guard let place = place(of: row.serial) else { return }
        let digestsChange = rows[place].digests != row.digests
        rows[place] = row
        if digestsChange { indexAnew() }
    }

    mutating func remove(_ row: KeychainRow) {
        rows.removeAll { $0.serial == row.serial }
        indexAnew()
    }

    private func place(of serial: Int) -> Int? { rows.indices.first { rows[$0].serial == serial } }

    private mutating func index(rowAt place: Int) {
        for digest in rows[place].digests + [rows[place].lookup] { placesByDigest[digest, default: 0] |= 1 << place }
    }

    private mutating func indexAnew() {
        placesByDigest = [:]
        for place in rows.indices { index(rowAt: place) }
    }
}
