import AppInterface
import Text

/// A tap on one of the app's buttons, and the sentence that says so. An app's own module adds those that only it has.
package struct Tap: Sendable, Hashable {
    package let button: ButtonID
    package let sentence: String
    package let label: StepText

    package init(_ button: ButtonID, _ sentence: String, label: StepText? = nil) {
        self.button = button
        self.sentence = sentence
        self.label = label ?? .plain(sentence: sentence)
    }

    package static let choosePassword: Tap = Tap(.usePassword, "the user chooses the password")
    package static let askForBiometrics: Tap = Tap(.unlock, "the user asks for biometric unlock")
    package static let turnOn: Tap = Tap(.enable, "the user turns biometric unlock on")
    package static let turnOff: Tap = Tap(.disable, "the user turns biometric unlock off")
    package static let lockVault: Tap = Tap(.lock, "the user locks the vault")
    package static let signOut: Tap = Tap(.signOut, "the user signs out")

    /// Those that any app may have.
    package static let common: [Tap] = [.choosePassword, .askForBiometrics, .turnOn, .turnOff, .lockVault, .signOut]

    /// The common tap on that button, or else one that only names it.
    package init(on button: ButtonID) {
        self = Self.common.first { $0.button == button } ?? Tap(button, "the user taps " + button.name)
    }

    package static func == (left: Tap, right: Tap) -> Bool { left.button == right.button }

    package func hash(into hasher: inout Hasher) { hasher.combine(button) }
}
