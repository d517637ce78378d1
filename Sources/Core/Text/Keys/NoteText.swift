/// The titles and lines of the demo accounts' notes. A vault stores their English, and shows them in the screen's language.
package enum NoteText: Sendable, Hashable, CaseIterable {
    case passport, passportNumber, passportExpiry, permit
    case wifi, homeNetwork, guestNetwork
    case iban, jointAccount, rent
    case visa, visaNumber, visaRenewal
    case garage, doorCode, gateCode

    private static let byText: [String: NoteText] = Dictionary(
        allCases.flatMap { key in Language.allCases.map { (Phrase.note(key)[$0], key) } }
    ) { first, _ in first }

    /// The one that reads so, in any language.
    package init?(_ text: String) {
        guard let key = Self.byText[text] else { return nil }
        self = key
    }

    package var stored: String { Phrase.note(self).english }

    /// Any other text stays as it is.
    package static func translate(_ text: String, into language: Language) -> String {
        NoteText(text).map { Phrase.note($0)[language] } ?? text
    }
}
