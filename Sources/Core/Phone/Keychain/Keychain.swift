import AppInterface
import Basics
import Cryptography

package typealias TableKey = Key<Keychain>

/// The iPhone's keychain: `SecItemAdd`, `SecItemCopyMatching`, `SecItemUpdate` and `SecItemDelete`.
package struct Keychain: Sendable {
    private let crypto: any CryptoSuite
    /// Cached outside the enclave, as on a real phone, so that a search needs no class key.
    package let tableKey: TableKey
    private let lookupKey: Bytes
    package var rows: [KeychainRow] = []

    init(tableKey: TableKey, crypto: any CryptoSuite) {
        self.crypto = crypto
        self.tableKey = tableKey
        lookupKey = crypto.derive(from: tableKey.secret, salt: [], info: "lookup").withBytes { $0 }
    }

    package mutating func add(
        _ value: Bytes, as query: ItemQuery, accessible: Accessibility? = nil, accessControl: AccessControl? = nil,
        enclave: SecureEnclave, random: inout RandomSource
    ) throws(KeychainStatus) {
        // An access control carries its own class, so naming one beside it is a mistake.
        guard accessible == nil || accessControl == nil, accessControl?.flags.areValid ?? true else {
            throw .errSecParam
        }
        guard let group = try groups(of: query).first else { throw .errSecMissingEntitlement }
        let attributes = ItemAttributes(accessGroup: group, service: query.service ?? "", account: query.account ?? "")
        let accessibility = accessControl?.accessibility ?? accessible ?? .whenUnlocked
        let flags = accessControl?.flags ?? []
        guard enclave.hasPasscode || (flags.isEmpty && accessibility != .whenPasscodeSetThisDeviceOnly) else {
            throw .errSecAuthFailed
        }
        let protected = try protect(value, as: accessibility, flags: flags, enclave: enclave, random: &random)
        let lookup = lookup(attributes)
        guard !rows.contains(where: { $0.lookup == lookup }) else { throw .errSecDuplicateItem }
        let sensorIsUsable = enclave.sensor.hasEnrollments && !enclave.sensor.isLockedOut
        guard sensorIsUsable || flags.alternatives.contains(where: { !$0.contains(where: \.isBiometric) }) else {
            throw .errSecAuthFailed
        }
        let sealed = crypto.seal(attributes.packed, with: tableKey, context: "attributes", random: &random)
        rows.append(KeychainRow(lookup: lookup, sealedAttributes: sealed, value: protected))
    }

    package func read(_ query: ItemQuery, spending proofs: [MatchProof] = [], enclave: inout SecureEnclave)
        throws(KeychainStatus) -> Bytes
    {
        let row = try row(matching: query)
        do { return try enclave.reveal(row.value, spending: proofs) } catch { throw KeychainStatus(error) }
    }

    /// Replacing a protected value takes the same proof as reading it.
    package mutating func update(
        _ query: ItemQuery, to value: Bytes, spending proofs: [MatchProof] = [], enclave: inout SecureEnclave,
        random: inout RandomSource
    ) throws(KeychainStatus) {
        let index = try indices(matching: query)[0]
        let old = rows[index].value
        if !old.flags.isEmpty { _ = try read(query, spending: proofs, enclave: &enclave) }
        rows[index].value = try protect(
            value, as: old.accessibility, flags: old.flags, enclave: enclave, random: &random)
    }

    package mutating func delete(_ query: ItemQuery) throws(KeychainStatus) {
        for index in try indices(matching: query).sorted(by: >) { rows.remove(at: index) }
    }

    /// Attributes only, which takes no prompt.
    package func search(_ query: ItemQuery) throws(KeychainStatus) -> [ItemAttributes] {
        try indices(matching: query).compactMap { attributes(of: rows[$0]) }
    }

    package func row(matching query: ItemQuery) throws(KeychainStatus) -> KeychainRow {
        rows[try indices(matching: query)[0]]
    }

    package func attributes(of row: KeychainRow) -> ItemAttributes? {
        crypto.open(row.sealedAttributes, with: tableKey, context: "attributes").flatMap(ItemAttributes.init(packed:))
    }

    /// Never empty.
    private func indices(matching query: ItemQuery) throws(KeychainStatus) -> [Int] {
        let groups = try groups(of: query)
        let found: [Int]
        if let service = query.service, let account = query.account {
            found = groups.compactMap { group in
                let lookup = lookup(ItemAttributes(accessGroup: group, service: service, account: account))
                return rows.firstIndex { $0.lookup == lookup }
            }
        } else {
            found = rows.indices.filter { index in
                guard let item = attributes(of: rows[index]), groups.contains(item.accessGroup) else { return false }
                return query.service ?? item.service == item.service && query.account ?? item.account == item.account
            }
        }
        guard !found.isEmpty else { throw .errSecItemNotFound }
        return found
    }

    private func groups(of query: ItemQuery) throws(KeychainStatus) -> [String] {
        guard let named = query.accessGroup else { return query.entitlements }
        guard query.entitlements.contains(named) else { throw .errSecMissingEntitlement }
        return [named]
    }

    private func lookup(_ attributes: ItemAttributes) -> Bytes {
        var input = attributes.packed
        input += lookupKey
        return crypto.hash(input)
    }

    private func protect(
        _ value: Bytes, as accessibility: Accessibility, flags: AccessFlags, enclave: SecureEnclave,
        random: inout RandomSource
    ) throws(KeychainStatus) -> ProtectedValue {
        do { return try enclave.protect(value, as: accessibility, flags: flags, random: &random) } catch {
            throw KeychainStatus(error)
        }
    }
}

extension KeychainStatus {
    fileprivate init(_ error: EnclaveError) {
        switch error {
        case .classIsLocked, .proofIsNeeded: self = .errSecInteractionNotAllowed
        case .proofIsRefused, .keyIsDestroyed: self = .errSecAuthFailed
        }
    }
}
