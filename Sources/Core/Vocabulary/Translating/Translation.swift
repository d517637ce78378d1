import Text

/// Carries a sentence of the vocabulary from one language to the other. Its meaning is always read from the English.
package struct Translation: Sendable {
    package static let intoEnglish: Translation = Translation(into: .english)
    package static let intoFrench: Translation = Translation(into: .french)

    private let target: Language
    private var fixed: [[String]: String] = [:]
    private var open: [(source: Template, target: Template)] = []

    private init(into target: Language) {
        self.target = target
        for pair in FrenchSentences.all.flatMap(Self.withEachPerson) {
            let english = Template(pair.english, in: .english)
            let french = Template(pair.french, in: .french)
            let (from, to) = target == .french ? (english, french) : (french, english)
            if let key = from.fixedKey { fixed[key] = to.text } else { open.append((from, to)) }
        }
    }

    /// An English sentence in that language. One that has no translation stays English, which every file may hold.
    package static func say(_ english: String, in language: Language) -> String {
        language == .english ? english : intoFrench.sentence(for: english) ?? english
    }

    /// An English sentence in every language. It is translated at once, so it is only for what will be shown.
    package static func phrase(_ english: String) -> Phrase { Phrase { say(english, in: $0) } }

    /// Nil if it is no sentence of the other language.
    package func sentence(for text: String) -> String? {
        let (check, qualifiers) = Qualifier.split(text, in: target == .french ? .english : .french)
        return plainSentence(for: check).map { Qualifier.adding(qualifiers, to: $0, in: target) }
    }

    private func plainSentence(for text: String) -> String? {
        let words = Word.all(in: text)
        if !words.contains(where: \.isQuoted), let sentence = fixed[words.map(\.key)] { return sentence }
        for (source, target) in open {
            if let values = source.values(in: words) { return target.filled(with: values.map(carried)) }
        }
        return nil
    }

    private func carried(_ value: Template.Value) -> Template.Value {
        let text =
            switch value.hole {
            case .int, .word: value.text
            case .string: Sentence.quote(value.text)
            case .step: Sentence.quote(sentence(for: value.text) ?? value.text)
            case .duration: duration(value.text)
            case .control: value.text.split(separator: " ").map(conjunction).joined(separator: " ")
            }
        return Template.Value(hole: value.hole, text: text)
    }

    /// One that cannot be read goes through as it is, so that its error quotes it.
    private func duration(_ text: String) -> String {
        (try? Span.parse(text.replacing(",", with: "."))).map { Span.text($0, in: target) } ?? text
    }

    private func conjunction(_ word: Substring) -> String {
        let table = target == .french ? ["or": "ou", "and": "et"] : ["ou": "or", "et": "and"]
        return table[word.lowercased()] ?? String(word)
    }

    private static func withEachPerson(_ pair: FrenchSentences.Pair) -> [FrenchSentences.Pair] {
        if pair.english.hasPrefix("the user") {
            let english = pair.english.replacing("the user", with: "the stranger")
            return [pair, (english, pair.french.replacing("l'utilisateur", with: "l'inconnu"))]
        }
        guard pair.english.contains("{person}") else { return [pair] }
        return FrenchSentences.people.map { english, french in
            (
                pair.english.replacing("{person}", with: english),
                pair.french.replacing("{person}", with: french).replacing(" de le ", with: " du ")
            )
        }
    }
}
