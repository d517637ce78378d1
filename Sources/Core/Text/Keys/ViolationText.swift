/// How an invariant was broken.
package enum ViolationText: Sendable, Hashable {
    case brokenLedger, eventsLost, uncoveredAfterEnrollment, openWhileIdle, keyFromNoEnvelope, openedWithoutMatch
    case openedAfterEnrollment, openedAfterFailures, openedAfterIdling, sessionWithoutProof, secretInTheClear
    case templateData, aRestart, threeFailures, idleMinutes, aPasswordChange
    case eventNotRecorded(type: String)
    case openedAfter(event: Phrase)
}
