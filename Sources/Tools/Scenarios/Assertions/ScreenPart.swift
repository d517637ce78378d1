import PD107
import Simulation
import Text

/// A kind of thing on screen that a check may ask for by its text.
enum ScreenPart: String, Sendable, CaseIterable {
    case error, button, field, title
    case toggle = "switch"

    var example: String {
        switch self {
        case .error: "Authentication failed"
        case .button: "Lock"
        case .field: "Account password"
        case .title: "Security"
        case .toggle: "Biometric Sign-In"
        }
    }

    func texts(on screen: Screen) -> [String] {
        let elements = screen.elements + screen.sheet
        switch self {
        case .error: return screen.errorTexts
        case .button: return elements.flatMap(\.buttons).map(\.label) + elements.compactMap(\.submitLabel)
        case .field: return screen.fields.map(\.label)
        case .title: return screen.titles
        case .toggle: return elements.compactMap(\.toggleLabel)
        }
    }
}

extension Screen {
    /// The banners, and the lines that say what went wrong where there is no banner or it gives no cause.
    fileprivate var errorTexts: [String] {
        var texts = elements.compactMap(\.banner).map(\.text)
        if scanResult == .miss { texts += sheet.compactMap(\.caption) }
        if page == .lockScreen { texts += elements.compactMap(\.caption) }
        guard errors.contains(.unavailable) else { return texts }
        let causes = Language.allCases.flatMap { language in
            Unavailability.allCases.map { Wording(language: language, terms: model.terms)($0.message) }
        }
        return texts + elements.compactMap(\.caption).filter(causes.contains)
    }

    /// The page's, the prompt's, and those of the notes in a list.
    fileprivate var titles: [String] {
        let ofNotes = page == .notes ? elements.flatMap(\.buttons).map(\.label).filter { NoteText($0) != nil } : []
        return [title].filter { !$0.isEmpty } + sheet.flatMap(\.texts).prefix(1) + ofNotes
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
