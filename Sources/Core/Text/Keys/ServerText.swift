/// What is said of the real server behind `--server`.
package enum ServerText: Sendable, Hashable {
    case passwordWasChanged, needsEmbeddedBackend, invariantsNotJudged, isInUse, waitingForOtherRun, turnWasLost
    case runIsNotSaved
    case isDown(address: String)
    case isUnwell(address: String)
    case hasNoDemoAccounts(address: String)
    case refused(address: String, answer: String)
    case keepsOwnTime(left: Phrase)
}
