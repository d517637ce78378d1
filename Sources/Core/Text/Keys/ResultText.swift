/// How scenarios went, for a terminal and for the storyboard.
package enum ResultText: Sendable, Hashable {
    case semicolon, readAs, expected, actual, why, revokedIsMomentary, failedHeading, footer, actionUnderThen
    case undoneGiven, noWarning, guestAnswers, stepIsPossible, guestFailed, stepIsImpossible
    case assertsNothing, markPassed, markFailed, introduction, title, checked, doesNotHold, notChecked
    case badgePassed, badgeFailed, isEmpty, endsWithAction, ownCheck, onlyByHand, noIdleLimit, markUnchecked
    case markByHand, markUndefined, markNotJudged, badgeUnchecked, badgeByHand, badgeUndefined, badgeNotJudged
    case accepted, handedOver, passwordNeedsNetwork
    case example(line: Int)
    case alwaysACheck(deed: Phrase)
    case idleOpening(line: Int)
    case ruleHasChanged(isGuest: Bool)
    case totals(scenarios: Int, passed: Int, failed: Int)
    case warnings(count: Int)
    case plainPlaceholder(name: String)
    case beganOtherwise(profile: Phrase)
    case invariantHolds(id: String, meaning: Phrase)
    case invariantIsViolated(id: String)
    case assertTheViolation(id: String)
    case finding(id: String, line: Int, text: Phrase)
    case brokenGuarantee(name: Phrase, line: Int, breach: Phrase)
    case leftToPerson(line: Int, check: Phrase)
    case warning(text: Phrase)
    case line(number: Int, text: String)
    case expectedValue(text: Phrase)
    case actualValue(text: Phrase)
    case uncheckedCount(count: Int)
    case byHandCount(count: Int)
    case undefinedCount(count: Int)
    case notJudgedCount(count: Int)
    case expectTheBreak(name: String)
    case stillRequired(reason: Phrase)
    case withinIdleLimit(idle: Phrase, limit: Phrase)
    case ownSetupWins(flags: String)
    case weakerAttacker(name: Phrase)
}
