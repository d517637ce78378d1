import AppInterface
import Basics
import Phone

/// Something that the phone did, which the Why view explains.
package enum PhoneNote: Sendable, Equatable {
    /// Nil is someone at another app's prompt.
    case scanned(Person?, matched: Bool)
    case sensorLocked(briefly: Bool)
    case missWasNotReported, faceIDStopped, wentOnToPasscode, secondPromptOpened, answerWasForged
    case promptEnded(PlatformError)
    case wrongPasscode(count: Int, wait: Milliseconds)
    case passcodeIsAsked, passcodeWasAccepted, passcodesDiffer, fallbackLedToKeypad, permissionIsAsked
    case permissionWasAnswered(isAllowed: Bool)
    case scannedForEnrollment(Person)
    case actedByItself(IdleRules.Deed, after: Milliseconds)
    case notificationArrived(isHidden: Bool)
    case notificationAwaitsUnlock
    case linkWasNotTaken
    case enrollmentKeyDestroyed, enrollmentKeyKept, passcodeKeysDestroyed
    case restarted, upgraded, erased, appCrashed, backendChanged
    case restored(toNewPhone: Bool)
    case theftProtection(changesAreGuarded: Bool)
    case securityDelayRuns(left: Milliseconds)
    case matchedAfterDelay(Person)
    case keychainAnswered(KeychainStatus)
    case contextWasAsked(isAuthenticated: Bool)
    case unlockWasAsked(wasReused: Bool)
    case replayAnswered(status: Int?)
}
