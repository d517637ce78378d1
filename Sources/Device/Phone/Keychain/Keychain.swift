import AppInterface
import Basics
import Cryptography

/// The iPhone's keychain: what may be added, read and changed, and with which status it is refused.
package struct Keychain: Sendable {
    package var table: KeychainTable
    /// Both this and `errSecAuthFailed` are reported of real phones.
    package var invalidatedItemsReadAsMissing: Bool = false

    // MARK: Finding and reading

    /// Readable or not, and never empty.
    package func rows(matching query: ItemQuery) throws(KeychainStatus) -> [KeychainRow] {
        let found = table.rows(matching: query, in: try query.accessGroups())
        guard !found.isEmpty else { throw .errSecItemNotFound }
        return found
    }

    /// Those that a read or an update comes upon. It is never empty.
    mutating func visibleRows(matching query: ItemQuery, enclave: SecureEnclave) throws(KeychainStatus) -> [KeychainRow]
    {
        let found = try rows(matching: query)
        guard dropUndecodable(among: found, enclave: enclave) else { return found }
        return try rows(matching: query)
    }

    /// An item that reads as missing is one that cannot be decoded, and whatever comes upon it deletes it.
    @discardableResult
    private mutating func dropUndecodable(among rows: [KeychainRow], enclave: SecureEnclave) -> Bool {
        guard invalidatedItemsReadAsMissing else { return false }
        let undecodable = rows.filter { enclave.isInvalidated($0.value) }
        table.remove(undecodable)
        return !undecodable.isEmpty
    }

    package func value(of row: KeychainRow, spending proofs: [MatchProof], enclave: inout SecureEnclave)
        throws(KeychainStatus)
        -> Bytes
    {
        do { return try enclave.reveal(row.value, spending: proofs) } catch { throw KeychainStatus(error) }
    }

    package func attributes(of row: KeychainRow, enclave: SecureEnclave) throws(KeychainStatus) -> ItemAttributes {
        guard let classKey = enclave.classKeys[row.value.accessibility] else { throw .errSecInteractionNotAllowed }
        guard let item = row.attributes(openedWith: classKey, crypto: enclave.crypto) else { throw .errSecAuthFailed }
        return item
    }

    // MARK: Writing

    @discardableResult
    package mutating func add(
        _ query: ItemQuery, at time: Milliseconds, enclave: SecureEnclave, random: inout RandomSource
    ) throws(KeychainStatus) -> KeychainRow {
        let protection = try query.fields.protection() ?? AccessControl(accessibility: .whenUnlocked, flags: [])
        guard let itemClass = query.itemClass, query.persistentReference == nil else { throw .errSecParam }
        guard let group = try query.accessGroups().first else { throw .errSecMissingEntitlement }
        let item = ItemAttributes(itemClass: itemClass, accessGroup: group, values: query.fields.values)
        try requireFit(protection, item)
        var row = KeychainRow(
            serial: table.nextSerial, reference: table.nextReference, lookup: 0, digests: [], sealedAttributes: [],
            value: try protect(query.fields.data ?? [], as: protection, enclave: enclave, random: &random),
            created: time, modified: time)
        try label(&row, with: item, enclave: enclave, random: &random)
        dropUndecodable(among: table.rows(withLookup: row.lookup), enclave: enclave)
        guard !table.hasRow(withLookup: row.lookup) else { throw .errSecDuplicateItem }
        try requireSensor(for: protection, enclave: enclave)
        table.append(row)
        return row
    }

    /// Changes all of them, or none. A protected item takes the same proof as for reading it.
    package mutating func update(
        _ rows: [KeychainRow], to changes: ItemFields, spending proofs: [MatchProof] = [], at time: Milliseconds,
        enclave: inout SecureEnclave, random: inout RandomSource
    ) throws(KeychainStatus) {
        var changed: [KeychainRow] = []
        var newLookups: Set<Int> = []
        for old in rows {
            var row = try applying(changes, to: old, spending: proofs, enclave: &enclave, random: &random)
            row.modified = time
            if row.lookup != old.lookup {
                let isFree = !table.hasRow(withLookup: row.lookup) && newLookups.insert(row.lookup).inserted
                guard isFree else { throw .errSecDuplicateItem }
            }
            changed.append(row)
        }
        for row in changed { table.replace(row) }
    }

    /// It takes no prompt and no class key.
    package mutating func delete(_ query: ItemQuery) throws(KeychainStatus) { table.remove(try rows(matching: query)) }

    /// Takes in a row of a backup, if the class key is the one that it was stored under.
    mutating func restore(
        _ old: KeychainRow, with classKey: ClassKey, enclave: SecureEnclave, random: inout RandomSource
    ) {
        guard let item = old.attributes(openedWith: classKey, crypto: enclave.crypto),
            let value = old.value.open(innerKey: old.value.wrappedKeys[0], with: classKey, crypto: enclave.crypto)
        else { return }
        var row = old
        do {
            row.value = try protect(value, as: old.value.protection, enclave: enclave, random: &random)
            try label(&row, with: item, enclave: enclave, random: &random)
        } catch { return }
        table.append(row)
    }

    private func applying(
        _ changes: ItemFields, to old: KeychainRow, spending proofs: [MatchProof], enclave: inout SecureEnclave,
        random: inout RandomSource
    ) throws(KeychainStatus) -> KeychainRow {
        let newProtection = try changes.protection()
        var row = old
        if let newProtection {
            let oldValue = try value(of: old, spending: proofs, enclave: &enclave)
            row.value = try protect(changes.data ?? oldValue, as: newProtection, enclave: enclave, random: &random)
            try requireSensor(for: newProtection, enclave: enclave)
        } else {
            do { row.value = try enclave.rewrite(old.value, to: changes.data, spending: proofs, random: &random) } catch
            {
                throw KeychainStatus(error)
            }
        }
        guard newProtection != nil || changes.accessGroup != nil || changes.values.count > 0 else { return row }
        var item = try attributes(of: old, enclave: enclave)
        guard changes.values.allSatisfy({ item.itemClass.has($0.key) }) else { throw .errSecNoSuchAttr }
        item.accessGroup = changes.accessGroup ?? item.accessGroup
        for (attribute, value) in changes.values { item.values[attribute] = value }
        try requireFit(row.value.protection, item)
        try label(&row, with: item, enclave: enclave, random: &random)
        return row
    }

    private func protect(
        _ value: Bytes, as protection: AccessControl, enclave: SecureEnclave, random: inout RandomSource
    ) throws(KeychainStatus) -> ProtectedValue {
        let needsPasscode = !protection.flags.isEmpty || protection.accessibility == .whenPasscodeSetThisDeviceOnly
        guard enclave.hasPasscode || !needsPasscode else { throw .errSecAuthFailed }
        do {
            return try enclave.protect(value, as: protection.accessibility, flags: protection.flags, random: &random)
        } catch {
            throw KeychainStatus(error)
        }
    }

    /// Gives the row its digests and its sealed attributes.
    private func label(
        _ row: inout KeychainRow, with item: ItemAttributes, enclave: SecureEnclave, random: inout RandomSource
    ) throws(KeychainStatus) {
        guard let classKey = enclave.classKeys[row.value.accessibility] else { throw .errSecInteractionNotAllowed }
        row.lookup = table.lookup(of: item)
        row.digests = table.digests(of: item)
        row.seal(item, under: classKey, crypto: enclave.crypto, random: &random)
    }

    private func requireFit(_ protection: AccessControl, _ item: ItemAttributes) throws(KeychainStatus) {
        guard protection.flags.areModeled else { throw .errSecUnimplemented }
        // No other device could open it.
        guard protection.flags.isEmpty || item.values[.synchronizable] == .number(0) else { throw .errSecParam }
    }

    /// An item that names biometry is bound to the enrollments, even if it takes the passcode too.
    private func requireSensor(for protection: AccessControl, enclave: SecureEnclave) throws(KeychainStatus) {
        guard protection.flags.nameBiometry else { return }
        guard enclave.sensor.hasEnrollments, !enclave.sensor.isLockedOut else { throw .errSecAuthFailed }
    }
}

extension KeychainStatus {
    init(_ error: EnclaveError) {
        switch error {
        case .classIsLocked, .proofIsNeeded: self = .errSecInteractionNotAllowed
        case .proofIsRefused, .keyIsDestroyed: self = .errSecAuthFailed
        }
    }
}
