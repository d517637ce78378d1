import Text

/// What the app says of an error, or of why it wants the password. PD-107 prescribes the errors' French.
package enum AlertText {
    package static let lastMismatch: Phrase = Phrase("Authentication failed.", "Authentification biométrique échouée.")
}
