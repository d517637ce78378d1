package enum Language: String, Sendable, CaseIterable {
    case english = "en"
    case french = "fr"

    /// As a scenario names it.
    package var name: String { self == .english ? "English" : "French" }
}

/// A text in both languages, so that neither can be forgotten.
package struct Phrase: Sendable, Hashable {
    package let english: String
    package let french: String

    package init(_ english: String, _ french: String) {
        self.english = english
        self.french = french
    }

    /// A name or an id, the same in both.
    package init(_ text: String) { self.init(text, text) }

    /// Built once for each language.
    package init(building text: (Language) -> String) { self.init(text(.english), text(.french)) }

    package subscript(language: Language) -> String { language == .english ? english : french }

    package static func + (left: Phrase, right: Phrase) -> Phrase {
        Phrase(left.english + right.english, left.french + right.french)
    }
}

/// A text that the phone can show. `{sensor}` and the like stand for what is filled in.
package struct Message: Sendable {
    package let text: Phrase
    package let trigger: String

    package init(_ english: String, _ french: String, when trigger: String) {
        text = Phrase(english, french)
        self.trigger = trigger
    }
}

package protocol MessageKey: CaseIterable, Sendable {
    var message: Message { get }
}
