import Gherkin
import Text

/// The problems of the files that were read, each with its place. The first are listed, and the rest counted.
package struct ScriptErrors: PhrasedError, Sendable, CustomStringConvertible {
    private static let listLimit: Int = 20

    private var problems: [Phrase] = []
    var unlisted: Int = 0
    /// Follows the list, and is no problem of its own.
    package var advice: Phrase?
    var template: WordsTemplate = WordsTemplate()

    package init() {}

    package init(_ message: Phrase) { add(message) }

    package init(_ errors: GherkinErrors, file: String) {
        for error in errors.all { add(error.phrase.at("\(file):\(error.line)")) }
        unlisted += errors.count - errors.all.count
    }

    package var isEmpty: Bool { problems.isEmpty }

    package var phrase: Phrase {
        let rest: Phrase? = if unlisted > 0 { WordsText.more(count: unlisted) } else { nil }
        return (problems + [rest, advice].compactMap(\.self) + template.lines).joined(separator: "\n")
    }

    /// The message is made only if it will be listed, since finding the nearest sentence is slow.
    package mutating func add(_ message: @autoclosure () -> Phrase) {
        if problems.count < Self.listLimit { problems.append(message()) } else { unlisted += 1 }
    }

    package mutating func add(contentsOf other: ScriptErrors) {
        for message in other.problems { add(message) }
        unlisted += other.unlisted
        template.add(contentsOf: other.template)
    }
}
