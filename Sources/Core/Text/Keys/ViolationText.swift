/// How an invariant was broken.
package enum ViolationText: Sendable, Hashable {
    case brokenLedger, eventsLost, uncoveredAfterEnrollment, keyFromNoEnvelope, openedWithoutMatch
    case openedAfterEnrollment, sessionWithoutProof, secretInTheClear
    case templateData, aRestart, aPasswordChange
    case failures(count: Int)
    case openedAfterFailures(count: Int)
    case idling(span: Phrase)
    case openWhileIdle(span: Phrase)
    case openedAfterIdling(span: Phrase)
    case eventNotRecorded(type: String)
    case openedAfter(event: Phrase)
}
