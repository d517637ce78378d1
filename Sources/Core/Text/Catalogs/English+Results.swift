/// How scenarios went, for a terminal and for the storyboard.
extension English {
    func text(for key: ResultText) -> String {
        switch key {
        case .semicolon: "; "
        case .example(let line): "(example at line \(line))"
        case .readAs: "read as:"
        case .expected: "expected:"
        case .actual: "actual:"
        case .why: "why:"
        case .alwaysACheck(let deed):
            "This sentence is a check here. To bring it about, put it under Given, or write: \(deed)"
        case .revokedIsMomentary: "REVOKED lasts only a moment. Write: biometric unlock was revoked"
        case .ruleHasChanged(let isGuest):
            "\(isGuest ? "The app or a rule" : "A rule") has changed since this run was saved, unless its file was edited."
        case .idleOpening(let line):
            "Line \(line) did nothing, since the app was in front. To start from a locked app, put before it: the app is locked"
        case .failedHeading: "Did not pass:"
        case .totals(let scenarios, let passed, let failed):
            "\(Self.count(scenarios, "scenario")): \(passed) passed, \(failed) failed"
        case .warnings(let count): Self.count(count, "warning")
        case .footer:
            "Made by unlocksim, on a simulated phone. It does not show that a shipped app on a real phone is safe."
        case .actionUnderThen:
            "This is an action, so it was done and not checked. Put it under When, or say what to check."
        case .plainPlaceholder(let name):
            "<\(name)> was taken as plain text. A placeholder needs an outline, with a table of examples."
        case .undoneGiven: "What follows opens the vault again. Say this after it."
        case .noWarning: "no warning, under --strict"
        case .guestAnswers: "the guest answers"
        case .stepIsPossible: "the step is possible"
        case .guestFailed: "it failed"
        case .stepIsImpossible: "it is not possible now"
        case .beganOtherwise(let profile): "Departs from PD-107: it began as \(profile)"
        case .invariantHolds(let id, let meaning): "\(id) holds: \(meaning)"
        case .invariantIsViolated(let id): "\(id) is violated"
        case .assertTheViolation(let id): "If that is the point of the scenario, add: Then \(id) is violated"
        case .finding(let id, let line, let text): "Finding: \(id) at line \(line). \(text)"
        case .brokenGuarantee(let name, let line, let breach): "Broken guarantee: \(name) at line \(line). \(breach)"
        case .leftToPerson(let line, let check): "Not judged, and left to a person at line \(line): \(check)"
        case .warning(let text): "Warning: \(text)"
        case .assertsNothing:
            "This scenario checks nothing. Say what must be so after its steps, as in: Then the vault is closed"
        case .markPassed: "ok    "
        case .markFailed: "FAIL  "
        case .introduction:
            "Each scenario is a short story, played on a simulated phone. Open one to see the phone after each step, why it behaved so, and what was checked."
        case .title: "Biometric unlock: scenario results"
        case .line(let number, let text): "Line \(number): \(text)"
        case .expectedValue(let text): "Expected: \(text)"
        case .actualValue(let text): "Actual: \(text)"
        case .checked: "✓ Checked: "
        case .doesNotHold: "✕ Does not hold: "
        case .notChecked: "Not checked: "
        case .badgePassed: "✓ Passed"
        case .badgeFailed: "✕ Failed"
        case .isEmpty: "This scenario is empty, so nothing was checked. Give it steps."
        case .endsWithAction:
            "The scenario ends with an action, which checks nothing. Put it under When, and say under Then what must be so after it."
        case .ownCheck: "a check that the simulator can make, under --strict"
        case .onlyByHand: "every check is left to a person"
        case .noIdleLimit: "Nothing has closed the vault, and this design has no limit on inactivity."
        case .markUnchecked: "UNCHECKED "
        case .markByHand: "BY HAND "
        case .markUndefined: "UNDEFINED "
        case .markNotJudged: "NOT JUDGED "
        case .badgeUnchecked: "✕ Unchecked"
        case .badgeByHand: "○ By hand"
        case .badgeUndefined: "? Undefined"
        case .badgeNotJudged: "? Not judged"
        case .accepted: " It is accepted."
        case .handedOver: " The owner handed the phone over like that, so it fails nothing."
        case .uncheckedCount(let count): "\(count) unchecked"
        case .byHandCount(let count): "\(count) by hand"
        case .undefinedCount(let count): "\(count) undefined"
        case .notJudgedCount(let count): "\(count) not judged"
        case .expectTheBreak(let name):
            "If that is the point of the scenario, add: Then the \(name) guarantee is broken"
        case .stillRequired(let reason):
            "The password is required because of \(reason), and the last step did not change that."
        case .withinIdleLimit(let idle, let limit):
            "Nothing has closed the vault. The last activity was \(idle) ago, and the limit is \(limit)."
        case .ownSetupWins(let flags): "Its own setup wins over \(flags)."
        case .weakerAttacker(let name):
            "The steps of a \(name) are enough for this, and --accept does not name that attacker."
        case .passwordNeedsNetwork: "The phone is offline, and only the backend can judge a password."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
