import Gherkin

/// The problems of the files that were read, each with its place. The first are listed, and the rest counted.
package struct ScriptErrors: Error, Sendable, CustomStringConvertible {
    private static let listLimit: Int = 20

    package private(set) var messages: [String] = []
    private var unlisted: Int = 0
    /// Follows the list, and is no problem of its own.
    package var advice: String?
    var template: WordsTemplate = WordsTemplate()

    package init() {}

    package init(_ message: String) { add(message) }

    package init(_ errors: GherkinErrors, file: String) {
        for error in errors.all { add("\(file):\(error.line): \(error.message)") }
        unlisted += errors.count - errors.all.count
    }

    package var isEmpty: Bool { messages.isEmpty }

    package var description: String {
        let rest = unlisted > 0 ? "…and \(unlisted) more." : nil
        return (messages + [rest, advice].compactMap(\.self) + template.lines).joined(separator: "\n")
    }

    /// The message is made only if it will be listed, since finding the nearest sentence is slow.
    package mutating func add(_ message: @autoclosure () -> String) {
        if messages.count < Self.listLimit { messages.append(message()) } else { unlisted += 1 }
    }

    package mutating func add(contentsOf other: ScriptErrors) {
        for message in other.messages { add(message) }
        unlisted += other.unlisted
        template.add(contentsOf: other.template)
    }
}
