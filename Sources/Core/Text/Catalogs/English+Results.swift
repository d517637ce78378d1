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
        case .alwaysACheck(let deed): "This sentence is a check under any keyword. To bring it about, write: \(deed)"
        case .revokedIsMomentary: "REVOKED lasts only a moment. Write: biometric unlock was revoked"
        case .idleOpening(let line):
            "Line \(line) did nothing, since the app was in front. To start from a locked app, put before it: the app is locked"
        case .failedHeading: "Failed:"
        case .totals(let scenarios, let passed, let failed):
            "\(Self.count(scenarios, "scenario")): \(passed) passed, \(failed) failed"
        case .empties(let count): "\(count) empty"
        case .warnings(let count): Self.count(count, "warning")
        case .footer:
            "Made by unlocksim, on a simulated phone. It does not show that a shipped app on a real phone is safe."
        case .actionUnderThen:
            "This is an action, so it was done and not checked. Put it under When, or say what to check."
        case .plainPlaceholder(let name):
            "<\(name)> was taken as plain text. A placeholder needs an outline, with a table of examples."
        case .undoneGiven: "What follows opens the vault again. Say this after it."
        case .someSteps: "steps"
        case .noSteps: "the scenario is empty"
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
        case .isEmpty(let place): "\(place): This scenario is empty, so nothing was checked."
        case .assertsNothing: "It asserts nothing: only its steps' being possible and the invariants were judged."
        case .markPassed: "ok    "
        case .markFailed: "FAIL  "
        case .markEmpty: "EMPTY "
        case .introduction:
            "Each scenario is a short story, played on a simulated phone. Open one to see the phone after each step, why it behaved so, and what was checked."
        case .failedScenario(let name): "Failed: \(name)"
        case .title: "Biometric unlock: scenario results"
        case .line(let number, let text): "Line \(number): \(text)"
        case .expectedValue(let text): "Expected: \(text)"
        case .actualValue(let text): "Actual: \(text)"
        case .checked: "✓ Checked: "
        case .doesNotHold: "✕ Does not hold: "
        case .notChecked: "Not checked: "
        case .badgePassed: "✓ Passed"
        case .badgeFailed: "✕ Failed"
        case .badgeEmpty: "○ Empty"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
