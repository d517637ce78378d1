/// What is wrong with a sentence, a value or a setting that someone wrote.
extension English {
    func text(for key: InputText) -> String {
        switch key {
        case .about(let subject, let remark): "\(subject): \(remark)"
        case .kind(let english): english
        case .valueOf(let name): "a value of \(name)"
        case .nearestStep(let sentence): " The nearest known one is: \(sentence)"
        case .unknownStep(let text): "Unknown step: \"\(text)\"."
        case .didYouMean(let name): " Did you mean \(name)?"
        case .notAChoice(let text, let kind, let hint, let choices):
            "\"\(text)\" is not \(kind).\(hint) The choices are: \(choices)."
        case .notADuration(let text):
            "\"\(text)\" is not a duration. Write it as in \"30 minutes 1 ms\", \"31m\" or \"1.5 hours\"."
        case .notWholeMilliseconds(let text): "\"\(text)\" is not a whole number of milliseconds. Round it."
        case .durationTooLong(let text): "\"\(text)\" is too long. A duration is at most 36500 days."
        case .notAWholeNumber(let text, let least, let most):
            "\"\(text)\" is not a whole number from \(least) to \(most)."
        case .noConstraint: "Name a constraint, such as biometryAny."
        case .notATime(let text): "\"\(text)\" is not a time of day. Write it as in 12:30, from 00:00 to 23:59."
        case .addressLength: "An address is 1 to 100 bytes long."
        case .notAnAction(let cause): "Only an action of the vocabulary is possible or not. \(cause)"
        case .notACount(let text, let key): "\"\(text)\" is not a value of \(key). Use a number from 1 to 1000, or off."
        case .takesDuration(let key, let cause): "\(key) takes a duration, or off. \(cause)"
        case .zeroDuration(let key): "\(key) must be longer than zero. For none, use off."
        case .nameLength(let limit): "app-name takes a name of 1 to \(limit) letters, as in: app-name = Acme Bank"
        case .notAColor(let text): "\"\(text)\" is not a color. Write it as in: app-color = #7a1fa2"
        case .emptyProfile:
            "This profile sets nothing. Add a line such as max-failures = 5, or profile = pd107 for PD-107's own rules."
        case .setTwice(let key, let line): "\(key) was set at line \(line) already. Keep one of the two."
        case .lineTooLong(let bytes): "This line is longer than \(bytes) bytes. Shorten it."
        case .notASetting(let text): "\"\(text)\" is not a setting. Write it as in: max-failures = 3"
        case .nameIsANote(let name):
            "\"\(name)\" is the title of a note in the demo vault, so the app cannot have that name. Add a word, as in \"\(name) App\"."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
