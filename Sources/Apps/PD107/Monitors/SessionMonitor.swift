import Backend
import Judging
import Simulation

/// INV-107-04: the backend makes no session without a valid proof of the password.
struct SessionMonitor: Sendable {
    /// The two-factor code follows the password by a step, so this outlives one.
    private(set) var lastPasswordWasTrue: Bool = false

    mutating func absorb(_ facts: [Fact]) {
        for case .passwordWasTyped(let isTrue) in facts { lastPasswordWasTrue = isTrue }
    }

    func proofWasValid(in login: LoginSummary, backend: BackendHost) -> Bool {
        // Only a real server knows whether its password was right.
        !login.proofWasForged && (lastPasswordWasTrue || backend.isRemote)
    }

    func judge(_ outcome: Outcome, proofWasValid: Bool, backend: BackendHost, _ verdict: inout Verdict) {
        guard let sessions = backend.store?.sessions else {
            verdict.createdSession = outcome.login.createdSession
            return
        }
        let isNew = { (session: Session) in !outcome.before.sessions.contains { $0.id == session.id } }
        verdict.createdSession = sessions.contains(where: isNew)
        let wasEarned = outcome.login.wasTried && proofWasValid
        verdict.tested.add(.noSessionWithoutProof, if: outcome.login.wasTried)
        verdict.require(.noSessionWithoutProof, !verdict.createdSession || wasEarned, else: .sessionWithoutProof)
    }
}
