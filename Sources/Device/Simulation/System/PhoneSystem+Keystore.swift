import AppInterface
import Basics

/// The calls to Android's Keystore.
extension PhoneSystem {
    package mutating func setKey(_ alias: String, to value: Bytes, binding: KeyBinding) throws(KeystoreError) {
        guard !hasCrashed else { return }
        do throws(KeystoreError) {
            if !records.contains(alias), spendWriteFault() { throw .unavailable }
            try phone.keystore.set(value, alias: alias, binding: binding, enclave: phone.enclave, random: &random)
        } catch {
            record(.setKey(alias, to: value, binding, answer: error))
            throw error
        }
        recordWrite(.setKey(alias, to: value, binding, answer: nil))
    }

    package mutating func prepareKey(_ alias: String) throws(KeystoreError) {
        do { try phone.keystore.prepare(alias, enclave: phone.enclave) } catch {
            record(.prepareKey(alias, answer: error))
            throw error
        }
        record(.prepareKey(alias, answer: nil))
    }

    package mutating func readKey(_ alias: String, context: String?) throws(KeystoreError) -> Bytes? {
        let proofs = context.flatMap { calls.contexts[.named($0)] }?.proofs(on: phone) ?? []
        let answer = Result { () throws(KeystoreError) in
            try phone.keystore.read(alias, spending: proofs, enclave: &phone.enclave)
        }
        record(.readKey(alias, answer: answer))
        return try answer.get()
    }

    package mutating func deleteKey(_ alias: String) throws(KeystoreError) {
        guard !hasCrashed else { return }
        guard phone.keystore.entries[alias] != nil else { return record(.deleteKey(alias, answer: nil)) }
        guard !faults.deletesFail else {
            record(.deleteKey(alias, answer: .unavailable))
            throw .unavailable
        }
        phone.keystore.entries[alias] = nil
        recordWrite(.deleteKey(alias, answer: nil))
    }
}
