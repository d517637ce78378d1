import Sentences

/// Guesses at the password in a sentence that is not understood. It would rather hide too much.
enum SuspectedSecrets {
    private static let longNouns: [String] = ["password", "passphrase", "passcode"]
    private static let nouns: Set<String> = [
        "pwd", "pw", "pin", "passe", "pase", "mdp", "code", "secret", "credentials",
    ]
    private static let verbs: Set<String> = [
        "enter", "enters", "type", "types", "log", "logs", "login", "sign", "signs", "unlock", "unlocks", "saisis",
        "saisit", "entre", "tape", "compose", "connecte", "deverrouille",
    ]

    static func of(_ sentence: String) -> [String] {
        let parts = letterRuns(in: sentence)
        guard parts.contains(where: verbs.contains) || parts.contains(where: isNoun) else { return [] }
        let words = Word.all(in: sentence)
        return words.indices.flatMap { index -> [String] in
            let word = words[index]
            // A quoted step has quotes of its own.
            if word.isQuoted { return word.text.contains("\"") ? of(word.text) + [word.text] : [word.text] }
            if word.text.first?.isQuote == true { return [unclosedQuote(in: words[index...])] }
            let followsNoun = index > 0 && isNoun(words[index - 1].key) && !Mask.isOrdinaryWord(word.text)
            let hasDigit = word.text.count >= 4 && word.text.contains(where: \.isNumber)
            return if followsNoun || hasDigit { [word.text] } else { [] }
        }
    }

    /// Such as a field's label.
    static func areNamed(in text: String) -> Bool { letterRuns(in: text).contains(where: isNoun) }

    private static func letterRuns(in text: String) -> [String] {
        Word(text).key.split { !$0.isLetter }.map(String.init)
    }

    /// The word itself is often the one that is misspelled.
    private static func isNoun(_ key: String) -> Bool {
        nouns.contains(key) || longNouns.contains(where: key.contains)
            || (key.count >= 7 && Choice.nearest(to: key, among: longNouns, within: 2) != nil)
    }

    private static func unclosedQuote(in words: ArraySlice<Word>) -> String {
        String(words.map(\.text).joined(separator: " ").drop { $0.isQuote || $0.isWhitespace })
    }
}
