/// How a clause is worded, under its keyword: all that a rule's meaning depends on besides its shape.
struct Phrasing {
    /// With "have", these tell of something that happened, and not of how things stand.
    private static let verbsOfEvents: Set<String> = ["ask", "require", "show", "see", "get", "say", "offer"]
    /// Without "be", these tell of a change: "the app does not lock".
    private static let verbsOfChange: Set<String> = ["lock", "unlock", "open"]

    private(set) var clause: Clause
    let cues: Set<Cue>
    let keyword: Grammar.Keyword

    var isOfStranger: Bool { clause.subject == "Stranger" }
    var isByItself: Bool { clause.says(.automatically) || clause.says(.directly) }
    var isAtOnce: Bool { clause.says(.immediately) || clause.says(.directly) }
    var isNotAgain: Bool { clause.isNegated && clause.says(.again) }
    var isNoLonger: Bool { clause.says(.noLonger) || clause.says(.anymore) || isNotAgain }

    /// As in "becomes unlocked" and "the app locks". A bare "app locked" is a state.
    var tellsOfChange: Bool {
        guard !cues.contains(.change) else { return true }
        guard !clause.isPassive, Self.verbsOfChange.contains(clause.verb ?? "") else { return false }
        return clause.isNegated || (["App", "Vault", "Prompt"].contains(clause.subject) && !cues.contains(.participle))
    }

    /// These words make a check of a state under any keyword.
    var insistsOnCheck: Bool { clause.says(.should) || clause.says(.still) || clause.says(.automatically) }

    var isPast: Bool {
        if cues.contains(.past) { return true }
        guard let verb = clause.verb, !clause.isPassive else { return false }
        if Self.verbsOfEvents.contains(verb) { return cues.contains(.participle) || clause.has("have") }
        return Self.verbsOfChange.contains(verb) && cues.contains(.participle)
    }

    /// It denies that something happened, which is more than that it is not so now.
    var deniesEvent: Bool {
        guard clause.isNegated else { return false }
        return isPast || tellsOfChange || isByItself || isAtOnce || clause.says(.yet)
    }

    /// "I use his face" is of nobody whom the simulator knows.
    var mixesPeople: Bool {
        let saysI = cues.contains(.firstPerson) && !cues.contains(.owner)
        if saysI, clause.says(.theirs) { return true }
        // A stranger has neither the owner's face nor, for all that the sentence says, any success.
        return isOfStranger && (clause.namesOwnersScan || clause.says(.success))
    }

    func without(_ marker: Marker) -> Phrasing {
        var phrasing = self
        phrasing.clause.markers.remove(marker)
        return phrasing
    }

    /// What stands for each placeholder of a person.
    var people: [String: String] {
        guard !isOfStranger else {
            return ["who": "the stranger", "holder": "the stranger", "scan": "the stranger's scan"]
        }
        return [
            "who": "the owner", "holder": "the user",
            "scan": cues.contains(.firstPerson) ? "a scan" : "the holder's scan",
        ]
    }

    /// What some words take for granted, whichever rule has them.
    var presumptions: [String] {
        var checks: [String] = []
        if cues.contains(.pin) {
            let isSurelyDevices = cues.contains(.devicePin) || clause.has("Phone")
            checks.append(isSurelyDevices ? "the phone has a PIN" : "the phone asks for its PIN")
        }
        if clause.has("NewPassword") { checks.append("the password is changed on the web") }
        if clause.has("AtLogin") { checks.append("the vault is closed") }
        if clause.has("AtPrompt") { checks.append("a prompt is open") }
        return checks
    }
}
