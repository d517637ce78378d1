/// The workbench's answers to a command.
package enum NoticeText: Sendable, Hashable {
    case cannotRewind, noWait, nothingToUndo, nothingToRedo, serverKeepsItsLog, nothingToExport, nothingToCompare
    case noStories, passwordLeftOut, cannotSearch, noWayFound, emptyField, nowhereToPaste, holds, mayHoldPassword
    case holdsAndIsKept, failureIsKept, waitingForServer
    case fieldIsFull(limit: Int)
    case doesNotHold(actual: String)
    case failedOnResuming(check: String)
    case noLongerSo(line: String)
    case notBeingSaved(cause: Phrase)
    case farewell(path: String)
    case earlierRunKept(path: String)
    case savedAsTest(path: String)
    case savedWithPIN(path: String)
    case exported(folder: String)
    case exportedFailure(folder: String)
    case comparisonExported(path: String)
    case stillNotBeingSaved
}
