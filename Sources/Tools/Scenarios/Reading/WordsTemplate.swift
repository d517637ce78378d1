/// A `.words` file that has each unknown sentence, for the team to say what it stands for.
struct WordsTemplate: Sendable {
    private static let limit: Int = 500

    /// In the order of their first use, each with whether it stood under Then.
    private var sentences: [(text: String, isCheck: Bool)] = []
    private var keys: Set<String> = []
    /// A mistyped value alone calls for no such file.
    private var hasUnknown: Bool = false

    var lines: [String] {
        guard hasUnknown else { return [] }
        let lead = [
            "To give them a meaning, save the rest as team.words beside your scenarios, and write known steps under each.",
            "A <name> in a sentence matches any text, and is put into its steps.",
        ]
        return lead + ["", "Feature: Our words"]
            + sentences.flatMap { text, isCheck in
                ["", "  Scenario: " + text, isCheck ? "    # * what is checked" : "    # * what is done"]
            }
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
