/// What the workbench says of a guest, and why the phone answered its calls as it did.
package enum GuestText: Sendable, Hashable {
    case promptOpens, promptSucceeded, contextHoldsProof, matchWasReused, answerWasForged, forgeryOpensNoItem
    case itemIsUnguarded, itemIsInvalidated, noSuchItem, duplicateItem, badDictionary, foreignGroup, notModeled
    case authenticationFailed, userCanceled, userChoseFallback, systemCanceled, contextIsInvalid
    case interactionNotAllowed, noPasscode, noBiometry, nobodyIsEnrolled, sensorIsLocked
    case callsPane, noCalls, output, welcome, vaultWasUncovered
    case open, closed, notRunning, scansLabel, exploreApp, waiting, onlyForGuests
    case storedUnguarded, enrollmentsChanged
    case storedBehind(flags: String)
    case vaultOpened(by: Phrase)
    case strangersScans(count: String)
    case label(name: String)
    case invariantsNotJudged(ids: String)
    case farewell(path: String, command: String)
}
