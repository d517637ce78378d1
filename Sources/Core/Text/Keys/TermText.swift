/// The names that scenarios and profile files use, as a reader is shown them.
package enum TermText: Sendable, Hashable {
    /// What the setting with that key governs.
    case setting(key: String)
    /// A setting's value, a reason for the password, or a guarantee. English shows the name itself.
    case name(String)
    /// A setting and its value, as in "max-failures = 4".
    case assignment(key: String, value: Phrase)
}
