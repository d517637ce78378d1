import AppInterface
import Basics
import Cryptography

/// How far a keychain call got with the proofs at hand.
package enum KeychainAttempt: Sendable {
    case done(KeychainStatus, ItemResult?)
    /// Nothing has changed. The call can be made again once this is met.
    case needs(Demand)
}

/// A whole keychain call, from its request to the result that its flags ask for.
extension Phone {
    package mutating func attempt(_ request: KeychainRequest, with proofs: [MatchProof], random: inout RandomSource)
        -> KeychainAttempt
    {
        do throws(KeychainStatus) {
            switch request.operation {
            case .add:
                let row = try keychain.add(request.query, at: clocks.wall, enclave: enclave, random: &random)
                return .done(.errSecSuccess, try result(of: row, data: request.query.fields.data ?? [], for: request))
            case .copyMatching:
                let rows = try rowsToRead(for: request, with: proofs)
                if let demand = try firstUnmetDemand(of: rows, with: proofs) { return .needs(demand) }
                return .done(.errSecSuccess, try read(rows, for: request, with: proofs))
            case .update(let changes):
                if let group = changes.accessGroup { try request.query.requireEntitlement(to: group) }
                let rows = try keychain.visibleRows(matching: request.query, enclave: enclave)
                if let demand = try firstUnmetDemand(of: rows, with: proofs) { return .needs(demand) }
                try keychain.update(
                    rows, to: changes, spending: proofs, at: clocks.wall, enclave: &enclave, random: &random)
            case .delete: try keychain.delete(request.query)
            }
            return .done(.errSecSuccess, nil)
        } catch {
            return .done(error, nil)
        }
    }

    private mutating func rowsToRead(for request: KeychainRequest, with proofs: [MatchProof]) throws(KeychainStatus)
        -> [KeychainRow]
    {
        var rows: [KeychainRow] = []
        for row in try keychain.visibleRows(matching: request.query, enclave: enclave) {
            if request.skipsProtectedItems, try firstUnmetDemand(of: [row], with: proofs) != nil { continue }
            rows.append(row)
            if rows.count == request.limit ?? 1 { break }
        }
        guard !rows.isEmpty else { throw .errSecItemNotFound }
        return rows
    }

    /// It counts even if only attributes are asked for, so a search is refused wherever a read would be.
    private func firstUnmetDemand(of rows: [KeychainRow], with proofs: [MatchProof]) throws(KeychainStatus) -> Demand? {
        guard rows.allSatisfy({ enclave.classKeys[$0.value.accessibility] != nil }) else {
            throw .errSecInteractionNotAllowed
        }
        for row in rows where !row.value.flags.isEmpty {
            let demand = enclave.demand(of: row.value)
            if !demand.isMet(by: proofs) { return demand }
        }
        return nil
    }

    private mutating func read(_ rows: [KeychainRow], for request: KeychainRequest, with proofs: [MatchProof])
        throws(KeychainStatus) -> ItemResult?
    {
        var results: [ItemResult] = []
        for row in rows {
            let data = try keychain.value(of: row, spending: proofs, enclave: &enclave)
            if let result = try result(of: row, data: data, for: request) { results.append(result) }
        }
        let wantsList = request.limit ?? 1 > 1
        return if wantsList && !results.isEmpty { .list(results) } else { results.first }
    }

    /// One flag gives its thing bare, and several give a dictionary. On an iPhone a password has no reference.
    private func result(of row: KeychainRow, data: Bytes, for request: KeychainRequest) throws(KeychainStatus)
        -> ItemResult?
    {
        let returns = request.returns
        if returns.isEmpty || returns == [.returnReference] { return nil }
        if returns == [.returnData] { return .bytes(data) }
        let reference = row.reference
        if returns == [.returnPersistentReference] { return .bytes(reference) }
        var entries: [ItemKey: ItemValue] = [:]
        var dictionary: ItemDictionary = [:]
        if returns.contains(.returnData) { entries[.data] = .bytes(data) }
        if returns.contains(.returnPersistentReference) { entries[.persistentReference] = .bytes(reference) }
        if returns.contains(.returnAttributes) {
            let item = try keychain.attributes(of: row, enclave: enclave)
            for (attribute, value) in item.values { dictionary[attribute.rawValue] = value }
            entries[.accessGroup] = .text(item.accessGroup)
            entries[.accessible] = .text(row.value.accessibility.code)
            var control = row.value.protection
            control.isImplied = control.flags.isEmpty
            entries[.accessControl] = .accessControl(control)
            entries[.creationDate] = .date(row.created)
            entries[.modificationDate] = .date(row.modified)
            if returns.contains(.returnReference) { entries[.itemClass] = .text(item.itemClass.rawValue) }
        }
        for (key, value) in entries { dictionary[key.rawValue] = value }
        return .dictionary(dictionary)
    }
}
