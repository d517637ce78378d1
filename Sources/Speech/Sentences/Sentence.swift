import Text

/// One sentence of the vocabulary with its values, ready to be written in any language.
package struct Sentence: Sendable, Hashable, CustomStringConvertible {
    /// It has a `Hole` for each value, in the same order in every language.
    package private(set) var form: Phrase
    package var values: [Phrase]
    /// Who stands for `{user}`.
    package var isOfStranger: Bool = false

    package init(_ english: String, _ french: String, _ values: Phrase...) {
        self.init(form: Phrase("\(english)", "\(french)"), values: values)
    }

    package init(form: Phrase, values: [Phrase] = []) {
        self.form = form
        self.values = values
    }

    /// Whether the stranger can take the place of its subject.
    package var isOfUser: Bool { form.english.hasPrefix(Hole.user.rawValue) }
    package var isQuoting: Bool { form.english.contains(Hole.string.rawValue) }
    /// Its form, as the reference shows it.
    package var pattern: String { form.english.replacing(Hole.user.rawValue, with: Hole.theUser.english) }
    package var phrase: Phrase { Phrase { self[$0] } }
    package var description: String { self[.english] }

    package subscript(language: Language) -> String {
        var rest = values[...]
        var isSingular: Bool?
        let words = form[language].split(separator: " ").map { piece -> String in
            let name = piece.prefix { $0 != "'" }
            guard let hole = Hole(rawValue: String(name)) else {
                let numbers = piece.numbers
                return numbers[isSingular == true ? 0 : numbers.count - 1]
            }
            if hole == .user { return subject[language] }
            let value = rest.popFirst()?[language] ?? ""
            if hole == .int || hole == .duration { isSingular = isSingular ?? Self.isSingular(value, in: language) }
            return hole.written(value) + piece.dropFirst(name.count)
        }
        return words.joined(separator: " ")
    }

    package static func + (start: Sentence, end: Sentence) -> Sentence {
        Sentence(form: start.form + Phrase(" ") + end.form, values: start.values + end.values)
    }

    private var subject: Phrase { if isOfStranger { Hole.theStranger } else { Hole.theUser } }

    /// Of a number, or of a duration in one unit.
    private static func isSingular(_ amount: String, in language: Language) -> Bool {
        let words = amount.split(separator: " ")
        guard words.count <= 2, let count = words.first.flatMap({ Int($0) }) else { return false }
        return language.isSingular(count)
    }
}

extension Phrase {
    package init(_ number: Int) { self.init(String(number)) }
}
