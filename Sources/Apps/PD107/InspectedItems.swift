import Basics
import Cryptography
import Phone
import Simulation
import VaultApp

/// The app's items as they lie on the phone, read whatever its lock says.
struct InspectedItems: Sendable {
    private typealias Entry = (item: KeychainItem, ciphertext: Bytes, plain: Bytes?)

    private let entries: [Entry]

    /// `earlier` was read under the same class keys. What it has is not decrypted again.
    init(of secrets: StoredSecrets, on phone: Phone, after earlier: InspectedItems? = nil) {
        let enclave = phone.opened.enclave
        entries = KeychainItem.allCases.compactMap { item in
            guard let value = secrets.value(service: VaultKeychain.service, account: item.rawValue) else { return nil }
            return earlier?.entries.first { $0.ciphertext == value.ciphertext } ?? (
                item, value.ciphertext, enclave.inspect(value)
            )
        }
    }

    subscript(item: KeychainItem) -> Bytes? { entries.first { $0.item == item }?.plain }

    /// As the app would read it beside these files.
    func store(with files: [String: Bytes], on system: PhoneSystem) -> AppStore {
        var random = system.random
        return AppStore(
            crypto: system.crypto, item: { self[$0] }, file: { files[$0.rawValue] }, newSeed: { Key(random: &random) })
    }
}
