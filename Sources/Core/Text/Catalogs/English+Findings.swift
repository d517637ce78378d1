/// The frame of a review's report: its attackers, findings and verdicts.
extension English {
    func text(for key: ReviewText) -> String {
        switch key {
        case .title(let app): "Who gets in: \(app)"
        case .named(let name, let description): "\(name) (\(description))"
        case .ofSeverity(let count, let severity): "\(count) \(severity)"
        case .severity(let name): "\(name)"
        case .noFinding: "No finding."
        case .findings(let count, let list): "\(Self.count(count, "finding")): \(list)."
        case .situation(let phone, let when):
            "The phone (\(phone)) is unlocked, and its prompts allow retries. The owner has set up biometric unlock and left the app. \(when) a stranger takes the phone."
        case .nothingTried: "nothing"
        case .allSequences(let depth, let states):
            "every sequence of up to \(Self.count(depth, "step")) and some longer (\(Self.count(states, "state")))"
        case .shortSequences(let screens): "short sequences over \(Self.count(screens, "screen"))"
        case .tried(let strategies, let sequences, let walks, let steps):
            "\(strategies) known strategies, \(sequences) and \(Self.count(walks, "seeded walk")), \(Self.count(steps, "step")) in all"
        case .unfinished: ", and not finished"
        case .who: "who:"
        case .how: "how:"
        case .why: "why:"
        case .change: "change:"
        case .ids: "ids:"
        case .watch: "watch:"
        case .guarantees: "Guarantees"
        case .whatWasTried: "What was tried"
        case .handOver(let path): "The report to hand over is \(path)"
        case .guarantee: "Guarantee"
        case .result: "Result"
        case .brokenWhen: "Broken when"
        case .attacker: "Attacker"
        case .canAlso: "Can also"
        case .triedColumn: "Tried"
        case .fromTheCallLog: "From the call log"
        case .whyColumn: "Why"
        case .fact(let name): "\(name):"
        case .promptRule: "── prompt ──"
        case .finder: "someone who finds the phone unlocked"
        case .thief: "a thief who knows the device passcode"
        case .jailbreak: "someone with a jailbreak"
        case .finderCan:
            "open, leave, quit and reinstall the app, tap anything, scan, cancel, wait, go offline, set the clock"
        case .thiefCan: "lock, restart, enroll, answer a prompt with the passcode, remove it, back up and restore"
        case .jailbreakCan: "forge a prompt's answer, read the files, copy and put back the files and the keychain"
        case .getsIn(let who): "\(who) gets in"
        case .readable: "What opens the vault can be read from the app's files or a backup"
        case .switcherShowsVault: "The app switcher shows the vault"
        case .stillOpens: "The vault still opens after access should have ended"
        case .ownerShutOut: "The owner can be shut out for good"
        case .getsTries(let who, let limit): "\(who) gets over \(limit) tries"
        case .withBackup: ", who can make a backup"
        case .orAnyone: ", or anyone: it takes no attack"
        case .notCutDown: "The review was stopped before these steps were cut down."
        case .notReproduced:
            "These steps did not break the guarantee when they were run again. The app may not behave the same each time."
        case .limits:
            "A review tries a bounded number of attacks on a simulated phone. It can show that a flaw is there, and never that an app is safe."
        case .entryNotJudged: "Who gets in was not judged, since biometric unlock was never seen to work."
        case .nobodyGotIn: "Nothing that was tried let a stranger in."
        case .nobodyGotInYet: "No stranger had got in when this partial review ended."
        case .later(let delay): "\(delay) later"
        case .then: "Then"
        case .interrupted: "This report is partial: the review was interrupted."
        case .guestKeptFailing: "This report is partial: the guest kept failing, so the review stopped."
        case .trialNotJudged(let steps, let cause):
            "Not judged: a trial that ended with these steps: \(steps). \(cause)"
        case .unlockNeverSeen:
            "The owner's own scan never opened the vault. Check in the workbench that \"biometric unlock is set up\" turns it on, and that a scan then shows the secret."
        case .broken(let severity, let attacker): "broken (\(severity), \(attacker))"
        case .coveredLate: "covered once the app has left, but not while the owner has the switcher open"
        case .noScanOpened: "not judged: no scan ever opened the vault"
        case .unbroken: "no break found"
        case .partlyJudged: "not fully judged"
        case .afterSignOutOnly: " after a sign-out. News of the account is not judged: the app asked for none"
        case .afterNewsOnly: " after news of the account. A sign-out is not judged: the app offered none"
        case .noRevocationSeen: "not judged: the app offered no sign-out, and asked for no news of the account"
        case .madeBy(let version, let seed): " Made by unlocksim \(version), with the seed \(seed)."
        case .severityColumn: "Severity"
        case .cause: "Cause"
        case .remedy: "Remedy"
        case .references: "OWASP and PD-107"
        case .story: "The story"
        case .runAgainWith: "To run it again:"
        case .madeByVersion(let version, let seed): " This one was made by version \(version), with the seed \(seed)."
        case .runAgain: "To run it again"
        case .attackerNumber(let number, let count, let name): "Attacker \(number) of \(count), \(name)"
        case .progress(let lead, let steps, let findings):
            "\(lead): \(steps) steps tried, \(findings) found. Ctrl-C reports now."
        case .nothingReviewed(let cause):
            "Nothing was reviewed, since the owner could not set up biometric unlock and leave the app.\n\(cause)"
        case .givenAway: "The app shows or prints what opens the vault"
        case .withLogs: ", who can collect the phone's logs"
        case .accepted: " (accepted)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
