/// Why a review's attack worked, and what to change. A text that follows another begins with its space.
package enum DiagnosisText: Sendable, Hashable {
    case filesAreReachable, backupSuffices, storeOnlyInKeychain, uncovered, coverOnLeaving, signOutLeftKey
    case deleteAtSignOut, newsIgnored, deleteOnNews, afterSteps, alwaysOfferPassword, passcodeClearsCount
    case lockoutDoesNotEndIt, countRolledBack, countAtServer, limitExpires, onlyPasswordLifts, countIsForgotten
    case endlessPrompts, countEachPrompt, secret, key, password, bindToEnrollments, askEachTime, keepNoCopy
    case unguardedItem, unguardedPlace, forgeryServes, policyTakesPasscode, fallBackToPassword
    case useCurrentSetAndPassword, anyoneEnrolledServes, storedAgain, storeAfterPassword, useCurrentSet, matchReused
    case reuseNothing, contextKept, newContext, endErrorsInPassword, whatItKept, keychainOutlivesApp
    case shownBehindPrompt, lockEachTime, keptWhileAway, useMonotonicClock, giveWholeGrace, reviewWithGrace
    case usesWallClock, clearFromScreen, neverLogSecrets
    case answered(call: String, answer: String)
    case inFile(thing: Phrase, name: String, reach: Phrase)
    case inBackup(thing: Phrase)
    case filesSuffice(reach: Phrase)
    case afterFailure(failure: Phrase)
    case shutOut(lead: Phrase)
    case trustsAnswer(place: Phrase)
    case controlTakesPasscode(flags: String)
    case keySurvives(flags: String)
    case openedDespite(failure: Phrase)
    case shownUnasked(source: Phrase)
    case openedByInput(step: Phrase)
    case shownDespite(failure: Phrase)
    case unlockedAfterTap(label: String)
    case shown(thing: Phrase)
    case printed(thing: Phrase)
}
