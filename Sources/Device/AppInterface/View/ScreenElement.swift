import Basics
import Text

/// One part of a page, from top to bottom. `Action` is what its buttons do.
package enum ScreenElement<Action: Sendable & Hashable>: Sendable, Hashable {
    /// Anything with a label that can be tapped.
    package struct Button: Sendable, Hashable {
        package var label: String
        package let action: Action
        package let isPrimary: Bool
        /// A row's present value, or an icon's badge.
        package var detail: String = ""
        /// A row that is not is dimmed. A tap on it says why.
        package var isEnabled: Bool = true

        package init(label: String, action: Action, isPrimary: Bool = false) {
            self.label = label
            self.action = action
            self.isPrimary = isPrimary
        }
    }

    case clock(time: String, date: String)
    case picture(Picture)
    case text(String)
    case caption(String)
    case error(Banner, dismissal: Action)
    /// `submit` labels the button that sends what was typed, if there is one.
    case field(Field, label: String, submit: String?)
    case keypad(Keypad)
    /// Its label is the app's name, and its detail the text.
    case notification(Button)
    case buttons([Button])
    case row(Button)
    case icons([Button])
    case toggle(Button, isOn: Bool, isEnabled: Bool)

    package var buttons: [Button] {
        switch self {
        case .buttons(let buttons), .icons(let buttons): buttons
        case .row(let button), .toggle(let button, _, _), .notification(let button): [button]
        case .clock, .picture, .text, .caption, .error, .field, .keypad: []
        }
    }

    package var field: Field? {
        guard case .field(let field, _, _) = self else { return nil }
        return field
    }

    package var keypad: Keypad? {
        guard case .keypad(let keypad) = self else { return nil }
        return keypad
    }

    package var banner: Banner? {
        guard case .error(let banner, _) = self else { return nil }
        return banner
    }

    package var texts: [String] {
        switch self {
        case .clock(let time, let date): [time, date]
        case .text(let text), .caption(let text): [text]
        case .error(let banner, _): [banner.text]
        case .field(_, let label, let submit): [label] + [submit].compactMap(\.self)
        case .keypad(let keypad): [keypad.label]
        case .picture, .buttons, .icons, .row, .toggle, .notification:
            buttons.flatMap { [$0.label] + [$0.detail].only(if: !$0.detail.isEmpty) }
        }
    }

    /// The same element, with each action in another form.
    package func map<Other>(_ transform: (Action) -> Other) -> ScreenElement<Other> {
        func convert(_ button: Button) -> ScreenElement<Other>.Button {
            var converted = ScreenElement<Other>.Button(
                label: button.label, action: transform(button.action), isPrimary: button.isPrimary)
            converted.detail = button.detail
            converted.isEnabled = button.isEnabled
            return converted
        }
        switch self {
        case .clock(let time, let date): return .clock(time: time, date: date)
        case .picture(let picture): return .picture(picture)
        case .text(let text): return .text(text)
        case .caption(let text): return .caption(text)
        case .error(let banner, let dismissal): return .error(banner, dismissal: transform(dismissal))
        case .field(let field, let label, let submit): return .field(field, label: label, submit: submit)
        case .keypad(let keypad): return .keypad(keypad)
        case .notification(let button): return .notification(convert(button))
        case .buttons(let buttons): return .buttons(buttons.map(convert))
        case .row(let button): return .row(convert(button))
        case .icons(let buttons): return .icons(buttons.map(convert))
        case .toggle(let button, let isOn, let isEnabled):
            return .toggle(convert(button), isOn: isOn, isEnabled: isEnabled)
        }
    }
}

/// The drawings that every phone has.
package enum Picture: Sendable {
    case padlock, openPadlock, face, finger, cover
    /// A face's ring and a finger's print, before and after the scan that enrolls them.
    case emptyRing, fullRing, emptyPrint, fullPrint

    /// A touch on it scans whoever holds the phone.
    package var isSensor: Bool { [.face, .finger, .emptyRing, .emptyPrint].contains(self) }
}

/// Ten round keys below a dot for each digit. It submits at the last.
package struct Keypad: Sendable, Hashable {
    package static let pinLengths: ClosedRange<Int> = 4...8

    package let field: Field
    package let label: String
    package let length: Int
    /// How many dots are full.
    package var typedCount: Int = 0
    /// The last step typed a wrong code.
    package var isShaken: Bool = false

    package init(_ field: Field, label: String, length: Int) {
        self.field = field
        self.label = label
        self.length = length
    }
}

/// An error above a page.
package struct Banner: Sendable, Hashable {
    package let code: String
    package let text: String
    /// It only informs, and asks nothing of the user.
    package let isMild: Bool
    /// The caption of the same page that says why it arose.
    package var cause: String?

    package init(code: String, text: String, isMild: Bool = false) {
        self.code = code
        self.text = text
        self.isMild = isMild
    }
}
