/// Mends slips of the keyboard, one word at a time.
///
/// A word is never mended into one that begins otherwise, so "unlocked" cannot become "locked", nor "enable" "disable".
package struct Spelling: Sendable {
    /// Shorter ones, such as "on" and "not", are too near to each other.
    private static let shortest: Int = 4
    private static let limit: Int = 8

    /// Each in the ways that it is written, by its key, which has no accents and no capitals.
    private var known: [String: Set<String>] = [:]

    package init(sentences: [String]) {
        for word in sentences.flatMap(Word.all) where !word.isQuoted {
            known[word.key, default: []].insert(word.text)
        }
    }

    /// The sentence with every unknown word mended, the likeliest first. It is empty if no word could be.
    package func repairs(of sentence: String) -> [String] {
        var repairs = [sentence]
        for word in Word.all(in: sentence).prefix(40) where !word.isQuoted && known[word.key] == nil {
            let choices = neighbors(of: word)
            guard !choices.isEmpty else { continue }
            let mended = repairs.flatMap { text in
                choices.map { text.replacing(word.text, with: $0, maxReplacements: 1) }
            }
            repairs = Array(mended.prefix(Self.limit))
        }
        return repairs.filter { $0 != sentence }
    }

    private func neighbors(of word: Word) -> [String] {
        let key = word.key
        guard (Self.shortest...40).contains(key.count), key.allSatisfy(\.isLetter) else { return [] }
        let scored = known.compactMap { other, spellings -> (distance: Int, word: String)? in
            guard other.hasPrefix(key.prefix(2)), other.count >= Self.shortest else { return nil }
            let distance = Choice.distance(Array(key.utf8), Array(other.utf8))
            // Two letters that have changed places count as two edits.
            let allowed = if key.count >= 8 || key.sorted() == other.sorted() { 2 } else { 1 }
            guard distance <= allowed else { return nil }
            let ranked = spellings.map { (Choice.distance(Array(word.text.utf8), Array($0.utf8)), $0) }
            return ranked.min { $0 < $1 }.map { (distance, $0.1) }
        }
        // A letter is more often left out than added.
        return scored.sorted { ($0.distance, -$0.word.count, $0.word) < ($1.distance, -$1.word.count, $1.word) }.map(
            \.word)
    }
}
