import AppInterface
import Basics
import Phone
import Simulation
import VaultApp
import Wire

/// What the app has stored, decrypted, with each key tried on what it should open.
///
/// Most steps write nothing, so a world takes it over from the one before for as long as the same bytes lie under the same keys.
final class StoredState: Sendable {
    /// A bit for each. Whether a file exists decides which faults are possible, and how many writes a purge takes.
    let filesPresent: Int
    let preferences: Bytes
    let store: AppStore
    let anchor: Int?
    let bioKeyFlags: AccessFlags?
    let bioKeyIsUsable: Bool
    let envelopeGivesVaultKey: Bool
    let notesOpen: Bool
    /// Of the token in the session file.
    let tokenDigest: Bytes?

    private let files: [String: Bytes]
    private let secrets: StoredSecrets
    private let classKeys: Keybag
    private let gateKeys: [GateKey]

    /// `files` may be a copy that was taken earlier, and is then read as if it had been put back.
    static func reading(_ files: [String: Bytes], in world: JudgedWorld, after earlier: StoredState?) -> StoredState {
        guard let earlier, earlier.hasSameRecords(files, on: world.simulation.system) else {
            return StoredState(files, in: world, recordsFrom: nil)
        }
        let keysAreSame = earlier.gateKeys == world.simulation.system.phone.enclave.gateKeys
        return keysAreSame ? earlier : StoredState(files, in: world, recordsFrom: earlier)
    }

    private func hasSameRecords(_ other: [String: Bytes], on system: PhoneSystem) -> Bool {
        files == other && secrets == system.storedSecrets && classKeys == system.phone.enclave.classKeys
    }

    private init(_ files: [String: Bytes], in world: borrowing JudgedWorld, recordsFrom earlier: StoredState?) {
        self.files = files
        secrets = world.simulation.system.storedSecrets
        classKeys = world.simulation.system.phone.enclave.classKeys
        gateKeys = world.simulation.system.phone.enclave.gateKeys

        var probe = world.simulation.system.opened
        probe.phone.files = files
        filesPresent = AppFile.allCases.filter { $0 != .damagedQueue }.reduce(0) { bits, file in
            bits << 1 | (files[file.rawValue] == nil ? 0 : 1)
        }
        preferences = files[AppFile.preferences.rawValue] ?? []
        let store = earlier?.store ?? AppStore(reading: &probe)
        self.store = store
        anchor = earlier.map(\.anchor) ?? probe.readAnchor()

        let crypto = probe.crypto
        let vaultKey = probe.network.backend.vaultKey(of: store.account?.identity ?? DemoAddress.owner)
        let row = secrets[.biometricKey]
        let bioKey = row.flatMap(probe.phone.enclave.inspect).flatMap { BioKey(bytes: $0) }
        let released = bioKey.flatMap {
            EnvelopeKeeper.open(probe.phone.file(.envelope), with: $0, for: KeyOwner(store: store), crypto: crypto)
        }
        bioKeyFlags = row?.flags
        bioKeyIsUsable = bioKey != nil
        envelopeGivesVaultKey = released != nil && released == vaultKey

        let vault = vaultKey.flatMap {
            OpenVault(key: $0, notes: probe.phone.file(.notes), session: probe.phone.file(.session), crypto: crypto)
        }
        notesOpen = vault != nil
        tokenDigest = vault?.session.map { crypto.hash($0.token) }
    }
}
