/// The frame of a review's report: its attackers, findings and verdicts.
package enum ReviewText: Sendable, Hashable {
    case noFinding, nothingTried, unfinished, who, how, why, change, ids, watch, guarantees, whatWasTried, guarantee
    case result, brokenWhen, attacker, canAlso, triedColumn, fromTheCallLog, whyColumn, promptRule, finder, thief
    case jailbreak, finderCan, thiefCan, jailbreakCan, readable, switcherShowsVault, stillOpens
    case ownerShutOut, withBackup, orAnyone, notCutDown, notReproduced, limits, entryNotJudged, nobodyGotIn
    case nobodyGotInYet, then, interrupted, guestKeptFailing, unlockNeverSeen, coveredLate, noScanOpened, unbroken
    case partlyJudged, afterSignOutOnly, afterNewsOnly, noRevocationSeen, severityColumn, cause, remedy, references
    case story, runAgainWith, runAgain, givenAway, withLogs, accepted
    case title(app: Phrase)
    case named(name: Phrase, description: Phrase)
    case ofSeverity(count: Int, severity: Phrase)
    case severity(name: Phrase)
    case findings(count: Int, list: String)
    case situation(phone: Phrase, when: Phrase)
    case allSequences(depth: Int, states: Int)
    case shortSequences(screens: Int)
    case tried(strategies: Int, sequences: Phrase, walks: Int, steps: Int)
    case handOver(path: String)
    case fact(name: String)
    case getsIn(who: Phrase)
    case getsTries(who: Phrase, limit: Int)
    case later(delay: Phrase)
    case trialNotJudged(steps: Phrase, cause: Phrase)
    case broken(severity: Phrase, attacker: Phrase)
    case madeBy(version: String, seed: Int)
    case madeByVersion(version: String, seed: Int)
    case attackerNumber(number: Int, count: Int, name: Phrase)
    case progress(lead: Phrase, steps: Int, findings: Int)
    case nothingReviewed(cause: Phrase)
}
