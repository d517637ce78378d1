/// The frame of the page that `share` writes.
package enum ShareText: Sendable, Hashable {
    case title, introduction, needsScript, story, phone, next, back, nextStory, toFindings, backToStory, why
    case whatIf, andThen, detour, detourEnds, states, waysAsText, findings, noFindings, toldOtherwise, owner
    case decision, watch, print, footer
    case position(step: Int, last: Int)
    case computing(number: Int, count: Int)
    case pageHasFailures(count: Int)
    case emptyStory(place: String)
    case tooManySteps(count: Int, limit: Int)
    case partsFromStory
    case failsAt(line: Int)
    case differsFrom(line: Int)
    case notConfirmed, writtenForAnotherSetup, checksNothing
    case mismatch(expected: Phrase, actual: Phrase)
    case leftOut(count: Int)
}
