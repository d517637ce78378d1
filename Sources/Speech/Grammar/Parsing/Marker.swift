/// A word that no rule names, since it may stand almost anywhere. Each but `filler` changes what is checked or done.
enum Marker: String, Sendable, CaseIterable {
    case filler
    case not, noLonger
    /// The two halves of a French negation. The second is "anymore" in English too.
    case ne, anymore
    case should, still, did, yet, again, success
    case automatically, immediately, directly
    /// As in "just", "next" and "manually", which are so of any action and say nothing that could be checked.
    case ofAction
    /// As in "three times in a row".
    case row
    case mine, theirs

    var negates: Bool { [.not, .noLonger, .ne].contains(self) }
}

/// A trait of a whole clause, which one of its words gives away whatever else that word is.
enum Cue: String, Sendable, CaseIterable {
    case past
    /// It is a past unless a form of "be" comes first.
    case participle
    /// As in "becomes".
    case change
    /// "I" and "the owner" are both the first.
    case firstPerson, owner, pronoun
    case pin, devicePin
    case faceID, touchID, fingerprint
}
