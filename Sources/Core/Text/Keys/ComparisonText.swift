/// The cells and rows of `compare`.
package enum ComparisonText: Sendable, Hashable {
    case step, notPossible, nothing, whoGotIn, invariantsBroken, neverPart, noUnlock, meetsTarget, belowTarget
    case failed, notJudged, open, covered, closed, prompt
    case openedBy(entrant: Phrase)
    case biometricShare(target: Int)
    case simulated(event: String)
    case partAt(step: Int)
    case byScan(who: Phrase)
    case byPassword(who: Phrase)
    case byPasscode(who: Phrase)
    case byForgedAnswer(who: Phrase)
    case needsPassword(reason: Phrase)
    case noStranger
    case strangerGetsIn(under: Phrase)
    case strangerStaysOut(under: Phrase)
    case strangerIsNotJudged(under: Phrase)
    case guestFailed(under: Phrase)
    case guaranteeBreaks(name: Phrase, under: Phrase)
    case invariantsBreak(under: Phrase)
    case missesTarget(target: Int, under: Phrase)
    case forgeryGetsIn(under: Phrase)
    case firstBreakOnly
    case partnerGetsIn(under: Phrase)
    case brokenGuarantee(name: Phrase, breach: Phrase)
    case violatedInvariant(id: String, meaning: Phrase)
    case share(percent: Int, biometric: Int, all: Int)
}
