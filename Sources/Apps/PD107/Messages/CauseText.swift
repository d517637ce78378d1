import Text

/// Why the password is required, as the end of a sentence.
struct CauseText: Message {
    let phrase: Phrase

    static let limitPassedEarlier: Self = Self(
        "a time limit was passed earlier.", "un délai a été dépassé plus tôt.")
    static func clockMoved(by span: Phrase, limit: Phrase) -> Self {
        Self(
            "the clock was moved by \(span); the limit is \(limit).",
            "l'horloge a été décalée de \(span) ; la limite est de \(limit).")
    }
    static func dormant(idle: Phrase, limit: Phrase) -> Self {
        Self(
            "the app was unused for \(idle); the limit is \(limit).",
            "l'app est inutilisée depuis \(idle) ; la limite est de \(limit).")
    }
    static func timeout(idle: Phrase, limit: Phrase) -> Self {
        Self(
            "the last activity is older than allowed, at \(idle); the limit is \(limit).",
            "la dernière activité remonte à \(idle) ; la limite est de \(limit).")
    }
    static func sessionExpired(age: Phrase, limit: Phrase) -> Self {
        Self(
            "the session has lasted \(age); the limit is \(limit).",
            "la session dure depuis \(age) ; la limite est de \(limit).")
    }
    static func lockout(failures: Int, limit: Int) -> Self {
        Self(
            "failed scans in a row have reached \(failures), and the limit is \(limit).",
            "l'app a compté \(failures, "échec") de suite ; la limite est de \(limit).")
    }
}

extension Phrase {
    static func cause(_ text: CauseText) -> Phrase { text.phrase }
}
