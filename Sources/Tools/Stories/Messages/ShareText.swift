import Text

/// The frame of the page that `share` writes.
package struct ShareText: Message {
    package let phrase: Phrase

    package init(phrase: Phrase) { self.phrase = phrase }

    static let toldOtherwise: Self = Self(
        "This story goes otherwise on this phone or profile, so its finding was not confirmed here.",
        "Cette histoire se déroule autrement sur ce téléphone ou ce profil : son constat n'est pas confirmé ici.")
    static let partsFromStory: Self = Self(
        "This goes otherwise than the story was written, so the page tells what really happens.",
        "L'histoire se déroule autrement que prévu : la page raconte ce qui se passe vraiment.")
    static let notConfirmed: Self = Self(
        "This story fails, so its finding was not confirmed.", "Cette histoire échoue : son constat n'est pas confirmé."
    )
    static let writtenForAnotherSetup: Self = Self(
        "(This was written for another phone or profile. The story goes the same way under this one.)",
        "(Constat écrit pour un autre téléphone ou profil. L'histoire se déroule de la même façon ici.)")
    static let checksNothing: Self = Self(
        "This story ends without a check, so it shows what happens and confirms nothing.",
        "Cette histoire se termine sans vérification : elle montre ce qui se passe, et ne confirme rien.")
    static func failsAt(line: Int) -> Self {
        Self(
            "Line \(line) of this story does not hold. From there the page tells what really happens, and checks nothing.",
            "La ligne \(line) de cette histoire échoue. À partir de là, la page raconte ce qui se passe vraiment, sans rien vérifier."
        )
    }
    static func differsFrom(line: Int) -> Self {
        Self(
            "This story was written for another phone or profile, and its line \(line) does not hold here. From there the page tells what really happens, and checks nothing.",
            "Cette histoire est écrite pour un autre téléphone ou profil, et sa ligne \(line) échoue ici. À partir de là, la page raconte ce qui se passe vraiment, sans rien vérifier."
        )
    }
    static func mismatch(expected: Phrase, actual: Phrase) -> Self {
        Self(" Expected: \(expected). Actual: \(actual).", " Attendu : \(expected). Constaté : \(actual).")
    }
}

extension Phrase {
    package static func share(_ text: ShareText) -> Phrase { text.phrase }
}
