/// What is wrong with a file's scenarios, or with a team's own words.
package enum WordsText: Sendable, Hashable {
    case misplacedFork, takesNoTable, namelessSentence, valuesAlike, templateAdvice, templateValues, templateHeading
    case templateCheck, templateAction, takesNoQualifier, whoIsMeant, brokenBeginning, aFingerprint, whoIsIn
    case nameTheLanguage
    case more(count: Int)
    case tooFewSteps(count: Int)
    case fileTooLong(limit: Int)
    case branchesTooLong(place: String, limit: Int)
    case noEvidence(place: String)
    case entry(sentence: String, place: String)
    case sentenceTooLong(limit: Int)
    case unknownValue(line: Int, name: String)
    case definitionTakesNoTable(line: Int)
    case definedTwice(place: String)
    case ambiguous(first: Phrase, second: Phrase)
    case undefined(entry: Phrase)
    case stepTooLong(entry: Phrase, bytes: Int)
    case chainTooLong(limit: Int)
    case circle(entries: Phrase)
    case templateEntry(sentence: String)
    case negatedValue(entry: Phrase)
    case otherSensor(named: Phrase, earlier: Phrase)
}
