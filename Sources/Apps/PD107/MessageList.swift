import Simulation
import Text
import VaultApp

/// Every message that a screen can show.
package enum MessageList {
    /// The code is empty for a label.
    package typealias Entry = (code: String, trigger: Phrase, text: Phrase)

    package static var all: [Entry] {
        var entries: [Entry] = AppError.allCases.map { ($0.rawValue, $0.trigger.phrase, $0.message) }
        entries.append((AppError.mismatch.rawValue, .trigger(.lastMismatch), .alert(.lastMismatch)))
        entries += PasswordReason.allCases.map { ($0.name, .trigger(.passwordRequired(reason: $0.label)), $0.message) }
        entries += Unavailability.allCases.map { (AppError.unavailable.rawValue, $0.trigger.phrase, $0.message) }
        entries += AppLabel.allCases.map { ("", $0.trigger, $0.phrase) }
        return entries + PhoneLabel.allCases.compactMap { label in label.trigger.map { ("", $0, label.phrase) } }
    }
}
