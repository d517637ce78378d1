/// Why a step cannot happen now.
package enum RefusalText: Sendable, Hashable {
    case phoneIsLocked, phoneIsUnlocked, notInstalled, notInFront, noPrompt, noPasscode, noSensor, nothingCopied
    case outOfMemory, promptIsOpen, vaultIsClosed, vaultIsOpen
    case noPasswordForm, passwordFormIsShown, noCodeForm, noSignInForm, noOffer, noEnablingForm, alreadyOn
    case alreadyOff, noSuchNote, phoneIsDisabled, passcodeAfterRestart, passcodeAfter48Hours, passcodeIsStale
    case nobodyIsEnrolled, sensorIsPaused, sensorIsLocked, noWorkingSensor, setupComesFirst, promptTakesNoPasscode
    case timeZoneTooFar, noKeychain, alreadyRunning, passwordNeverChanged, unknownAddress, nothingAwaitsScan
    case scanningHasStopped, noPermissionToDeny, noBackup, alreadyEnrolled, sensorIsFull, notEnrolled
    case removedOnlyTogether, endOfTime, nothingStored, noAuditRequest, noEarlierProof
    case promptTakesNoScan, missEndsNoPrompt, notOnScreen, notForThisApp
    case noTheftProtectionHere, noDelayIsNeeded, delayTakesAMatch, changeTakesAMatch, changeTakesTheDelay
    case delayIsAnothers(person: Phrase)
    case securityDelay(left: Phrase)
    case contentsNeverShown, needsGuest, builtInOnly, guestOnAndroid, noRouteToPassword, processIsLost,
        guestReplaysDifferently
    case crashedOnOpening, noPromptOpened, passwordComesFirst, passwordOpenedNothing, everyoneIsEnrolled
    case noSuchButton(label: String, offered: String)
    case noSuchField(label: String, offered: String)
    case notJudgedForGuests(id: String)
    case noSuchRole(name: String)
    case replayDiffers
    case replayWasRefused(reason: Phrase)
    case passcodeWait(wait: Phrase)
    case codeIsSpent
}
