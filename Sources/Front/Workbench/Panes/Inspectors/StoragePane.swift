import Basics
import Phone

/// The app's files and the keychain, as stored.
struct StoragePane: Inspector {
    let stage: Stage
    let width: Int

    private var usesKeystore: Bool { world.phone.traits.system.usesKeystore }

    var lines: [Line] {
        let files = world.phone.files.filter { !$0.key.hasSuffix("/") }.sorted { $0.key < $1.key }.flatMap {
            lines(ofFile: $0.key, $0.value)
        }
        let opened = world.phone.opened.enclave
        let secrets = storedSecrets(namedWith: opened).prefix(200).flatMap {
            lines(ofSecret: $0.name, $0.value, canOpen: opened.canOpen($0.value))
        }
        return [title(.files)] + orNothing(files) + heading(usesKeystore ? .keystore : .keychain) + orNothing(secrets)
    }

    private func storedSecrets(namedWith enclave: SecureEnclave) -> [(name: String, value: ProtectedValue)] {
        let keychain = world.phone.keychain
        let keys = world.phone.keystore.entries.sorted { $0.key < $1.key }.map { (name: $0.key, value: $0.value) }
        let items = keychain.table.rows.map { row in
            (name: (try? keychain.attributes(of: row, enclave: enclave))?.name ?? "?", value: row.value)
        }
        return keys + items
    }

    private func orNothing(_ lines: [Line]) -> [Line] { if lines.isEmpty { remark(.nothingStored) } else { lines } }

    private func lines(ofFile name: String, _ bytes: Bytes) -> [Line] {
        let size = "\(bytes.count) \(say(.bytesUnit))  "
        let isText = bytes.allSatisfy { (32..<127).contains($0) }
        guard isText else { return [pair(name, size + preview(bytes))] }
        let style: Style = if name == world.probe?.keys.plainCopy?.file { .bad } else { .faint }
        return [pair(name, size + say(.textFile).padded(to: 9))]
            + bytes.text.clipped(to: 600).lines(width: width, style, indent: 2)
    }

    private func lines(ofSecret name: String, _ value: ProtectedValue, canOpen: Bool) -> [Line] {
        let first = if canOpen { pair(name, preview(value.ciphertext)) } else { pair(name, say(.keyDestroyed), .bad) }
        return [first] + protection(of: value).lines(width: width, .faint, indent: 2)
    }

    private func protection(of value: ProtectedValue) -> String {
        if usesKeystore {
            if value.flags.isEmpty { return stage.say(value.accessibility.androidName) }
            return "setUserAuthenticationRequired"
        }
        return value.accessibility.name + (value.flags.isEmpty ? "" : ", " + value.flags.name)
    }
}
