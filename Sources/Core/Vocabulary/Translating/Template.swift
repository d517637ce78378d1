import Text

/// A sentence in one language, with holes for its values. It reads a sentence and writes one.
///
/// `a/b` is a singular and its plural, and either is read.
struct Template: Sendable {
    private enum Part {
        case literal([String])
        case hole(Hole)
    }

    /// `step` is a quoted sentence, and `control` is access controls joined by "or" or "and".
    enum Hole: String { case int, word, string, step, duration, control }

    struct Value {
        let hole: Hole
        let text: String
    }

    private static let longestValue: Int = 24

    let text: String
    private let language: Language
    private let parts: [Part]

    init(_ text: String, in language: Language) {
        self.text = text
        self.language = language
        parts = text.split(separator: " ").flatMap { word -> [Part] in
            if let hole = Self.hole(word) { return [.hole(hole)] }
            let forms = word.split(separator: "/").map { Word.all(in: String($0)) }
            return forms[0].indices.map { index in .literal(forms.map { $0[index].key }) }
        }
    }

    /// What it is looked up by, if it has no hole and no choice.
    var fixedKey: [String]? { text.contains(where: "{/".contains) ? nil : Word.all(in: text).map(\.key) }

    func values(in words: [Word]) -> [Value]? { Self.match(parts[...], words[...]) }

    /// The values come in the same order in both languages.
    func filled(with values: [Value]) -> String {
        let amount = values.first { $0.hole == .int || $0.hole == .duration }?.text.split(separator: " ") ?? []
        let singulars: [Substring] = language == .french ? ["0", "1", "-1"] : ["1", "-1"]
        let isSingular = amount.count <= 2 && singulars.contains(amount.first ?? "")
        var rest = values[...]
        let words = text.split(separator: " ").map { word in
            if Self.hole(word) != nil { return rest.popFirst()?.text ?? "" }
            let forms = word.split(separator: "/")
            return String(forms[isSingular ? 0 : forms.count - 1])
        }
        return words.joined(separator: " ")
    }

    private static func hole(_ word: Substring) -> Hole? {
        word.hasPrefix("{") ? Hole(rawValue: String(word.dropFirst().dropLast())) : nil
    }

    private static func match(_ parts: ArraySlice<Part>, _ words: ArraySlice<Word>) -> [Value]? {
        guard let part = parts.first, let word = words.first else { return parts.isEmpty && words.isEmpty ? [] : nil }
        guard case .hole(let hole) = part else {
            guard case .literal(let keys) = part, !word.isQuoted, keys.contains(word.key) else { return nil }
            return match(parts.dropFirst(), words.dropFirst())
        }
        guard word.isQuoted == [.string, .step].contains(hole) else { return nil }
        let longest =
            [.duration, .control].contains(hole) ? words.prefix(longestValue).prefix { !$0.isQuoted }.count : 1
        for count in 1...longest {
            guard let rest = match(parts.dropFirst(), words.dropFirst(count)) else { continue }
            return [Value(hole: hole, text: words.prefix(count).map(\.text).joined(separator: " "))] + rest
        }
        return nil
    }
}
