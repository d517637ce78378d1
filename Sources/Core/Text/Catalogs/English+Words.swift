/// What is wrong with a file's scenarios, or with a team's own words.
extension English {
    func text(for key: WordsText) -> String {
        switch key {
        case .more(let count): "…and \(count) more."
        case .tooFewSteps(let count): "That scenario has only \(count) steps. Lower the number."
        case .misplacedFork:
            "This must be its scenario's first step, with no Background, and name a scenario above it in this file."
        case .fileTooLong(let limit): "The sentences so far stand for over \(limit) steps. Split the file."
        case .takesNoTable: "This step takes no table or doc string. For a table of cases, put \"Examples:\" above it."
        case .branchesTooLong(let place, let limit):
            "\(place): With their beginnings, the branches have over \(limit) steps. Take one, as FILE:LINE."
        case .noEvidence(let place): "\(place): This scenario is empty, so it is evidence of nothing. Give it steps."
        case .namelessSentence: "A scenario's name is the sentence that it defines, so it needs some words. Write them."
        case .valuesAlike:
            "Two values of this sentence cannot be told apart. Give each its own name, with words between."
        case .entry(let sentence, let place): "\"\(sentence)\" (\(place))"
        case .sentenceTooLong(let limit): "This sentence stands for over \(limit) steps. Shorten what it stands for."
        case .unknownValue(let line, let name):
            "Line \(line) has <\(name)>, and the sentence has not. Spell the two alike."
        case .definitionTakesNoTable(let line): "The step at line \(line) takes no table or doc string. Remove it."
        case .definedTwice(let place): "This sentence has another meaning at \(place). Keep one of the two."
        case .ambiguous(let first, let second): "This fits both \(first) and \(second). Reword one of them."
        case .undefined(let entry): "\(entry) has no steps yet. Write what it stands for under it."
        case .stepTooLong(let entry, let bytes): "A step of \(entry) grows past \(bytes) bytes. Shorten it."
        case .chainTooLong(let limit): "The team's sentences lead through over \(limit) others. Make the chain shorter."
        case .circle(let entries): "These sentences go in a circle: \(entries). Give one of them other steps."
        case .templateAdvice:
            "To give them a meaning, save the rest as team.words beside your scenarios, and write known steps under each."
        case .templateValues: "A <name> in a sentence matches any text but a negation, and is put into its steps."
        case .templateHeading: "Feature: Our words"
        case .templateEntry(let sentence): "  Scenario: \(sentence)"
        case .templateCheck: "    # * what is checked"
        case .templateAction: "    # * what is done"
        case .takesNoQualifier:
            "These words in parentheses do not go with this sentence. Put them after a check of the app or the phone."
        case .negatedValue(let entry):
            "This would fit \(entry), but a <name> matches no negation. Give the negation a sentence of its own, or put a text in quotes."
        case .whoIsMeant:
            "An earlier step is about someone else, so nobody can tell who this is. Write “I”, “the owner” or “the stranger”."
        case .otherSensor(let named, let earlier):
            "This checks \(named), and the steps before it speak of \(earlier). A phone has one sensor, so name the same one."
        case .brokenBeginning: "The scenario that this one begins with is not understood. Mend that one first."
        case .aFingerprint: "a fingerprint"
        case .whoIsIn:
            "The last step is someone else's, so an open vault may not be yours. Write “the vault is open”, or first: the owner takes the phone"
        case .nameTheLanguage:
            "This scenario has a French sentence, so its screens are French and lack every English text. Begin it with: Given the language is English"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
