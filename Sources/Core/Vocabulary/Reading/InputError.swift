/// Input that cannot be used. The text names the cause and the remedy.
package struct InputError: Error, Sendable, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }

    package init(unknownStep text: String, suggesting suggestion: String?) {
        let hint = suggestion.map { " The nearest known one is: \($0.prefix(200))" } ?? ""
        description = "Unknown step: \"\(text.prefix(200))\"." + hint
    }
}
