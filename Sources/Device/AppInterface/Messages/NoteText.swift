import Text

/// The titles and lines of the demo accounts' notes. A vault stores their English, and shows them in the screen's language.
package enum NoteText: Sendable, Hashable, CaseIterable {
    case passport, passportNumber, passportExpiry, permit
    case wifi, homeNetwork, guestNetwork
    case iban, jointAccount, rent
    case visa, visaNumber, visaRenewal
    case garage, doorCode, gateCode

    private static let byText: [String: NoteText] = Dictionary(
        allCases.flatMap { key in Language.allCases.map { (key.phrase[$0], key) } }
    ) { first, _ in first }

    /// The one that reads so, in any language.
    package init?(_ text: String) {
        guard let key = Self.byText[text] else { return nil }
        self = key
    }

    package var stored: String { phrase.english }

    /// Any other text stays as it is.
    package static func translate(_ text: String, into language: Language) -> String {
        NoteText(text).map { $0.phrase[language] } ?? text
    }

    package var phrase: Phrase {
        switch self {
        case .passport: Phrase("Passport", "Passeport")
        case .passportNumber: Phrase("No. 24KD81937", "N° 24KD81937")
        case .passportExpiry: Phrase("Expires 14 March 2033", "Expire le 14 mars 2033")
        case .permit: Phrase("Travel permit: X0000000, 2031-06-30", "Permis de séjour : X0000000, 2031-06-30")
        case .wifi: Phrase("Wi-Fi", "Wi-Fi")
        case .homeNetwork: Phrase("Home: Maple-5G / otter-lantern-42", "Maison : Maple-5G / otter-lantern-42")
        case .guestNetwork: Phrase("Guests: example-network / 0000-0000", "Invités : example-network / 0000-0000")
        case .iban: Phrase("IBAN", "IBAN")
        case .jointAccount:
            Phrase(
                "Joint account: FR14 9999 8024 1730 5186 2044 917", "Compte joint : FR14 9999 8024 1730 5186 2044 917")
        case .rent:
            Phrase(
                "Rent is due on the 1st, reference XX00 0000 0000 0000",
                "Loyer le 1er du mois, référence XX00 0000 0000 0000")
        case .visa: Phrase("Visa", "Visa")
        case .visaNumber: Phrase("Work visa: V0000000, 2028-01-31", "Visa de travail : V0000000, 2028-01-31")
        case .visaRenewal: Phrase("Apply again three months before", "À renouveler trois mois avant")
        case .garage: Phrase("Garage", "Garage")
        case .doorCode: Phrase("Door: 4827A", "Porte : 4827A")
        case .gateCode: Phrase("Gate: 0000#", "Portail : 0000#")
        }
    }
}
