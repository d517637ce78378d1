import Basics
import Cryptography

/// The proofs that the enclave has issued and still honors.
package struct Proofs: Sendable {
    package static let longestKept: Milliseconds = .minutes(10)
    package static let longestReuse: Milliseconds = .minutes(5)

    private var unspent: [MatchProof] = []
    /// Those that a context holds, which serve again and again.
    private var kept: [(proof: MatchProof, age: Milliseconds)] = []
    /// Since a match unlocked the phone. Nil once that is too long ago to be reused.
    package private(set) var sinceUnlockByMatch: Milliseconds?

    /// It replaces any unspent one of its kind.
    mutating func issue(isBiometric: Bool, random: inout RandomSource) -> MatchProof {
        let proof = MatchProof(token: random.bytes(16), isBiometric: isBiometric)
        unspent.removeAll { $0.isBiometric == isBiometric }
        unspent.append(proof)
        return proof
    }

    /// False, with nothing spent, if one of them is not honored.
    mutating func spend(_ proofs: [MatchProof]) -> Bool {
        guard proofs.allSatisfy({ unspent.contains($0) || age(of: $0) != nil }) else { return false }
        unspent.removeAll(where: proofs.contains)
        return true
    }

    // MARK: Contexts

    /// Nil if it is not kept, or no longer.
    package func age(of proof: MatchProof) -> Milliseconds? { kept.first { $0.proof == proof }?.age }

    mutating func keep(_ proof: MatchProof) {
        guard unspent.contains(proof) else { return }
        unspent.removeAll { $0 == proof }
        kept.append((proof, 0))
    }

    mutating func release(_ proofs: [MatchProof]) { kept.removeAll { proofs.contains($0.proof) } }

    /// A proof on the strength of the lock screen's match, if that is no older than `limit`.
    mutating func reuseUnlock(within limit: Milliseconds, random: inout RandomSource) -> MatchProof? {
        guard limit > 0, let age = sinceUnlockByMatch, age <= limit else { return nil }
        return issue(isBiometric: true, random: &random)
    }

    // MARK: What ends them

    mutating func noteUnlockByMatch() { sinceUnlockByMatch = 0 }

    /// A context outlasts this.
    mutating func noteLock() {
        unspent = []
        sinceUnlockByMatch = nil
    }

    mutating func advance(by span: Milliseconds) {
        for index in kept.indices { kept[index].age += span }
        kept.removeAll { $0.age > Self.longestKept }
        sinceUnlockByMatch? += span
        if sinceUnlockByMatch ?? 0 > Self.longestReuse { sinceUnlockByMatch = nil }
    }
}
