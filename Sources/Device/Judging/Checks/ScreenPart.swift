import Sentences
import Simulation
import Text

/// A kind of thing on screen that a check may ask for by its text.
enum ScreenPart: Sendable, CaseIterable {
    case error, button, field, title, toggle

    /// The end of its sentences.
    var example: Sentence {
        switch self {
        case .error: Sentence("the error {string}", "l'erreur {string}", Phrase("Authentication failed"))
        case .button: Sentence("the button {string}", "le bouton {string}", Phrase("Lock"))
        case .field: Sentence("the field {string}", "le champ {string}", Phrase("Account password"))
        case .title: Sentence("the title {string}", "le titre {string}", Phrase("Security"))
        case .toggle: Sentence("the switch {string}", "l'interrupteur {string}", Phrase("Biometric Sign-In"))
        }
    }

    func texts(on screen: Screen) -> [String] {
        let elements = screen.elements + screen.sheet
        switch self {
        case .error: return screen.errorTexts
        case .button:
            return ([screen.back].compactMap(\.self) + elements.flatMap(\.buttons)).map(\.label)
                + elements.compactMap(\.submitLabel)
        case .field: return screen.fields.map(\.label)
        case .title: return screen.titles
        case .toggle: return elements.compactMap(\.toggleLabel)
        }
    }
}

extension Screen {
    /// The banners, and the lines that say what went wrong where there is no banner or it gives no cause.
    fileprivate var errorTexts: [String] {
        var texts = banners.map(\.text)
        // The app's reason comes before them.
        if scanResult == .miss { texts += sheet.compactMap(\.caption).suffix(1) }
        if page == .lockScreen || (page == .phoneSettings && keypad != nil) { texts += elements.compactMap(\.caption) }
        return texts + banners.compactMap(\.cause)
    }

    /// The page's, the prompt's, and those of the notes in a list.
    fileprivate var titles: [String] {
        var titles = [title].filter { !$0.isEmpty } + sheet.flatMap(\.texts).prefix(1)
        for case .row(let item) in elements where role == .list { titles.append(item.label) }
        return titles
    }
}

extension Screen.Element {
    fileprivate var caption: String? {
        guard case .caption(let text) = self else { return nil }
        return text
    }

    fileprivate var submitLabel: String? {
        guard case .field(_, _, let submit) = self else { return nil }
        return submit
    }

    fileprivate var toggleLabel: String? {
        guard case .toggle(let button, _, _) = self else { return nil }
        return button.label
    }
}
