import AppInterface
import Basics
import Phone
import VaultApp
import Wire

/// `KeychainService` on the iPhone's keychain, or on Android's Keystore.
extension Surroundings {
    static let accessGroup: String = "VAULT.app"
    package static let bioKeyName: String = "biometric-key"

    package var keychainIsReadable: Bool { !phone.enclave.isBeforeFirstUnlock }

    /// The K_bio row, usable or not.
    package var bioKeyRow: ProtectedValue? { row(named: Self.bioKeyName) }

    package mutating func item(_ item: KeychainItem) -> Bytes? { read(item.rawValue, spending: []) }

    package mutating func setItem(_ item: KeychainItem, to value: Bytes) {
        guard !witness.crashed, item != .anchor || phone.enclave.hasPasscode else { return }
        observe(writing: value, to: item)
        if phone.traits.system.usesKeystore {
            let enclave = phone.enclave
            try? phone.keystore.set(
                value, alias: item.rawValue, binding: item == .anchor ? .screenLock : .unbound, enclave: enclave,
                random: &random)
        } else if (try? phone.keychain.update(
            Self.query(item.rawValue), to: value, enclave: &phone.enclave, random: &random)) == nil
        {
            let accessibility: Accessibility =
                item == .anchor ? .whenPasscodeSetThisDeviceOnly : .afterFirstUnlockThisDeviceOnly
            let enclave = phone.enclave
            try? phone.keychain.add(
                value, as: Self.query(item.rawValue), accessible: accessibility, enclave: enclave, random: &random)
        }
        didWrite(row(named: item.rawValue)?.ciphertext ?? [])
    }

    package mutating func putBiometricProtectedSecret(_ key: BioKey, protection: KeyProtection) throws(KeychainError) {
        guard !witness.crashed else { return }
        guard !faults.failsNextKeyWrite else {
            faults.failsNextKeyWrite = false
            throw KeychainError()
        }
        let enclave = phone.enclave
        do {
            try key.secret.withBytes { bytes in
                secrets.watch(bytes)
                if phone.traits.system.usesKeystore {
                    let binding = KeyBinding.authentication(
                        invalidatedByEnrollment: protection == .currentSet,
                        allowsCredential: protection.promptTakesPasscode)
                    return try phone.keystore.set(
                        bytes, alias: Self.bioKeyName, binding: binding, enclave: enclave, random: &random)
                }
                let control = AccessControl(accessibility: .whenUnlockedThisDeviceOnly, flags: protection.flags)
                try phone.keychain.add(
                    bytes, as: Self.query(Self.bioKeyName), accessControl: control, enclave: enclave, random: &random)
            }
        } catch {
            throw KeychainError()
        }
        didWrite(bioKeyRow?.ciphertext ?? [])
    }

    package func biometricSecretIsInvalidated() -> Bool {
        guard phone.traits.system.usesKeystore else { return false }
        do { try phone.keystore.prepare(Self.bioKeyName, enclave: phone.enclave) } catch {
            return error == .permanentlyInvalidated
        }
        return false
    }

    package mutating func getBiometricProtectedSecret(spending proof: MatchProof?) throws(KeychainError)
        -> BioKey
    {
        let proofs = proof.map { [MatchProof(token: $0.token, isBiometric: $0.isBiometric)] } ?? []
        guard let key = read(Self.bioKeyName, spending: proofs).flatMap({ BioKey(bytes: $0) }) else {
            throw KeychainError()
        }
        witness.releasedKey = key
        return key
    }

    package mutating func deleteSecret() throws(KeychainError) {
        guard !witness.crashed, bioKeyRow != nil else { return }
        guard !faults.deletesFail else { throw KeychainError() }
        phone.keystore.entries[Self.bioKeyName] = nil
        try? phone.keychain.delete(Self.query(Self.bioKeyName))
        didWrite([])
    }

    private static func query(_ name: String) -> ItemQuery {
        ItemQuery(entitlements: [accessGroup], service: "vault", account: name)
    }

    private func row(named name: String) -> ProtectedValue? {
        phone.traits.system.usesKeystore
            ? phone.keystore.entries[name] : try? phone.keychain.row(matching: Self.query(name)).value
    }

    private mutating func read(_ name: String, spending proofs: [MatchProof]) -> Bytes? {
        if phone.traits.system.usesKeystore {
            return try? phone.keystore.read(name, spending: proofs, enclave: &phone.enclave)
        }
        return try? phone.keychain.read(Self.query(name), spending: proofs, enclave: &phone.enclave)
    }

    /// The monitors learn what the app recorded from what it stores, never by asking it.
    private mutating func observe(writing value: Bytes, to item: KeychainItem) {
        witness.received += value
        switch item {
        case .deviceKeys: secrets.watch(value)
        case .journal:
            let events = Journal(packed: value)?.intent?.events ?? []
            for event in events where !pendingEvents.contains(event) {
                tally.add(event)
                witness.recorded.append(event)
                witness.entries.append(.recorded(event.type, reason: event.reason))
            }
            pendingEvents = events
        case .biometric:
            let old = self.item(.biometric).flatMap(BiometricRecord.init(packed:))?.lifecycle ?? .disabled
            guard let new = BiometricRecord(packed: value)?.lifecycle, new != old else { return }
            let owed: [AuditEventType] =
                new == .enabled
                ? [.enabled] : old == .enabled ? [.disabled, .revoked] : old == .enabling ? [.enableFailed] : []
            if !pendingEvents.contains(where: { owed.contains($0.type) }) {
                witness.unrecorded = witness.unrecorded ?? owed.first
            }
        case .installID, .account, .anchor: break
        }
    }
}

extension KeyProtection {
    fileprivate var flags: AccessFlags {
        switch self {
        case .currentSet: .biometryCurrentSet
        case .anyBiometry: .biometryAny
        case .anyOrPasscode, .unprotected: [.biometryAny, .or, .devicePasscode]
        }
    }
}
