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
}

/// Why the enclave gave no key.
package enum EnclaveError: Error, Sendable {
    case classIsLocked, proofIsNeeded, proofIsRefused, keyIsDestroyed
}

extension SecureEnclave {
    mutating func prove(scanning person: Person, random: inout RandomSource) -> MatchProof? {
        sensor.match(person) ? issueProof(isBiometric: true, random: &random) : nil
    }

    mutating func prove(passcode: String, random: inout RandomSource) -> MatchProof? {
        hasPasscode && unlock(passcode: passcode) ? issueProof(isBiometric: false, random: &random) : nil
    }

    private mutating func issueProof(isBiometric: Bool, random: inout RandomSource) -> MatchProof {
        let proof = MatchProof(token: random.bytes(16), isBiometric: isBiometric)
        unspentProofs = unspentProofs.filter { $0.isBiometric != isBiometric } + [proof]
        return proof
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

    package mutating func reveal(_ value: ProtectedValue, spending proofs: [MatchProof]) throws(EnclaveError) -> Bytes {
        guard let classKey = classKeys[value.accessibility] else { throw .classIsLocked }
        if value.flags.isEmpty {
            guard let plain = value.open(innerKey: value.wrappedKeys[0], with: classKey, crypto: crypto) else {
                throw .keyIsDestroyed
            }
            return plain
        }
        guard !proofs.isEmpty else { throw .proofIsNeeded }
        guard proofs.allSatisfy(unspentProofs.contains) else { throw .proofIsRefused }
        unspentProofs.removeAll(where: proofs.contains)
        let allowed = zip(value.flags.alternatives, value.wrappedKeys).filter { gates, _ in
            gates.allSatisfy { gate in proofs.contains { $0.isBiometric == gate.isBiometric } }
        }
        guard !allowed.isEmpty else { throw .proofIsRefused }
        // Enrolling replaced the gate's key, so a value stored before then no longer opens.
        guard let plain = allowed.lazy.compactMap({ [self] in open(value, wrappedKey: $1, through: $0) }).first else {
            throw .keyIsDestroyed
        }
        return plain
    }

    /// Whether some proof could still open the value. It reveals nothing.
    package func canOpen(_ value: ProtectedValue) -> Bool { inspect(value) != nil }

    /// The value with no proof asked, for the simulator alone. It still takes the keys.
    package func inspect(_ value: ProtectedValue) -> Bytes? {
        for (gates, wrappedKey) in zip(value.flags.alternatives, value.wrappedKeys) {
            if let plain = open(value, wrappedKey: wrappedKey, through: gates) { return plain }
        }
        return nil
    }

    private func open(_ value: ProtectedValue, wrappedKey: Bytes, through gates: [Gate]) -> Bytes? {
        let inner = gates.reversed().reduce(Optional(wrappedKey)) { wrapped, gate in
            wrapped.flatMap { crypto.open($0, with: gateKeys[gate.rawValue], context: "gate") }
        }
        guard let inner, let classKey = classKeys[value.accessibility] else { return nil }
        return value.open(innerKey: inner, with: classKey, crypto: crypto)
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
