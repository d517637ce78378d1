import Text

/// What is said around a story that is being told.
package enum StoryText {
    /// Not shown. It is the word that opens the comment with a story's title in this language, as in `# titre: …`.
    package static let titleMarker: Phrase = Phrase("title", "titre")
    static let recognized: Phrase = Phrase("Recognized", "Reconnu")
    static let notRecognized: Phrase = Phrase("Not recognized", "Non reconnu")
}
