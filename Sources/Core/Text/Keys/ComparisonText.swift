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
    case needsPassword(reason: String)
}
