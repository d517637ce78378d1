import AppInterface
import Basics
import Cryptography

package typealias HardwareKey = Key<SecureEnclave>
package typealias GateKey = Key<Gate>
package typealias RowKey = Key<ProtectedValue>

/// The phone's key manager (on Android, its trusted environment). It hands out keys, never a yes.
package struct SecureEnclave: Sendable {
    package struct DestroyedKey: Sendable {
        package let name: String
        package let fingerprint: String
    }

    let model: PhoneModel
    package let crypto: any CryptoSuite
    /// Fused into the chip: it survives an erase, and a new phone has another.
    package let hardwareKey: HardwareKey
    package var sensor: Sensor
    package private(set) var classKeys: Keybag = Keybag()
    /// One for each access-control constraint, in `Gate`'s order.
    package private(set) var gateKeys: [GateKey]
    package private(set) var hasPasscode: Bool = true
    /// The last few, for the inspector.
    package private(set) var destroyedKeys: [DestroyedKey] = []
    /// Names the present set of enrollments, and says nothing about them.
    private(set) var enrollmentID: Bytes = []
    private var passcodeKeybag: Bytes = []
    /// Made on locking and lost on restart, which is why a scan cannot unlock a phone that has just booted.
    private var scanKeybag: (key: HardwareKey, sealed: Bytes)?
    package internal(set) var proofs: Proofs = Proofs()

    init(
        model: PhoneModel, hardwareKey: HardwareKey, passcode: String, crypto: any CryptoSuite,
        random: inout RandomSource
    ) {
        self.crypto = crypto
        self.hardwareKey = hardwareKey
        self.model = model
        sensor = Sensor(traits: model.traits.sensor)
        sensor.setEnrolled(model.traits.sensor.exists ? [.owner] : [])
        enrollmentID = random.bytes(16)
        gateKeys = Gate.allCases.map { _ in GateKey(random: &random) }
        for accessibility in Accessibility.allCases { classKeys[accessibility] = ClassKey(random: &random) }
        setPasscode(passcode, random: &random)
    }

    package var isLocked: Bool { classKeys[.whenUnlocked] == nil }
    package var isBeforeFirstUnlock: Bool { classKeys[.afterFirstUnlock] == nil }

    // MARK: Locking

    mutating func lock(random: inout RandomSource) {
        guard hasPasscode, !isLocked else { return }
        let key = HardwareKey(random: &random)
        scanKeybag = (key, classKeys.sealed(with: key, crypto: crypto, random: &random))
        classKeys = classKeys.keeping { $0.availability != .whenUnlocked }
        proofs.noteLock()
    }

    mutating func restart() {
        scanKeybag = nil
        proofs = Proofs()
        if hasPasscode { classKeys = classKeys.keeping { $0.availability == .always } }
    }

    /// The passcode is right exactly when it opens the keybag.
    mutating func unlock(passcode: String) -> Bool {
        guard var opened = crypto.open(passcodeKeybag, with: passcodeKey(passcode), context: Keybag.context) else {
            return false
        }
        defer { opened.wipe() }
        // An unlocked enclave holds these very keys already.
        if isLocked { classKeys = Keybag(packed: opened) ?? classKeys }
        scanKeybag = nil
        sensor.resetCount()
        return true
    }

    mutating func unlock(scanning person: Person) -> Bool {
        guard let (key, sealed) = scanKeybag, sensor.match(person),
            let keys = Keybag(opening: sealed, with: key, crypto: crypto)
        else { return false }
        classKeys = keys
        scanKeybag = nil
        proofs.noteUnlockByMatch()
        return true
    }

    // MARK: Settings

    mutating func setEnrolled(_ people: [Person], random: inout RandomSource) {
        let before = sensor.enrollments
        guard before != people else { return }
        sensor.setEnrolled(people)
        enrollmentID = random.bytes(16)
        proofs = Proofs()

        let onlyLostSome = !people.isEmpty && people.count < before.count
        let keepsKey = onlyLostSome && model.traits.system.keepsKeysWhenOneIsRemoved
        if !keepsKey { replaceKey(of: .biometryCurrentSet, random: &random) }
    }

    mutating func setPasscode(_ passcode: String?, random: inout RandomSource) {
        let passcodeClass = Accessibility.whenPasscodeSetThisDeviceOnly
        hasPasscode = passcode != nil
        if hasPasscode {
            classKeys[passcodeClass] = classKeys[passcodeClass] ?? ClassKey(random: &random)
        } else if let key = classKeys[passcodeClass] {
            noteDestroyed(passcodeClass.name, key.fingerprint)
            classKeys[passcodeClass] = nil
            proofs = Proofs()
            for gate in Gate.allCases { replaceKey(of: gate, random: &random) }
        }
        passcodeKeybag = classKeys.sealed(with: passcodeKey(passcode ?? ""), crypto: crypto, random: &random)
    }

    private mutating func replaceKey(of gate: Gate, random: inout RandomSource) {
        noteDestroyed(gate.name, gateKeys[gate.rawValue].fingerprint)
        gateKeys[gate.rawValue] = GateKey(random: &random)
    }

    private mutating func noteDestroyed(_ name: String, _ fingerprint: String) {
        destroyedKeys = destroyedKeys.suffix(5) + [DestroyedKey(name: name, fingerprint: fingerprint)]
    }

    private func passcodeKey(_ passcode: String) -> HardwareKey {
        HardwareKey(crypto.derive(from: hardwareKey.secret, salt: Bytes(utf8: passcode), info: "passcode"))
    }
}
