import AppInterface

/// What the user asks of the app.
package enum UserAction: Sendable, Equatable {
    case choosePassword, askForBiometrics
    case enterAddress(String)
    case enterPassword(String)
    case enterCode(String)
    case turnOn, turnOff, acceptOffer, dismissOffer, cancelForm, dismissError
    case show(OpenVault.Page)
    case lockVault, signOut

    private static let buttons: [ButtonID: UserAction] = [
        .usePassword: .choosePassword, .unlock: .askForBiometrics, .enable: .turnOn, .disable: .turnOff,
        .lock: .lockVault, .signOut: .signOut,
        .openSecurity: .show(.security), .closeSecurity: .show(.notes), .closeNote: .show(.notes),
        .acceptOffer: .acceptOffer, .dismissOffer: .dismissOffer, .cancelForm: .cancelForm,
        .dismissError: .dismissError,
    ]

    /// Nil if the app has no such button or field.
    init?(_ input: UserInput) {
        switch input {
        case .choseAccount(let address): self = .enterAddress(address)
        case .entered(.password, let text): self = .enterPassword(text)
        case .entered(.code, let text): self = .enterCode(text)
        case .entered(.passcode, _), .entered(.newPasscode, _), .entered(.other, _): return nil
        case .tapped(let button):
            guard let action = Self.buttons[button] ?? button.noteNumber.map({ .show(.note($0 - 1)) }) else {
                return nil
            }
            self = action
        }
    }
}

/// The app's own buttons, beside the six that any app may have.
extension ButtonID {
    private static let notePrefix: String = "note-"

    package static let openSecurity: ButtonID = ButtonID("open-security")
    package static let closeSecurity: ButtonID = ButtonID("close-security")
    package static let closeNote: ButtonID = ButtonID("close-note")
    package static let acceptOffer: ButtonID = ButtonID("accept-offer")
    package static let dismissOffer: ButtonID = ButtonID("dismiss-offer")
    package static let cancelForm: ButtonID = ButtonID("cancel-form")
    package static let dismissError: ButtonID = ButtonID("dismiss-error")

    /// From 1.
    package static func note(_ number: Int) -> ButtonID { ButtonID(notePrefix + String(number)) }

    package var noteNumber: Int? {
        guard name.hasPrefix(Self.notePrefix) else { return nil }
        return Int(name.dropFirst(Self.notePrefix.count))
    }
}
