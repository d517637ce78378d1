import Basics
import Foundation
import Text

/// What one kind of phone calls the things that its messages name.
package struct DeviceTerms: Sendable {
    /// `{sensor}`, inside a sentence.
    let sensor: DeviceText
    /// `{Sensor}`, in a title.
    let sensorTitle: DeviceText
    /// `{sensors}`, the feature as a whole.
    let feature: DeviceText
    /// `{passcode}` and `{Passcode}`.
    let passcode: DeviceText

    package static let android: DeviceTerms = DeviceTerms(
        sensor: .fingerprint, sensorTitle: .fingerprintTitle, feature: .fingerprintUnlock, passcode: .pin)

    package static func iPhone(sensor: DeviceText) -> DeviceTerms {
        DeviceTerms(sensor: sensor, sensorTitle: sensor, feature: .faceIDOrTouchID, passcode: .passcode)
    }

    /// A screen's message, filled in for every language.
    package func phrase(_ message: Phrase) -> Phrase { Phrase { Wording(language: $0, terms: self)(message) } }
}

/// Turns a screen's messages into the words of one phone, in one language.
package struct Wording: Sendable {
    package let language: Language
    private let terms: DeviceTerms
    package let appName: Phrase

    package init(language: Language, terms: DeviceTerms, appName: Phrase = CommonLabel.appName) {
        self.appName = appName
        self.language = language
        self.terms = terms
    }

    package var passcode: String { terms.passcode.phrase[language] }

    package func callAsFunction(_ message: Phrase, value: String = "") -> String {
        fill(message[language], value: value)
    }

    private func fill(_ template: String, value: String) -> String {
        guard template.utf8.contains(UInt8(ascii: "{")) else { return template }

        // Users' texts go in last, and only where the template has a place, so that braces in them stay as they are.
        let fillings = [
            ("{sensors}", terms.feature.phrase[language]),
            ("{sensor}", terms.sensor.phrase[language]),
            ("{Sensor}", terms.sensorTitle.phrase[language]),
            ("{passcode}", passcode),
            ("{Passcode}", passcode.startingWithCapital),
            ("{app}", appName[language]),
            ("{value}", value),
        ]
        var text = template
        for (placeholder, filling) in fillings where Bytes(utf8: template).holds(Bytes(utf8: placeholder)) {
            text = text.replacingOccurrences(of: placeholder, with: filling)
        }
        return text.startingWithCapital
    }
}
