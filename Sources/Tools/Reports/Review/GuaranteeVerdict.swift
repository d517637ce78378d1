import Review
import Simulation
import Text

/// What a review can say of one guarantee.
struct GuaranteeVerdict {
    let guarantee: Guarantee
    private let result: ReviewResult
    private let findings: [Finding]

    init(on guarantee: Guarantee, in result: ReviewResult) {
        self.guarantee = guarantee
        self.result = result
        findings = result.findings.filter { $0.guarantee == guarantee }
    }

    var isBroken: Bool { !findings.isEmpty }
    var breach: Phrase { guarantee.breach(fallingBackOn: result.fallback) }

    var text: Phrase {
        let missedPIN = guarantee == .tries && result.fallback.hasPIN && !result.sightings.pinWasTried
        return verdict + (missedPIN ? .review(.keypadWasNotReached) : Phrase(""))
    }

    private var verdict: Phrase {
        guard let worst = findings.first(where: { !$0.isAccepted }) ?? findings.first else { return verdictOnUnbroken }
        let verdict = Phrase.review(.broken(severity: worst.severity.label, attacker: worst.attacker.label))
        return if worst.isAccepted { verdict + .review(.accepted) } else { verdict }
    }

    private var verdictOnUnbroken: Phrase {
        if guarantee == .cover, result.ownerSeesContentsInSwitcher { return .review(.coveredLate) }
        if result.unlockWasNeverSeen, guarantee != .cover { return .review(.noScanOpened) }
        let verdict: Phrase = if result.isWhole { .review(.unbroken) } else { .review(.partlyJudged) }
        guard result.efforts.first?.isComplete == true else { return verdict }
        switch guarantee {
        case .entry where !result.sightings.unjudgedActions.isEmpty: return verdict + .review(.actionIsLeftOut)
        case .oneScan where result.sightings.oneScanWasTried: return verdict
        case .oneScan where result.sightings.onePINWasTried: return verdict + .review(.withPINOnly)
        case .oneScan: return .review(.noUnlockPrompt)
        case .revocation: return revocation(verdict)
        default: return verdict
        }
    }

    private func revocation(_ verdict: Phrase) -> Phrase {
        let sawSignOut = result.sightings.revocations.contains(.signOut)
        let sawNews = result.sightings.revocations.contains { $0 != .signOut }
        switch (sawSignOut, sawNews) {
        case (true, true): return verdict
        case (true, false):
            return if result.fallback.hasPassword { verdict + .review(.afterSignOutOnly) } else { verdict }
        case (false, true): return verdict + .review(.afterNewsOnly)
        case (false, false): return .review(result.fallback.hasPassword ? .noRevocation : .noAccount)
        }
    }
}
