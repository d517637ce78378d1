import Text

/// A sentence's form in one language, as the one matcher of the vocabulary reads it.
struct Pattern: Sendable {
    private enum Part {
        /// Any one of these words.
        case literal([String])
        case value(Hole)
        case choice(Hole, among: [(keys: [String], value: Phrase)])
    }

    typealias Filling = (hole: Hole, value: Phrase)

    private static let longestValue: Int = 24

    private var parts: [Part] = []

    init(_ form: String, in language: Language) {
        func keys(_ text: String) -> [String] { Word.all(in: text, ofVocabularyIn: language).map(\.key) }
        for piece in form.split(separator: " ") {
            let numbers = piece.numbers.map(keys)
            for (index, key) in numbers[0].enumerated() {
                guard let hole = Hole(rawValue: key) else {
                    parts.append(.literal(numbers.map { $0[index] }))
                    continue
                }
                let choices = hole.choices(in: language)?.map { (keys(hole.written($0[language])), $0) }
                parts.append(choices.map { .choice(hole, among: $0) } ?? .value(hole))
            }
        }
    }

    /// What stands in each hole, if the words have this form.
    func match(_ words: [Word]) -> [Filling]? {
        // Each part takes a word at least.
        guard words.count >= parts.count else { return nil }
        return Self.match(parts[...], words[...])
    }

    private static func match(_ parts: ArraySlice<Part>, _ words: ArraySlice<Word>) -> [Filling]? {
        guard let part = parts.first, let word = words.first else { return parts.isEmpty && words.isEmpty ? [] : nil }
        switch part {
        case .literal(let keys):
            guard !word.isQuoted, keys.contains(word.key) else { return nil }
            return match(parts.dropFirst(), words.dropFirst())
        case .choice(let hole, let choices):
            let choice = choices.first { words.starts(with: $0.keys) { !$0.isQuoted && $0.key == $1 } }
            guard let choice, let rest = match(parts.dropFirst(), words.dropFirst(choice.keys.count)) else {
                return nil
            }
            return [(hole, choice.value)] + rest
        case .value(let hole):
            guard word.isQuoted == (hole == .string) else { return nil }
            let takesSeveral = hole == .duration || hole == .control || hole == .person
            let longest = if takesSeveral { words.prefix(longestValue).prefix { !$0.isQuoted }.count } else { 1 }
            for count in 1...longest {
                guard let rest = match(parts.dropFirst(), words.dropFirst(count)) else { continue }
                return [(hole, hole.value(reading: words.prefix(count).map(\.text).joined(separator: " ")))] + rest
            }
            return nil
        }
    }
}
