import Simulation
import Text
import VaultApp

/// Every message that a screen can show.
package enum MessageList {
    /// The code is empty for a label.
    package typealias Entry = (code: String, trigger: Phrase, text: Phrase)

    package static var all: [Entry] {
        var entries: [Entry] = AppError.allCases.map { ($0.rawValue, $0.trigger, $0.message) }
        entries.append(
            (
                AppError.mismatch.rawValue,
                Phrase(
                    "a scan is not recognized, and no try is left",
                    "un scan n'est pas reconnu, et il ne reste aucun essai"), AppError.lastMismatch
            ))
        entries += PasswordReason.allCases.map {
            (
                $0.name,
                Phrase(
                    "the password is required because of \($0.label)", "le mot de passe est exigé (motif : \($0.label))"
                ), $0.message
            )
        }
        entries += Unavailability.allCases.map { (AppError.unavailable.rawValue, $0.trigger, $0.message) }
        entries += AppLabel.allCases.map { ("", $0.trigger, $0.phrase) }
        entries += PhoneLabel.allCases.compactMap { label in label.trigger.map { ("", $0, label.phrase) } }
        let settings = Phrase("the phone's settings", "les réglages du téléphone")
        let onAndroid = Phrase("the phone's settings, on Android", "les réglages du téléphone, sous Android")
        entries += SettingsLabel.allCases.map { ("", settings, $0.phrase) }
        return entries + SettingsLabel.allCases.compactMap(\.androidPhrase).map { ("", onAndroid, $0) }
    }
}
