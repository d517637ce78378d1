/// A table of one module's messages. Each is a static member, with its English and its French side by side.
package protocol Message: Sendable {
    var phrase: Phrase { get }

    init(phrase: Phrase)
}

extension Message {
    package init(_ english: Literal<English>, _ french: Literal<French>) { self.init(phrase: Phrase(english, french)) }
}
