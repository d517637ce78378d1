import Basics
import Cryptography

/// What stands behind an `LAContext`. It is authenticated for as long as the enclave honors a proof that it holds.
package struct AuthenticationContext: Sendable {
    private var held: [MatchProof] = []
    package private(set) var isInvalidated: Bool = false

    package init() {}

    package func proofs(on phone: Phone) -> [MatchProof] { held.filter { phone.enclave.proofs.age(of: $0) != nil } }

    package mutating func keep(_ proof: MatchProof, on phone: inout Phone) {
        phone.enclave.proofs.keep(proof)
        held = proofs(on: phone) + [proof]
    }

    /// Whether the lock screen's match was recent enough, and brought the demand any nearer.
    package mutating func reuseUnlock(
        within limit: Milliseconds, for demand: Demand, on phone: inout Phone, random: inout RandomSource
    ) -> Bool {
        guard !isInvalidated, phone.sensorObstacle == nil, demand.nextPrompt(given: proofs(on: phone)).takesScan,
            let proof = phone.enclave.proofs.reuseUnlock(within: limit, random: &random)
        else { return false }
        keep(proof, on: &phone)
        return true
    }

    package mutating func invalidate(on phone: inout Phone) {
        phone.enclave.proofs.release(held)
        held = []
        isInvalidated = true
    }
}
