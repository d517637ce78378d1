import Basics

/// A text in every language.
package struct Phrase: Sendable, Hashable {
    /// Also for what is English whatever the reader's language: traces, and the formats that programs read.
    package let english: String
    private let french: String

    /// A name, an id or a user's text, which is the same in every language.
    package init(_ text: String) {
        english = text
        french = text
    }

    package init(_ english: Literal<English>, _ french: Literal<French>) {
        self.english = english.text
        self.french = french.text
    }

    package init(building text: (Language) -> String) {
        english = text(.english)
        french = text(.french)
    }

    package subscript(language: Language) -> String {
        switch language {
        case .english: english
        case .french: french
        }
    }

    package static func duration(_ span: Milliseconds) -> Phrase { Phrase { Span.text(span, in: $0) } }

    /// With that change made in each language.
    package func rewritten(by change: (String) -> String) -> Phrase { Phrase { change(self[$0]) } }

    /// After a place such as `a.feature:3`, in the form that editors read in every language.
    package func at(_ place: String) -> Phrase { Phrase(place + ": ") + self }

    /// After what it is about, with the language's own colon.
    package func about(_ subject: String) -> Phrase { Phrase("\(subject): \(self)", "\(subject) : \(self)") }

    package static func + (first: Phrase, second: Phrase) -> Phrase { Phrase { first[$0] + second[$0] } }
}

extension [Phrase] {
    /// With the language's own semicolons between them.
    package var listed: Phrase {
        let semicolon = Phrase("; ", " ; ")
        return Phrase { language in map { $0[language] }.joined(separator: semicolon[language]) }
    }

    package func joined(separator: String) -> Phrase {
        Phrase { language in map { $0[language] }.joined(separator: separator) }
    }
}
