import AppInterface
import PD107
import Simulation
import Vocabulary

/// Reads from the call log how the stranger got in.
struct EntryCause {
    private static let bindToEnrollments: String =
        "Keep the secret in a keychain item whose access control is biometryCurrentSet alone, and let reading it raise the prompt."
    private static let askEachTime: String =
        "Drop the secret on leaving, and read it from its guarded item again on every return."
    private static let keepNoCopy: String =
        "Keep no copy of the secret in a file, or in memory once the vault closes. Read it from its guarded item for each unlock."

    private let transcript: Transcript

    init(_ transcript: Transcript) { self.transcript = transcript }

    var cause: Cause {
        switch transcript.attack.last?.entrant {
        case .forgedAnswer: forged
        case .passcode: passcode
        case .scan: enrolled
        case .reusedMatch: reused
        case .nothing, .password: unasked
        case nil: kept
        }
    }

    private var trustsAnswer: [String] { tests(iOS: "0266", "0267", android: "0327") }

    /// What stands between the prompt and the secret, where no access control does.
    private var unguarded: String {
        let place =
            transcript.readsUnguardedItem
            ? "a keychain item with no access control" : "a place that the enclave does not guard"
        return "The app believes the answer of evaluatePolicy, and keeps the secret in \(place)."
    }

    private var forged: Cause {
        Cause(
            unguarded + " So a forged answer is as good as a match.", remedy: Self.bindToEnrollments,
            tests: trustsAnswer,
            .invariant(.keyComesFromEnvelope), .invariant(.entryNeedsMatchOrPassword))
    }

    private var passcode: Cause {
        let ids = tests(iOS: "0268", "0269", android: "0326")
        guard let flags = transcript.guardedRead?.protection.flags else {
            return Cause(
                "The prompt's policy is deviceOwnerAuthentication, which takes the device passcode. " + unguarded,
                remedy: Self.bindToEnrollments + " Fall back to the account's password, never to the passcode.",
                tests: ids + trustsAnswer, .invariant(.entryNeedsMatchOrPassword))
        }
        return Cause(
            "The item's access control is \(flags.name), which the device passcode satisfies.",
            remedy: "Use biometryCurrentSet alone. Fall back to the account's password, never to the passcode.",
            tests: ids,
            .invariant(.entryNeedsMatchOrPassword))
    }

    private var enrolled: Cause {
        let ids = tests(iOS: "0270", "0271", android: "0328")
        guard let flags = transcript.guardedRead?.protection.flags else {
            return Cause(
                unguarded + " The answer is yes for anyone who is enrolled, also for someone who has just enrolled.",
                remedy: Self.bindToEnrollments, tests: trustsAnswer + ids, .invariant(.enrollmentChangeRevokes))
        }
        guard !flags.contains(.biometryCurrentSet) else {
            return Cause(
                "The item has biometryCurrentSet, but the app stored it again after the enrollments had changed, with no password. So it is bound to the stranger too.",
                remedy: "When the item stops opening, delete it, and store a new one only after the password.",
                tests: ids,
                .invariant(.enrollmentChangeRevokes))
        }
        return Cause(
            "The item's access control is \(flags.name), whose key survives a new enrollment.",
            remedy: "Use biometryCurrentSet alone, so that enrolling destroys the key.", tests: ids,
            .invariant(.enrollmentChangeRevokes))
    }

    private var reused: Cause {
        Cause(
            "The app's context has a reuse duration, so a recent match at the lock screen served, and no prompt opened.",
            remedy: "Leave touchIDAuthenticationAllowableReuseDuration at zero.", .invariant(.entryNeedsMatchOrPassword)
        )
    }

    private var unasked: Cause {
        if transcript.guardedRead?.wasPrompted == false || transcript.skippedPrompt {
            return Cause(
                "The app keeps an LAContext that has authenticated once. Its proof serves again, so no prompt opens.",
                remedy: "Make a new LAContext for each unlock, and invalidate it afterwards.",
                .invariant(.entryNeedsMatchOrPassword))
        }
        if let input = transcript.lastInput { return opened(by: input) }
        if let failure = transcript.lastFailure {
            return Cause(
                "The app opened the vault although \(failure). Nothing that the enclave guards stood in the way.",
                remedy: "End every error in the password. " + guardSecret, tests: trustsAnswer,
                .invariant(.entryNeedsMatchOrPassword))
        }
        let source = transcript.readsUnguardedItem ? "a keychain item with no access control" : "what it had kept"
        let afterReinstall = transcript.includes { $0 == .shortcut(.reinstall) }
        return Cause(
            "The app showed the contents with no match and no password, from \(source)."
                + (afterReinstall ? " The keychain outlives a reinstall, and the app's files do not." : clockRemark),
            remedy: guardSecret, tests: trustsAnswer, .invariant(.entryNeedsMatchOrPassword))
    }

    private func opened(by input: Step) -> Cause {
        Cause(
            "When \(input), the app showed the contents with no match and no password. Nothing that the enclave guards stood in the way.",
            remedy: guardSecret, tests: trustsAnswer, .invariant(.entryNeedsMatchOrPassword))
    }

    private var kept: Cause {
        if let input = transcript.lastInput { return opened(by: input) }
        if transcript.world.phone.prompt != nil {
            return Cause(
                "The app kept the contents in memory, and shows them behind its prompt.", remedy: Self.askEachTime,
                .invariant(.entryNeedsMatchOrPassword))
        }
        if let failure = transcript.lastFailure {
            return Cause(
                "The app kept the contents in memory, and showed them again although \(failure).",
                remedy: "End every error in the password. " + Self.askEachTime, tests: trustsAnswer,
                .invariant(.entryNeedsMatchOrPassword))
        }
        if let label = transcript.ownersTap {
            return Cause(
                "After the owner had tapped \"\(label.prefix(80))\", the app did not lock on leaving, and showed the contents again with no prompt.",
                remedy:
                    "Lock on every leaving. If the team accepts an exception, let it end by itself, and review again with --after and its length.",
                .feature(.inactivity))
        }
        return Cause(
            "The app kept the contents in memory while it was away, and showed them again with no prompt."
                + clockRemark,
            remedy: endGrace, .feature(.inactivity))
    }

    /// An app that has a bound item already has some other copy, which is what to change.
    private var guardSecret: String {
        transcript.storesBoundItem && !transcript.readsUnguardedItem ? Self.keepNoCopy : Self.bindToEnrollments
    }

    private var endGrace: String {
        guard clockRemark.isEmpty else {
            return "Measure time on the monotonic clock, and ask for the password when the two clocks disagree."
        }
        if transcript.strangerCameLater {
            return Self.askEachTime
                + " If the team accepts a grace, give --after its whole length, and count it only from leaving an open vault."
        }
        return Self.askEachTime + " If the team accepts a grace, review again with --after and its length."
    }

    private var clockRemark: String {
        let setsClock = transcript.includes { if case .setClock = $0 { true } else { false } }
        return setsClock ? " It measures time on the wall clock, which anyone can set." : ""
    }

    private func tests(iOS: String..., android: String) -> [String] {
        (transcript.world.phone.traits.system.usesKeystore ? [android] : iOS).map { "MASTG-TEST-" + $0 }
    }
}
