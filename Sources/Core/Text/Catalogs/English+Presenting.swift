/// What an audience reads: stories, the state diagram and comparisons.
extension English {
    func text(for key: StoryText) -> String {
        switch key {
        case .shortestWay(let steps): "The shortest way: \(steps)"
        case .skipped(let step, let reason): "Skipped: \(step). \(reason)"
        case .retold:
            "This story was written for another phone or profile. Where it goes otherwise, you are told what really happens."
        case .expectationFails(let line, let expected, let actual):
            "Line \(line) expects \(expected). Actual: \(actual)"
        case .ended: "The story has ended. Carry on by hand, or press D for another."
        case .endedWithFailure: "It has ended, and an expectation did not hold."
        case .hasParted: "Not as in the story:"
        case .phoneIsReady: "The phone is ready."
        case .titleMarker: "title"
        }
    }

    func text(for key: TransitionText) -> String {
        switch key {
        case .comesToFront: "comes to the front, or is asked"
        case .noObjection: "the policy has no objection"
        case .policyObjects: "the policy objects"
        case .match: "a match, and the key opens"
        case .miss: "a miss"
        case .triesAreLeft: "tries are left"
        case .limitIsReached: "the limit is reached"
        case .passwordAccepted: "the password is accepted"
        case .stillNeedsPassword: "a wrong password, or a graver reason"
        case .closes: "leaves the front, or is locked"
        case .waitsToBeAsked: "waits to be asked"
        case .canceled: "canceled or interrupted"
        case .promptGivesWay: "fallback, an error or an objection"
        case .waitsToBeAskedAgain: "waits to be asked again"
        case .passwordIsChosen: "the user's choice, or an objection"
        case .biometricsAreAskedFor: "biometric unlock is asked for"
        case .leavesFront: "leaves the front"
        case .objectionCloses: "an objection closes the vault"
        case .turnedOn: "turned on, with the password"
        case .keyReadBack: "the key is written and read back"
        case .enablingFails: "enabling fails"
        case .turnedOff: "turned off, or signed out"
        case .revokingReason: "a reason that revokes"
        case .purged: "the purge succeeds"
        }
    }

    func text(for key: ComparisonText) -> String {
        switch key {
        case .step: "Step"
        case .notPossible: "(not possible)"
        case .failed: "(the guest failed)"
        case .notJudged: "not judged"
        case .openedBy(let entrant): "OPENED by \(entrant)"
        case .nothing: "none"
        case .biometricShare(let target):
            "Share of biometric unlocks once it was on (simulated; the target is \(target)%)"
        case .whoGotIn: "Who got in"
        case .invariantsBroken: "Invariants broken"
        case .simulated(let event): "\(event) (simulated)"
        case .partAt(let step): "They part at step \(step). Steps where they differ are marked *."
        case .neverPart: "They never part."
        case .noUnlock: "no unlock"
        case .meetsTarget: "meets the target"
        case .belowTarget: "below the target"
        case .byScan(let who): "\(who) (scan)"
        case .byPassword(let who): "\(who) (password)"
        case .byPasscode(let who): "\(who) (passcode)"
        case .byForgedAnswer(let who): "\(who) (forged answer)"
        case .needsPassword(let reason): "password: \(reason)"
        case .open: "open"
        case .covered: "open, covered"
        case .closed: "closed"
        case .prompt: "prompt"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
