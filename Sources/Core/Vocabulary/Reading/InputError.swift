/// Input that cannot be used. The text names the cause and the remedy.
package struct InputError: Error, Sendable, Equatable, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }

    package init(unknownStep text: String, among known: [String]) {
        let close = Choice.nearest(to: text, among: known, within: text.count / 2)
        let reminder = close == nil ? " Steps are English sentences from a fixed list." : ""
        description =
            "Unknown step: \"\(text.prefix(200))\".\(reminder) The nearest known one is: \(close ?? Choice.nearest(to: text, among: known) ?? "")"
    }
}
