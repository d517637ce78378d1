/// The frame of the traceability matrix. A status fits in 22 cells.
package enum CoverageText: Sendable, Hashable {
    case legend, columnID, columnMeaning, columnStatus, columnScenarios, met, metInOneProfile, metWithException
    case exercised, failing, violated, notCovered, notModeled, notJudged, idsTitle, idsUnit, transitionsTitle
    case transitionsUnit, addedTitle, addedUnit, signInTitle, signInUnit, keychainTitle, keychainUnit, tagsTitle
    case passing, leftToPerson, unchecked, fails, hasWarning, checksNothing, passesWithViolation, leavesCheck
    case passes, failingTitle, title, noDeparture, watched
    case inScenario(place: String, name: String)
    case total(met: Int, judged: Int, unit: Phrase)
    case onlyUnderSignIn(count: Int)
    case andViolated(count: Int)
    case andFailing(count: Int)
    case andExercised(count: Int)
    case andNotModeled(count: Int)
    case andNotJudged(count: Int)
    case red(design: Phrase, open: Int, failing: Int)
    case exceptionTitle(story: Phrase)
    case omitted(meaning: Phrase, reason: Phrase)
    case brokenBy(steps: Phrase)
    case brokenElsewhere(designs: Phrase)
    case exceptionNote(text: Phrase, story: String)
    case design(profile: Phrase, changes: Phrase)
    case tagged(id: String, remark: Phrase)
    case withOtherSettings(count: Int)
    case profile(name: Phrase, device: Phrase)
    case departures(list: String)
    case tagsTotal(passing: Int, all: Int)
    case ofOtherDesigns(count: Int)
    case green(design: Phrase)
    case exceptionLink(text: String, link: String)
    case toWatch(story: String)
    case counted(scenarios: Int, failing: Int, byHand: Int)
    case andWatched(count: Int)
}
