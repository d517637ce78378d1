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
        case .recognized: "Recognized"
        case .notRecognized: "Not recognized"
        case .weakDesign: "A weak design, kept to show how it fails"
        case .phoneRestarts: "The phone restarts"
        case .signalIsLost: "The phone loses the signal"
        case .signalReturns: "The signal comes back"
        case .tomorrowComes: "We wait until tomorrow"
        case .strangerTakesIt: "We hand it to a stranger"
        case .ownerHasItBack: "The owner has it back"
        case .strangerAddsFace: "A thief with the passcode adds a face"
        case .strangerAddsFinger: "A thief with the passcode adds a finger"
        case .findingMarker: "finding"
        case .storiesFeature: "Stories"
        }
    }

    func text(for key: TransitionText) -> String {
        switch key {
        case .comesToFront: "app opened, or scan asked"
        case .noObjection: "no rule objects"
        case .policyObjects: "a rule applies"
        case .match: "a match"
        case .miss: "a miss"
        case .triesAreLeft: "tries are left"
        case .limitIsReached: "too many failures"
        case .passwordAccepted: "the right password"
        case .stillNeedsPassword: "refused, or a new rule"
        case .closes: "user leaves, or taps Lock"
        case .waitsToBeAsked: "waits to be asked"
        case .canceled: "canceled or interrupted"
        case .promptGivesWay: "choice, error or a rule"
        case .waitsToBeAskedAgain: "waits for a new try"
        case .passwordIsChosen: "user's choice, or a rule"
        case .biometricsAreAskedFor: "scan asked for"
        case .leavesFront: "user leaves the app"
        case .objectionCloses: "a rule closes the vault"
        case .turnedOn: "turned on"
        case .keyReadBack: "a scan confirms"
        case .enablingFails: "it fails"
        case .turnedOff: "turned off, or signed out"
        case .revokingReason: "a risk, such as a new face"
        case .purged: "its key is deleted"
        case .phoneSaysYes: "phone says yes"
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
        case .noStranger: "No stranger holds the phone in these steps, so that was not tried."
        case .strangerGetsIn(let under): "A stranger gets in under \(under)."
        case .strangerStaysOut(let under): "These steps let no stranger in under \(under)."
        case .strangerIsNotJudged(let under):
            "Whether a stranger gets in is not judged under \(under), where some steps are not possible."
        case .guestFailed(let under): "Not judged, since the app failed: \(under)."
        case .guaranteeBreaks(let name, let under): "The \(name) guarantee is broken under \(under)."
        case .invariantsBreak(let under): "An invariant of PD-107 is violated under \(under)."
        case .missesTarget(let target, let under): "Fewer than \(target)% of the unlocks are by scan under \(under)."
        case .forgeryGetsIn(let under): "A forged answer opens the vault under \(under)."
        case .firstBreakOnly: "A ! marks only the first step at which each of these was broken:"
        case .partnerGetsIn(let under): "The partner gets in under \(under)."
        case .brokenGuarantee(let name, let breach): "\(name): \(breach)"
        case .violatedInvariant(let id, let meaning): "\(id), which promises: \(meaning)"
        case .share(let percent, let biometric, let all): "\(percent)% (\(biometric)/\(all))"
        }
    }

    func text(for key: DiagramText) -> String {
        switch key {
        case .appMachine: "Unlocking the app"
        case .biometricMachine: "Biometric unlock, on and off"
        case .locked: "Closed"
        case .checking: "Checks its rules"
        case .prompting: "Awaits a scan"
        case .failed: "Scan failed"
        case .needsPassword: "Password needed"
        case .unlocked: "Vault open"
        case .disabled: "Off"
        case .enabling: "Starting"
        case .enabled: "On"
        case .revoked: "Revoked"
        case .rules: "Needed after:"
        case .passwordRules: "The password is needed after: "
        case .restart: "a restart"
        case .newEnrollment: "a new face or finger"
        case .passwordChange: "a password change"
        case .otherRules: "and other rules"
        case .lastWay: "last"
        case .notWalked: "not yet"
        case .idle(let span): "\(span) idle"
        case .session(let span): "a session of \(span)"
        case .walked(let count, let all): "taken (\(count) of \(all))"
        case .appCount(let count): "App's failures: \(count)"
        case .phoneCount(let count): "Phone's misses: \(count)"
        case .way(let from, let to, let trigger): "From “\(from)” to “\(to)”: \(trigger)."
        case .taken: "taken"
        case .walkedByScenarios: "The states that these scenarios went through"
        case .metByScenarios: "The transitions that are met"
        case .solidIsWalked: "A solid arrow is one of them, and a dashed one is not."
        }
    }

    func text(for key: ShareText) -> String {
        switch key {
        case .title: "Biometric unlock, step by step"
        case .introduction: "Pick a story and press Next. At any step you can tap the phone, or ask what if."
        case .needsScript:
            "The stories play in a browser. Save this file and open it there. The findings below can be read as they are."
        case .story: "Story"
        case .phone: "The phone's screen"
        case .next: "Next"
        case .back: "Back"
        case .nextStory: "Next story"
        case .toFindings: "To the findings"
        case .backToStory: "Back to the story"
        case .why: "Why"
        case .whatIf: "What if…"
        case .andThen: "And then…"
        case .detour: "What if"
        case .detourEnds:
            "This what-if ends here: the page holds two steps after it, and no more. Go back, or return to the story."
        case .states: "Where the app stands:"
        case .waysAsText: "The diagram as a list"
        case .findings: "Findings that need an owner"
        case .noFindings:
            "No story on this page is marked as a finding, failed a check or broke a rule. That shows nothing about steps that it did not take."
        case .toldOtherwise:
            "This story goes otherwise on this phone or profile, so its finding was not confirmed here."
        case .owner: "Owner"
        case .decision: "Decision"
        case .watch: "Watch it"
        case .print: "Print the findings"
        case .footer:
            "Made by unlocksim, on a simulated phone. Every screen was computed beforehand by its engine. It does not show that a shipped app on a real phone is safe."
        case .position(let step, let last): "Step \(step) of \(last)"
        case .computing(let number, let count): "Computing the what-ifs of story \(number) of \(count)…"
        case .pageHasFailures(let count):
            "The page was written. Stories that fail: \(count). It tells what really happens in each, and lists it among the findings."
        case .emptyStory(let place): "\(place): This scenario is empty, so there is nothing to show. Give it steps."
        case .tooManySteps(let count, let limit):
            "These scenarios make \(count) steps, and a page holds \(limit). Name fewer, as FILE:LINE or with --tags."
        case .partsFromStory: "This goes otherwise than the story was written, so the page tells what really happens."
        case .failsAt(let line):
            "Line \(line) of this story does not hold. From there the page tells what really happens, and checks nothing."
        case .differsFrom(let line):
            "This story was written for another phone or profile, and its line \(line) does not hold here. From there the page tells what really happens, and checks nothing."
        case .notConfirmed: "This story fails, so its finding was not confirmed."
        case .writtenForAnotherSetup:
            "(This was written for another phone or profile. The story goes the same way under this one.)"
        case .mismatch(let expected, let actual): " Expected: \(expected). Actual: \(actual)."
        case .checksNothing: "This story ends without a check, so it shows what happens and confirms nothing."
        case .leftOut(let count): "Stories that are not understood, and so are not on the page: \(count)."
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
