import Simulation
import Text

/// Reads from the call log how the stranger got in.
struct EntryCause {
    private static let bindToEnrollments: Phrase = .diagnosis(.bindToEnrollments)
    private static let askEachTime: Phrase = .diagnosis(.askEachTime)
    private static let keepNoCopy: Phrase = .diagnosis(.keepNoCopy)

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
    private var unguarded: Phrase {
        let place: Phrase =
            transcript.readsUnguardedItem
            ? .diagnosis(.unguardedItem) : .diagnosis(.unguardedPlace)
        return .diagnosis(.trustsAnswer(place: place))
    }

    private var forged: Cause {
        Cause(
            unguarded + Phrase.diagnosis(.forgeryServes), remedy: Self.bindToEnrollments,
            tests: trustsAnswer,
            .keyFromEnclave, .entryByMatch)
    }

    private var passcode: Cause {
        let ids = tests(iOS: "0268", "0269", android: "0326")
        guard let flags = transcript.guardedRead?.protection.flags else {
            return Cause(
                Phrase.diagnosis(.policyTakesPasscode) + unguarded,
                remedy: Self.bindToEnrollments + Phrase.diagnosis(.fallBackToPassword),
                tests: ids + trustsAnswer, .entryByMatch)
        }
        return Cause(
            .diagnosis(.controlTakesPasscode(flags: flags.name)),
            remedy: .diagnosis(.useCurrentSetAndPassword),
            tests: ids,
            .entryByMatch)
    }

    private var enrolled: Cause {
        let ids = tests(iOS: "0270", "0271", android: "0328")
        guard let flags = transcript.guardedRead?.protection.flags else {
            return Cause(
                unguarded + Phrase.diagnosis(.anyoneEnrolledServes),
                remedy: Self.bindToEnrollments, tests: trustsAnswer + ids, .enrollmentChange)
        }
        guard !flags.contains(.biometryCurrentSet) else {
            return Cause(
                .diagnosis(.storedAgain),
                remedy: .diagnosis(.storeAfterPassword),
                tests: ids,
                .enrollmentChange)
        }
        return Cause(
            .diagnosis(.keySurvives(flags: flags.name)),
            remedy: .diagnosis(.useCurrentSet), tests: ids,
            .enrollmentChange)
    }

    private var reused: Cause {
        Cause(
            .diagnosis(.matchReused),
            remedy: .diagnosis(.reuseNothing), .entryByMatch
        )
    }

    private var unasked: Cause {
        if transcript.guardedRead?.wasPrompted == false || transcript.skippedPrompt {
            return Cause(
                .diagnosis(.contextKept),
                remedy: .diagnosis(.newContext),
                .entryByMatch)
        }
        if let input = transcript.lastInput { return opened(by: input) }
        if let failure = transcript.lastFailure {
            return Cause(
                .diagnosis(.openedDespite(failure: failure)),
                remedy: Phrase.diagnosis(.endErrorsInPassword) + guardSecret, tests: trustsAnswer,
                .entryByMatch)
        }
        let source: Phrase = transcript.readsUnguardedItem ? .diagnosis(.unguardedItem) : .diagnosis(.whatItKept)
        let afterReinstall = transcript.includes { $0 == .shortcut(.reinstall) }
        return Cause(
            Phrase.diagnosis(.shownUnasked(source: source))
                + (afterReinstall ? .diagnosis(.keychainOutlivesApp) : clockRemark),
            remedy: guardSecret, tests: trustsAnswer, .entryByMatch)
    }

    private func opened(by input: Step) -> Cause {
        Cause(
            .diagnosis(.openedByInput(step: input.phrase)),
            remedy: guardSecret, tests: trustsAnswer, .entryByMatch)
    }

    private var kept: Cause {
        if let input = transcript.lastInput { return opened(by: input) }
        if transcript.world.phone.prompt != nil {
            return Cause(
                .diagnosis(.shownBehindPrompt), remedy: Self.askEachTime,
                .entryByMatch)
        }
        if let failure = transcript.lastFailure {
            return Cause(
                .diagnosis(.shownDespite(failure: failure)),
                remedy: Phrase.diagnosis(.endErrorsInPassword) + Self.askEachTime, tests: trustsAnswer,
                .entryByMatch)
        }
        if let label = transcript.ownersTap {
            return Cause(
                .diagnosis(.unlockedAfterTap(label: String(label.prefix(80)))),
                remedy:
                    .diagnosis(.lockEachTime),
                .inactivity)
        }
        return Cause(
            Phrase.diagnosis(.keptWhileAway)
                + clockRemark,
            remedy: endGrace, .inactivity)
    }

    /// An app that has a bound item already has some other copy, which is what to change.
    private var guardSecret: Phrase {
        transcript.storesBoundItem && !transcript.readsUnguardedItem ? Self.keepNoCopy : Self.bindToEnrollments
    }

    private var endGrace: Phrase {
        guard !setsClock else {
            return .diagnosis(.useMonotonicClock)
        }
        if transcript.strangerCameLater {
            return Self.askEachTime
                + Phrase.diagnosis(.giveWholeGrace)
        }
        return Self.askEachTime + Phrase.diagnosis(.reviewWithGrace)
    }

    private var setsClock: Bool { transcript.includes { if case .setClock = $0 { true } else { false } } }

    private var clockRemark: Phrase {
        if setsClock { .diagnosis(.usesWallClock) } else { Phrase("") }
    }

    private func tests(iOS: String..., android: String) -> [String] {
        (transcript.world.phone.traits.system.usesKeystore ? [android] : iOS).map { "MASTG-TEST-" + $0 }
    }
}
