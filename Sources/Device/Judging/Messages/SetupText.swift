import Text

/// How a phone or a profile is named.
package struct SetupText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static func weakProfile(name: String) -> Self { Self("\(name) (weak)", "\(name) (faible)") }
}

extension Phrase {
    package static func setup(_ text: SetupText) -> Phrase { text.phrase }
}
