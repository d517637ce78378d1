import Text
import VaultApp

/// Every message that a screen can show.
package enum MessageList {
    package struct Entry: Sendable {
        /// Empty for a label.
        package let code: String
        package let trigger: TriggerText
        package let text: Phrase
    }

    package static var all: [Entry] {
        let errors = AppError.allCases.map { Entry(code: $0.rawValue, trigger: $0.trigger, text: $0.message) }
        let lastMismatch = Entry(
            code: AppError.mismatch.rawValue, trigger: .lastMismatch,
            text: .alert(.lastMismatch))
        let reasons = PasswordReason.allCases.map {
            Entry(code: $0.name, trigger: .passwordRequired(reason: $0.label), text: $0.message)
        }
        let causes = Unavailability.allCases.map {
            Entry(code: AppError.unavailable.rawValue, trigger: $0.trigger, text: $0.message)
        }
        let labels = LabelText.allCases.map { Entry(code: "", trigger: $0.trigger, text: .label($0)) }
        return errors + [lastMismatch] + reasons + causes + labels
    }
}
