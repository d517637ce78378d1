import Text

/// How the grammar names what a sentence mentions.
struct GrammarText: Message {
    let phrase: Phrase

    static let aFingerprint: Self = Self("a fingerprint", "une empreinte")
}

extension Phrase {
    static func grammar(_ text: GrammarText) -> Phrase { text.phrase }
}
