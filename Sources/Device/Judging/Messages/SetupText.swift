import Text

/// How a phone or a profile is named.
package enum SetupText {
    static func weakProfile(name: String) -> Phrase { Phrase("\(name) (weak)", "\(name) (faible)") }
}
