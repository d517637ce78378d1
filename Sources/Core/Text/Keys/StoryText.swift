/// What is said around a story that is being told.
package enum StoryText: Sendable, Hashable {
    case retold, ended, endedWithFailure, hasParted, phoneIsReady
    /// Not shown. It is the word that opens the comment with a story's title in this language, as in `# titre: …`.
    case titleMarker
    case shortestWay(steps: Phrase)
    case skipped(step: Phrase, reason: Phrase)
    case expectationFails(line: Int, expected: String, actual: String)
    case recognized, notRecognized, weakDesign
    case phoneRestarts, signalIsLost, signalReturns, tomorrowComes, strangerTakesIt, ownerHasItBack
    case strangerAddsFace, strangerAddsFinger
    /// Not shown either. It opens the comment that says what a story has found.
    case findingMarker
    case storiesFeature
}
