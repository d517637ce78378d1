import AppInterface
import Basics
import Phone

/// The calls to the keychain and to Keystore. The log names a key of Keystore by its alias, with no service.
extension PhoneSystem {
    package var storedSecrets: StoredSecrets {
        StoredSecrets(keychain: phone.keychain, keystore: usesKeystore ? phone.keystore : nil, accessGroup: accessGroup)
    }

    package func storedSecret(_ name: ItemName) -> ProtectedValue? {
        if usesKeystore { return phone.keystore.entries[name.account] }
        return phone.keychain.row(named: name, in: accessGroup)?.value
    }

    // MARK: The keychain

    package mutating func addItem(_ name: ItemName, value: Bytes, protection: AccessControl) throws(KeychainStatus) {
        guard !hasCrashed else { return }
        do throws(KeychainStatus) {
            if !protection.flags.isEmpty, spendWriteFault() { throw .errSecInteractionNotAllowed }
            var item = query(for: name)
            item.fields.data = value
            item.fields.accessControl = protection
            try phone.keychain.add(item, at: phone.clocks.wall, enclave: phone.enclave, random: &random)
        } catch {
            record(.writeSecret(name, value: value, .add(protection), answer: .failure(.keychain(error))))
            throw error
        }
        phone.keychain.table.remember(name, in: accessGroup)
        didWrite(name, value: value, .add(protection))
    }

    package mutating func updateItem(_ name: ItemName, to value: Bytes) throws(KeychainStatus) {
        guard !hasCrashed else { return }
        do {
            let row = try phone.keychain.visibleRow(named: name, in: accessGroup, enclave: phone.enclave)
            try phone.keychain.update(
                [row], to: ItemFields(data: value), at: phone.clocks.wall, enclave: &phone.enclave,
                random: &random)
        } catch {
            record(.writeSecret(name, value: value, .update, answer: .failure(.keychain(error))))
            throw error
        }
        didWrite(name, value: value, .update)
    }

    package mutating func copyItem(_ name: ItemName, spending proof: MatchProof?) throws(KeychainStatus) -> Bytes {
        do {
            let row = try phone.keychain.visibleRow(named: name, in: accessGroup, enclave: phone.enclave)
            if !row.value.flags.isEmpty { note(fact: .itemWasMet(row.value.protection, isInvalidated: false)) }
            let value = try phone.keychain.value(
                of: row, spending: proof.map { [$0] } ?? [], enclave: &phone.enclave)
            record(.readSecret(name, answer: .success(value)))
            return value
        } catch {
            record(.readSecret(name, answer: .failure(.keychain(error))))
            throw error
        }
    }

    package mutating func deleteItem(_ name: ItemName) throws(KeychainStatus) {
        guard !hasCrashed else { return }
        do throws(KeychainStatus) {
            if faults.deletesFail, storedSecret(name) != nil { throw .errSecInteractionNotAllowed }
            try phone.keychain.delete(query(for: name))
        } catch {
            record(.deleteSecret(name, answer: .keychain(error)))
            throw error
        }
        recordWrite(.deleteSecret(name, answer: nil))
    }

    // MARK: Keystore

    package mutating func setKey(_ alias: String, to value: Bytes, binding: KeyBinding) throws(KeystoreError) {
        guard !hasCrashed else { return }
        do throws(KeystoreError) {
            if case .authentication = binding, spendWriteFault() { throw .unavailable }
            try phone.keystore.set(value, alias: alias, binding: binding, enclave: phone.enclave, random: &random)
        } catch {
            record(
                .writeSecret(ItemName(alias: alias), value: value, .setKey(binding), answer: .failure(.keystore(error)))
            )
            throw error
        }
        didWrite(ItemName(alias: alias), value: value, .setKey(binding))
    }

    package mutating func prepareKey(_ alias: String) throws(KeystoreError) {
        do { try phone.keystore.prepare(alias, enclave: phone.enclave) } catch {
            record(.prepareSecret(ItemName(alias: alias), answer: .keystore(error)))
            throw error
        }
        record(.prepareSecret(ItemName(alias: alias), answer: nil))
    }

    package mutating func readKey(_ alias: String, spending proof: MatchProof?) throws(KeystoreError) -> Bytes {
        do {
            let value = try phone.keystore.read(alias, spending: proof.map { [$0] } ?? [], enclave: &phone.enclave)
            record(.readSecret(ItemName(alias: alias), answer: .success(value)))
            return value
        } catch {
            record(.readSecret(ItemName(alias: alias), answer: .failure(.keystore(error))))
            throw error
        }
    }

    package mutating func deleteKey(_ alias: String) throws(KeystoreError) {
        guard !hasCrashed else { return }
        do throws(KeystoreError) {
            guard phone.keystore.entries[alias] != nil else { throw .noSuchKey }
            guard !faults.deletesFail else { throw .unavailable }
        } catch {
            record(.deleteSecret(ItemName(alias: alias), answer: .keystore(error)))
            throw error
        }
        phone.keystore.entries[alias] = nil
        recordWrite(.deleteSecret(ItemName(alias: alias), answer: nil))
    }

    // MARK: Helpers

    private func query(for name: ItemName) -> ItemQuery {
        ItemQuery(entitlements: [accessGroup], service: name.service, account: name.account)
    }

    mutating func spendWriteFault() -> Bool {
        defer { faults.failsNextKeyWrite = false }
        return faults.failsNextKeyWrite
    }

    private mutating func didWrite(_ name: ItemName, value: Bytes, _ write: SecretWrite) {
        let ciphertext = storedSecret(name)?.ciphertext ?? []
        recordWrite(.writeSecret(name, value: value, write, answer: .success(ciphertext)))
    }
}

extension ItemName {
    fileprivate init(alias: String) { self.init(service: "", account: alias) }
}
