/// What the search of states tried, and what it found.
package enum CheckText: Sendable, Hashable {
    case recovery, nothingYet, idleLimit, resetIsForced, backendThrottles, retryIsDue, appInFront, noCrashArmed
    case cryptography, withRetries, violated, notJudged, notReached, noViolation, complete, afterViolation
    case interrupted, outOfMemory, isPartial
    case waitingEvents(count: Int)
    case wrongPasswords(count: Int)
    case unreadNews(count: Int)
    case failedScans(count: Int)
    case misses(count: Int)
    case latches(count: Int)
    case clockShift(span: Phrase)
    case waiting(span: Phrase)
    case limitRuns(name: Phrase)
    case backoffRuns(failure: Int)
    case omission(steps: Phrase)
    case heading(profile: Phrase, device: Phrase)
    case size(states: Int, capped: Int, transitions: Int, depth: Int)
    case after(steps: Phrase)
    case steps(list: Phrase)
    case caps(list: Phrase)
    case violatedBy(id: String)
    case toWatch(file: String)
    case onlyWhile(condition: Phrase)
    case depthLimit(depth: Int)
    case stateLimit(states: Int)
    case memoryLimit(mebibytes: Int)
    case violations(ids: String)
    case noneWithinCaps(focuses: String)
    case noneSoFar(focuses: String)
    case neverArose(ids: String)
    case progress(focus: String, depth: Int, states: Int, transitions: Int)
}
