import AppInterface

/// What must be proved before a call can go on. All the gates of any one way will do.
package struct Demand: Sendable {
    let ways: [[Gate]]

    init(ways: [[Gate]]) { self.ways = ways }

    package init(_ flags: AccessFlags) { ways = flags.alternatives }

    package init(_ policy: LAPolicy) { self.init(policy == .deviceOwnerAuthentication ? .userPresence : .biometryAny) }

    package var takesScan: Bool { ways.joined().contains(where: \.isBiometric) }

    package func isMet(by proofs: [MatchProof]) -> Bool { ways.contains { $0.arePassed(by: proofs) } }

    /// Where both a scan and the passcode are needed, the scan comes first.
    package func nextPrompt(given proofs: [MatchProof]) -> Prompt.Kind {
        if ways.count > 1 { return .scanOrPasscode }
        return if takesScan && !proofs.contains(where: \.isBiometric) { .scan } else { .passcode }
    }
}

extension [Gate] {
    func arePassed(by proofs: [MatchProof]) -> Bool {
        allSatisfy { gate in proofs.contains { $0.isBiometric == gate.isBiometric } }
    }
}
