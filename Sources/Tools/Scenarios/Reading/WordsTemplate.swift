import Text

/// A `.words` file that has each unknown sentence, for the team to say what it stands for.
struct WordsTemplate: Sendable {
    private static let limit: Int = 500

    /// In the order of their first use, each with whether it stood under Then.
    private var sentences: [(text: String, isCheck: Bool)] = []
    private var keys: Set<String> = []
    /// A mistyped value alone calls for no such file.
    private var hasUnknown: Bool = false

    var lines: [Phrase] {
        guard hasUnknown else { return [] }
        let lead: [Phrase] = [
            WordsText.templateAdvice,
            WordsText.templateValues,
        ]
        let entries = sentences.flatMap { text, isCheck -> [Phrase] in
            [
                Phrase(""), WordsText.templateEntry(sentence: text),
                isCheck ? WordsText.templateCheck : WordsText.templateAction,
            ]
        }
        return lead + [Phrase(""), WordsText.templateHeading] + entries
    }

    mutating func add(_ text: String, isCheck: Bool, isUnknown: Bool) {
        if isUnknown { hasUnknown = true }
        guard sentences.count < Self.limit, keys.insert(OpenSentence.Letters(text).key).inserted else { return }
        sentences.append((text, isCheck))
    }

    mutating func add(contentsOf other: WordsTemplate) {
        for (text, isCheck) in other.sentences { add(text, isCheck: isCheck, isUnknown: other.hasUnknown) }
    }
}
