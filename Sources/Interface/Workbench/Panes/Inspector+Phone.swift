import AppInterface
import PD107
import Phone
import Text

extension Accessibility {
    fileprivate var androidName: Phrase {
        switch self {
        case .whenPasscodeSetThisDeviceOnly: .inspector(.screenLockKey)
        case .afterFirstUnlockThisDeviceOnly: .inspector(.masterKey)
        default: .inspector(.unlockedDeviceKey)
        }
    }
}

extension Gate {
    fileprivate static let androidNames: [String: String] = [
        biometryCurrentSet.name: "authenticator id", biometryAny.name: "secure user id",
        devicePasscode.name: "credential",
        Accessibility.whenPasscodeSetThisDeviceOnly.name: "screen lock key",
    ]
}

extension Inspector {
    /// What wraps what, by fingerprint.
    var keys: [Line] {
        let enclave = world.phone.enclave
        let store = world.store
        let opened = world.phone.opened.enclave
        let usesKeystore = world.phone.traits.system.usesKeystore
        func name(of gate: String) -> String { usesKeystore ? Gate.androidNames[gate] ?? gate : gate }
        func classKey(_ lead: String, _ accessibility: Accessibility) -> Line {
            let missing =
                opened.classKeys[accessibility] == nil ? say(.destroyed) : say(.locked)
            let key = enclave.classKeys[accessibility]
            return pair(
                lead + (usesKeystore ? accessibility.androidName[language] : accessibility.name),
                key?.fingerprint ?? missing, key == nil ? .warning : .faint)
        }
        let row = world.bioKeyRow
        let gate = row?.flags.alternatives.first?.first ?? .biometryCurrentSet
        let envelope = world.envelopeKeyID
        let isDead = row.map { !opened.canOpen($0) } ?? false
        let none = say(.noKey)
        let vaultKey = world.app?.vaultKeyFingerprint
        var lines = Array(heading(.inMemory).dropFirst())
        lines.append(
            pair(
                say(.vaultKey), vaultKey ?? say(.wiped),
                vaultKey == nil ? .faint : .good))
        lines +=
            heading(.keyTree) + [
                pair(
                    say(.hardwareKey),
                    enclave.hardwareKey.fingerprint),
                classKey("├ ", row?.accessibility ?? .whenUnlockedThisDeviceOnly),
                pair("│ └ " + name(of: gate.name), enclave.gateKeys[gate.rawValue].fingerprint),
                pair(
                    "│   └ K_bio",
                    row == nil ? none : isDead ? say(.cannotBeOpened) : envelope ?? "?",
                    isDead ? .bad : .faint),
                pair(
                    "│     └ K_encryption",
                    envelope != nil
                        ? say(.inEnvelope)
                        : world.file(.envelope) == nil ? none : say(.damaged)),
                classKey("├ ", .afterFirstUnlockThisDeviceOnly),
                pair(
                    "│ ├ " + say(.recordKey),
                    store.keyFingerprints?.record ?? none),
                pair(
                    "│ └ " + say(.queueKey),
                    store.keyFingerprints?.queue ?? none),
                classKey("└ ", .whenPasscodeSetThisDeviceOnly),
                [Run("  └ " + say(.anchor))],
                [Run(say(.passwordDerivation))],
                pair("└ K_encryption", say(.wrappedAtBackend)),
            ]
        // On Android one key wraps both branches.
        if usesKeystore, row != nil, let second = lines.lastIndex(where: { $0.first?.text.hasPrefix("├") == true }) {
            lines.remove(at: second)
        }
        if let plain = world.plainKeyFingerprint {
            lines.insert(
                pair(say(.keyInPlainFile), plain, .bad), at: 2)
        }
        guard !enclave.destroyedKeys.isEmpty else { return lines }
        return lines + heading(.destroyedKeys)
            + enclave.destroyedKeys.reversed().map { pair("✕ " + name(of: $0.name), $0.fingerprint, .bad) }
    }

    /// The keychain and the files, as stored.
    var storage: [Line] {
        let phone = world.phone
        let opened = phone.opened.enclave
        let usesKeystore = phone.traits.system.usesKeystore
        let rows: [(name: String, value: ProtectedValue)] =
            phone.keystore.entries.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
            + phone.keychain.rows.map { row in
                (phone.keychain.attributes(of: row).map { "\($0.service)/\($0.account)" } ?? "?", row.value)
            }
        var lines = Array(heading(.files).dropFirst())
        for (name, bytes) in phone.files.sorted(by: { $0.key < $1.key }) {
            let isText = bytes.allSatisfy { (32..<127).contains($0) }
            lines.append(
                pair(
                    name,
                    "\(bytes.count) " + say(.bytesUnit) + "  "
                        + (isText ? say(.textFile).padded(to: 9) : preview(bytes))
                ))
            if isText {
                lines += bytes.text.lines(width: width, name == AppFile.preferences.rawValue ? .bad : .faint, indent: 2)
            }
        }
        if phone.files.isEmpty { lines += remark(.nothingStored) }
        lines +=
            usesKeystore
            ? heading(.keystore)
            : heading(.keychain)
        for (name, value) in rows.prefix(200) {
            let isDead = !opened.canOpen(value)
            lines.append(
                pair(
                    name, isDead ? say(.keyDestroyed) : preview(value.ciphertext),
                    isDead ? .bad : .faint))
            let binding =
                value.flags.isEmpty ? value.accessibility.androidName[language] : "setUserAuthenticationRequired"
            lines +=
                (usesKeystore
                ? binding : value.accessibility.name + (value.flags.isEmpty ? "" : ", " + value.flags.name))
                .lines(width: width, .faint, indent: 2)
        }
        return lines + (rows.isEmpty ? remark(.nothingStored) : [])
    }
}
