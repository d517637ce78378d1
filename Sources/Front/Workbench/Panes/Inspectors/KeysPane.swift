import AppInterface
import Judging
import Phone
import Text

/// What wraps what, by fingerprint.
struct KeysPane: Inspector {
    let stage: Stage
    let width: Int
    private let keys: KeyRing
    private let biometricKey: ProtectedValue?

    init(stage: Stage, width: Int) {
        self.stage = stage
        self.width = width
        let probe = stage.world.probe
        keys = probe?.keys ?? KeyRing()
        biometricKey = probe?.biometricKey
    }

    /// The enclave names its keys in Apple's terms. These are Android's own for the same things.
    private static let androidNames: [String: Phrase] = [
        Gate.biometryCurrentSet.name: Phrase("authenticator id"),
        Gate.biometryAny.name: Phrase("secure user id"),
        Gate.devicePasscode.name: Phrase("credential"),
        Accessibility.whenPasscodeSetThisDeviceOnly.name: Accessibility.whenPasscodeSetThisDeviceOnly.androidName,
    ]

    private var enclave: SecureEnclave { world.phone.enclave }
    private var usesKeystore: Bool { world.phone.traits.system.usesKeystore }

    var lines: [Line] {
        let vaultKey = keys.vaultKey
        var lines = [title(.inMemory), pair(say(.vaultKey), vaultKey ?? say(.wiped), vaultKey == nil ? .faint : .good)]
        if let plain = keys.plainCopy?.key { lines.append(pair(say(.keyInPlainFile), plain, .bad)) }
        lines += heading(.keyTree) + [pair(say(.hardwareKey), enclave.hardwareKey.fingerprint)]
        lines += biometricBranch + deviceBranch
        lines += [classKey("└ ", .whenPasscodeSetThisDeviceOnly), [Run("  └ " + say(.anchor))]]
        lines += [[Run(say(.passwordDerivation))], pair("└ K_encryption", say(.wrappedAtBackend))]
        guard !enclave.destroyedKeys.isEmpty else { return lines }
        let destroyed = enclave.destroyedKeys.reversed().map { pair("✕ " + name(of: $0.name), $0.fingerprint, .bad) }
        return lines + heading(.destroyedKeys) + destroyed
    }

    private var biometricBranch: [Line] {
        let row = biometricKey
        let gate = row?.flags.alternatives.first?.first ?? .biometryCurrentSet
        return [
            classKey("├ ", row?.accessibility ?? .whenUnlockedThisDeviceOnly),
            pair("│ └ " + name(of: gate.name), enclave.gateKeys[gate.rawValue].fingerprint),
            line(ofKey: "│   └ K_bio", in: row),
            pair("│     └ K_encryption", say(envelopeCondition)),
        ]
    }

    private var deviceBranch: [Line] {
        let leaves = [
            pair("│ ├ " + say(.recordKey), keys.recordKey ?? say(.noKey)),
            pair("│ └ " + say(.queueKey), keys.queueKey ?? say(.noKey)),
        ]
        // On Android one key wraps both branches.
        let sharesClassKey = usesKeystore && biometricKey != nil
        return if sharesClassKey { leaves } else { [classKey("├ ", .afterFirstUnlockThisDeviceOnly)] + leaves }
    }

    private var envelopeCondition: InspectorText {
        if keys.envelopeKey != nil { return .inEnvelope }
        return if keys.hasEnvelope { .damaged } else { .noKey }
    }

    private func line(ofKey label: String, in row: ProtectedValue?) -> Line {
        guard let row else { return pair(label, say(.noKey)) }
        guard world.phone.opened.enclave.canOpen(row) else { return pair(label, say(.cannotBeOpened), .bad) }
        return pair(label, keys.envelopeKey ?? "?")
    }

    private func classKey(_ lead: String, _ accessibility: Accessibility) -> Line {
        let label = lead + (usesKeystore ? stage.say(accessibility.androidName) : accessibility.name)
        if let key = enclave.classKeys[accessibility] { return pair(label, key.fingerprint) }
        let returnsOnUnlock = world.phone.opened.enclave.classKeys[accessibility] != nil
        return pair(label, say(returnsOnUnlock ? .locked : .destroyed), .warning)
    }

    private func name(of key: String) -> String {
        guard usesKeystore, let name = Self.androidNames[key] else { return key }
        return stage.say(name)
    }
}
