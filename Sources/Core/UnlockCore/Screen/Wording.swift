import Basics
import Foundation
import Phone
import VaultApp

/// Turns the message tables into the words of one phone, in one language.
package struct Wording: Sendable {
    package let language: Language
    package let model: PhoneModel

    package init(language: Language, model: PhoneModel) {
        self.language = language
        self.model = model
    }

    /// Every message that a screen can show, with its code if it has one.
    package static var catalog: [(code: String, message: Message)] {
        AppError.allCases.map { ($0.rawValue, $0.message) } + [(AppError.mismatch.rawValue, AppError.lastMismatch)]
            + PasswordReason.allCases.map { ($0.name, $0.message) }
            + Unavailability.allCases.map { (AppError.unavailable.rawValue, $0.message) }
            + (AppLabel.allCases.map(\.message) + SystemLabel.allCases.map(\.message)).map { ("", $0) }
    }

    package var sensor: String {
        switch model {
        case .faceID: "Face ID"
        case .touchID: "Touch ID"
        case .android: Phrase("fingerprint", "l'empreinte")[language]
        case .noSensor: Phrase("biometrics", "la biométrie")[language]
        }
    }

    package var passcode: String { model == .android ? "PIN" : Phrase("passcode", "code")[language] }

    package func callAsFunction(_ key: some MessageKey, value: String = "") -> String {
        text(of: key.message, value: value)
    }

    package func text(of message: Message, value: String) -> String {
        var text = message.text[language]
        guard text.utf8.contains(UInt8(ascii: "{")) else { return text }
        let fillings = [
            (
                "{sensors}",
                model == .android ? Phrase("fingerprint unlock", "l'empreinte")[language] : "Face ID/Touch ID"
            ),
            ("{sensor}", sensor),
            ("{Sensor}", model == .android ? Phrase("Fingerprint", "Empreinte")[language] : sensor),
            ("{passcode}", passcode), ("{Passcode}", passcode.startingWithCapital), ("{value}", value),
        ]
        for (placeholder, filling) in fillings where Bytes(utf8: text).holds(Bytes(utf8: placeholder)) {
            text = text.replacingOccurrences(of: placeholder, with: filling)
        }
        return text.startingWithCapital
    }
}

extension String {
    package var startingWithCapital: String { prefix(1).uppercased() + dropFirst() }
}
