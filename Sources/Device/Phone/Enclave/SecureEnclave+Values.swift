import AppInterface
import Basics
import Cryptography

/// A value under a key of its own, which is wrapped by a class key and then by the keys of its constraints.
package struct ProtectedValue: Sendable, Equatable {
    package var accessibility: Accessibility
    package var flags: AccessFlags
    /// One for each way of satisfying the flags.
    package var wrappedKeys: [Bytes]
    package var ciphertext: Bytes

    typealias Way = (gates: [Gate], wrappedKey: Bytes)

    var ways: [Way] { zip(flags.alternatives, wrappedKeys).map { ($0, $1) } }
    package var protection: AccessControl { AccessControl(accessibility: accessibility, flags: flags) }
}

/// Why the enclave gave no key.
package enum EnclaveError: Error, Sendable {
    case classIsLocked, proofIsNeeded, proofIsRefused, keyIsDestroyed
}

extension SecureEnclave {
    mutating func prove(scanning person: Person, random: inout RandomSource) -> MatchProof? {
        if sensor.match(person) { proofs.issue(isBiometric: true, random: &random) } else { nil }
    }

    mutating func prove(passcode: String, random: inout RandomSource) -> MatchProof? {
        if hasPasscode && unlock(passcode: passcode) { proofs.issue(isBiometric: false, random: &random) } else { nil }
    }

    func protect(_ value: Bytes, as accessibility: Accessibility, flags: AccessFlags, random: inout RandomSource)
        throws(EnclaveError) -> ProtectedValue
    {
        guard let classKey = classKeys[accessibility] else { throw .classIsLocked }
        let rowKey = RowKey(random: &random)
        let inner = crypto.wrap(rowKey, with: classKey, context: "row", random: &random)
        let wrappedKeys = flags.alternatives.map { gates in
            gates.reduce(inner) { crypto.seal($0, with: gateKeys[$1.rawValue], context: "gate", random: &random) }
        }
        let ciphertext = crypto.seal(value, with: rowKey, context: "value", random: &random)
        return ProtectedValue(
            accessibility: accessibility, flags: flags, wrappedKeys: wrappedKeys, ciphertext: ciphertext)
    }

    package mutating func reveal(_ value: ProtectedValue, spending offered: [MatchProof]) throws(EnclaveError) -> Bytes
    {
        let key = try rowKey(of: value, spending: offered)
        guard let plain = crypto.open(value.ciphertext, with: key, context: "value") else { throw .keyIsDestroyed }
        return plain
    }

    /// The value under the same protection, with new contents unless they are nil.
    mutating func rewrite(
        _ value: ProtectedValue, to contents: Bytes?, spending offered: [MatchProof], random: inout RandomSource
    ) throws(EnclaveError) -> ProtectedValue {
        if let contents, value.flags.isEmpty {
            return try protect(contents, as: value.accessibility, flags: [], random: &random)
        }
        // The wrapped keys stay, so that an update by passcode does not bind the item to a later enrollment.
        let key = try rowKey(of: value, spending: offered)
        var new = value
        if let contents { new.ciphertext = crypto.seal(contents, with: key, context: "value", random: &random) }
        return new
    }

    /// The ways whose keys still exist. With none left it asks as if they did, and the read then fails.
    func demand(of value: ProtectedValue) -> Demand {
        guard !value.flags.isEmpty else { return Demand(value.flags) }
        let living = value.ways.filter { rowKey(of: value, by: $0) != nil }
        return if living.isEmpty { Demand(value.flags) } else { Demand(ways: living.map(\.gates)) }
    }

    /// Whether some proof could still open the value. It reveals nothing.
    package func canOpen(_ value: ProtectedValue) -> Bool { inspect(value) != nil }

    /// Its class is open, and still nothing can open it.
    package func isInvalidated(_ value: ProtectedValue) -> Bool {
        !value.flags.isEmpty && classKeys[value.accessibility] != nil && !canOpen(value)
    }

    /// The value with no proof asked, for the simulator alone. It still takes the keys.
    package func inspect(_ value: ProtectedValue) -> Bytes? {
        firstRowKey(of: value, among: value.ways).flatMap { crypto.open(value.ciphertext, with: $0, context: "value") }
    }

    private mutating func rowKey(of value: ProtectedValue, spending offered: [MatchProof]) throws(EnclaveError)
        -> RowKey
    {
        guard classKeys[value.accessibility] != nil else { throw .classIsLocked }
        if value.flags.isEmpty {
            guard let key = rowKey(of: value, by: ([], value.wrappedKeys[0])) else { throw .keyIsDestroyed }
            return key
        }
        guard !offered.isEmpty else { throw .proofIsNeeded }
        guard proofs.spend(offered) else { throw .proofIsRefused }
        let allowed = value.ways.filter { $0.gates.arePassed(by: offered) }
        guard !allowed.isEmpty else { throw .proofIsRefused }
        // Enrolling replaced the gate's key, so a value stored before then no longer opens.
        guard let key = firstRowKey(of: value, among: allowed) else { throw .keyIsDestroyed }
        return key
    }

    private func firstRowKey(of value: ProtectedValue, among ways: [ProtectedValue.Way]) -> RowKey? {
        for way in ways {
            if let key = rowKey(of: value, by: way) { return key }
        }
        return nil
    }

    private func rowKey(of value: ProtectedValue, by way: ProtectedValue.Way) -> RowKey? {
        var inner = way.wrappedKey
        for gate in way.gates.reversed() {
            guard let opened = crypto.open(inner, with: gateKeys[gate.rawValue], context: "gate") else { return nil }
            inner = opened
        }
        guard let classKey = classKeys[value.accessibility] else { return nil }
        return crypto.unwrap(inner, with: classKey, context: "row")
    }
}

extension ProtectedValue: Packable {
    func open(innerKey: Bytes, with classKey: ClassKey, crypto: any CryptoSuite) -> Bytes? {
        guard let rowKey: RowKey = crypto.unwrap(innerKey, with: classKey, context: "row") else { return nil }
        return crypto.open(ciphertext, with: rowKey, context: "value")
    }

    package init(from input: inout Unpacker) {
        accessibility = input.require(Accessibility(rawValue: input.int()), else: .always)
        flags = AccessFlags(rawValue: input.int())
        wrappedKeys = flags.alternatives.map { _ in input.bytes() }
        ciphertext = input.bytes()
    }

    package func pack(into output: inout Packer) {
        output.put(accessibility.rawValue)
        output.put(flags.rawValue)
        for key in wrappedKeys { output.put(key) }
        output.put(ciphertext)
    }
}
