import Phone
import VaultApp

/// What the phone shows, as data. Assertions read it, and the workbench and the storyboard lay it out.
package struct Screen: Sendable, Equatable {
    package enum Page: Sendable {
        case home, lockScreen, switcher, phoneSettings, anotherApp
        case locked, password, code, consent, notes, note, security
    }

    package enum Picture: Sendable { case padlock, face, finger, cover }

    package enum Secret: Sendable { case password, code, passcode }

    package struct Button: Sendable, Equatable {
        package let label: String
        package let action: Action
        package var isPrimary: Bool = false
    }

    package enum Element: Sendable, Equatable {
        case clock(time: String, date: String)
        case picture(Picture)
        case text(String)
        case caption(String)
        case error(AppError, String)
        /// `submit` labels the button that sends what was typed, if there is one.
        case field(Secret, label: String, submit: String?)
        case buttons([Button])
        case row(Button)
        case icons([Button])
        case toggle(Button, isOn: Bool, isEnabled: Bool)
    }

    package let model: PhoneModel
    package let time: String
    package let isOnline: Bool
    package var page: Page
    package var title: String = ""
    package var elements: [Element] = []
    /// The system's prompt, above the app. While it is open nothing else can be tapped.
    package var sheet: [Element] = []

    package var errors: [AppError] { elements.compactMap { if case .error(let error, _) = $0 { error } else { nil } } }

    package var field: Secret? {
        elements.lazy.compactMap { if case .field(let secret, _, _) = $0 { secret } else { nil } }.first
    }

    /// What can be tapped now.
    package var buttons: [Button] { (sheet.isEmpty ? elements : sheet).flatMap(\.buttons) }

    package var texts: [String] { [time, title] + (elements + sheet).flatMap(\.texts) }
}

extension Screen.Element {
    package var buttons: [Screen.Button] {
        switch self {
        case .buttons(let buttons), .icons(let buttons): buttons
        case .row(let button), .toggle(let button, _, _): [button]
        case .clock, .picture, .text, .caption, .error, .field: []
        }
    }

    var texts: [String] {
        switch self {
        case .clock(let time, let date): [time, date]
        case .text(let text), .caption(let text), .error(_, let text): [text]
        case .field(_, let label, let submit): [label] + [submit].compactMap(\.self)
        case .picture, .buttons, .icons, .row, .toggle: buttons.map(\.label)
        }
    }
}
