import Text

/// What is said around a story that is being told.
package struct StoryText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    /// Not shown. It is the word that opens the comment with a story's title in this language, as in `# titre: …`.
    package static let titleMarker: Self = Self("title", "titre")
    static let recognized: Self = Self("Recognized", "Reconnu")
    static let notRecognized: Self = Self("Not recognized", "Non reconnu")
}

extension Phrase {
    package static func story(_ text: StoryText) -> Phrase { text.phrase }
}
