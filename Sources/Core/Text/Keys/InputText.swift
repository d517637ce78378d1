/// What is wrong with a sentence, a value or a setting that someone wrote.
package enum InputText: Sendable, Hashable {
    case noConstraint, addressLength
    case about(subject: String, remark: Phrase)
    case kind(english: String)
    case valueOf(name: String)
    case nearestStep(sentence: String)
    case unknownStep(text: String)
    case didYouMean(name: String)
    case notAChoice(text: String, kind: Phrase, hint: Phrase, choices: String)
    case notADuration(text: String)
    case notWholeMilliseconds(text: String)
    case durationTooLong(text: String)
    case notAWholeNumber(text: String, least: Int, most: Int)
    case notATime(text: String)
    case notAnAction(cause: Phrase)
    case notACount(text: String, key: String)
    case takesDuration(key: String, cause: Phrase)
    case zeroDuration(key: String)
    case nameLength(limit: Int)
    case notAColor(text: String)
    case emptyProfile
    case setTwice(key: String, line: Int)
    case lineTooLong(bytes: Int)
    case notASetting(text: String)
    case nameIsANote(name: String)
}
