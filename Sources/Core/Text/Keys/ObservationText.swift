/// What a check expected, and what it saw instead.
package enum ObservationText: Sendable, Hashable {
    case replays, asksForAuthentication, asksForNothing, appNotInFront
    case strangerHasNoAccount, noSetting, anError, aSensor, noSensor, anEnrollment, noEnrollment
    case aWaitingEvent, noneWaiting, allDelivered, notJudgedAtPrompt, nothingRecorded
    case noError, noKeychainStep, noSuchEvent, noReason, logVerifies, noViolation, possible
    case impossible, enteredNoState, inTheClear, notInTheClear, aText, emptyQuotes
    case vaultIsOpen, notInFront, notRunning, signedIn, online, offline, logNeedsExport, signedOut, neverUpdated
    case stillEnrolled, noSuchChange, oneMissEnds, readAsAuthFailed, protectionIsOff, limitsArePD107s, appIsPD107s
    case twoFactorIsOff, notInstalled, installed, running, onScreen, someoneIsEnrolled, passcodeIsSet, noPasscode
    case usualPasscode, allowed, denied, neverUpgraded, atFamiliarPlace, away, noBackup, neverWiped, notSuspended
    case suspended, noReset, notSwitchedOff, switchedOff, noneReported, sensorIsBroken, deletesWork, deletesFail
    case noCopy, fileIsThere, noSuchItem, undamaged, serverIsOpaque, appIsOutOfSight, lookNotJudgedOnServer
    case wasSoAtStart, neverSoInWindow, neverSo, firstTime, wasSoAlready, tookTime, pinIsNotAnIPhones, noPINIsAsked
    case noneOfThatKind, judgeableOfGuest, enablingIsUnfinished
    case anythingBut(value: String)
    case atLeast(count: Int)
    case notJudged(cause: Phrase)
    case backendLacks(count: Int)
    case without(error: String)
    case screenWith(text: String)
    case screenWithout(text: String)
    case violated(ids: String)
    case lastStepEntered(state: String)
    case entered(states: String)
    case guaranteeIsBroken(name: Phrase, breach: Phrase)
    case guaranteeHolds(name: Phrase)
    case state(name: String, reason: Phrase)
    case both(first: Phrase, second: Phrase)
    case alsoInEnglish(screen: Phrase, english: String)
    case vaultIsClosed(state: Phrase)
    case screenShows(text: Phrase)
    case value(shown: Phrase)
    case sessionEnded(reason: Phrase)
    case lifecycle(name: String)
    case clockIsOff(span: Phrase)
    case armed(faults: Phrase)
    case appHasNotLooked(then: Phrase)
    case countInWindow(count: Int, total: Int)
    case wasSoAfter(step: Phrase)
    case wasAskedFor(step: Phrase)
    case wasNotSoAfter(step: Phrase, instead: Phrase)
    case wasNotSoAtStart(instead: Phrase)
    case numberInRow(number: Int)
    case onlyThese(texts: String)
    case awaitsLook(now: Phrase)
    case trialNeedsServer
}
