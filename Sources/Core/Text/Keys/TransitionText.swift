/// What moves the app from one state to another.
package enum TransitionText: Sendable, Hashable {
    case comesToFront, noObjection, policyObjects, match, miss, triesAreLeft, limitIsReached, passwordAccepted
    case stillNeedsPassword, closes, waitsToBeAsked, canceled, promptGivesWay, waitsToBeAskedAgain
    case passwordIsChosen, biometricsAreAskedFor, leavesFront, objectionCloses, turnedOn, keyReadBack
    case enablingFails, turnedOff, revokingReason, purged
    case phoneSaysYes
}
