/// Why something happened, in one sentence.
package enum WhyText: Sendable, Hashable {
    case scanAllowed, openedByPassword, believedPrompt, openedByKey, askedForCode, promptDismissed, keptOpen
    case askedForConsent, storedKey, enabled, enablingAbandoned, turnedOff, signedOut, purgeFailed, finishedIntent
    case queueSetAside, refreshedToken, offline, blocked, wrongPassword, wrongCode, brokenExchange
    case missInAnotherApp, missWasNotReported, faceIDStopped, wentOnToPasscode, answerWasForged, phoneDisabled
    case enrollmentKeyDestroyed, enrollmentKeyKept, passcodeKeysDestroyed, restarted, erased, restoredToNewPhone
    case restoredToSamePhone, appCrashed, backendChanged, replayAccepted, replayRefused
    case contextIsAuthenticated, contextIsNotAuthenticated, unlockWasReused, noUnlockToReuse
    case secondPromptOpened, upgraded, changesAreGuarded, changesAreNotGuarded, securityDelayIsOver
    case securityDelayRuns(left: Phrase)
    case matchedAfterDelay(person: Phrase)
    case unlistedMove(from: String, to: String)
    case passwordRequired(cause: Phrase)
    case countedFailure(count: Int, limit: Int)
    case countedFailureWithoutLimit(count: Int)
    case heldBack(wait: Phrase)
    case cannotEnable(cause: Phrase)
    case revoked(reason: Phrase)
    case sendFailed(waiting: Int)
    case throttled(wait: Phrase)
    case recognized(person: Phrase)
    case notRecognized(person: Phrase)
    case sensorLocked(remedy: Phrase)
    case wrongPasscode(count: Int)
    case wrongPasscodeImposesWait(count: Int, wait: Phrase)
    case keychainAnswered(name: String, code: Int)
}
