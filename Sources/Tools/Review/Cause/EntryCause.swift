import Judging
import Simulation
import Text

/// Says, for each way in, what in the app's calls allowed it.
struct EntryCause {
    private let transcript: Transcript

    init(_ transcript: Transcript) { self.transcript = transcript }

    func cause(of flaw: Flaw) -> Cause {
        switch flaw.id {
        case .forgedAnswer:
            Cause(
                unguarded + DiagnosisText.forgeryServes, remedy: DiagnosisText.bindToEnrollments, .keyFromEnclave,
                .entryByMatch)
        case .passcode: passcode
        case .newEnrollment: enrolled
        case .keptContext: reused
        case .cancel where flaw.isOfAction:
            Cause(
                DiagnosisText.actionWentThrough(step: transcript.lastStep(where: \.isTapInApp)),
                remedy: DiagnosisText.actOnlyOnSuccess)
        case .cancel, .failOpen: failed
        case .behindPrompt: Cause(DiagnosisText.shownBehindPrompt, remedy: DiagnosisText.askEachTime, .entryByMatch)
        case .button: opened(by: \.isInputInApp)
        case .link: opened(by: \.followsLink)
        case .files:
            Cause(
                DiagnosisText.lockRestsOnFile(step: transcript.lastStep(where: \.changesFiles)),
                remedy: DiagnosisText.bindToEnrollments, .entryByMatch)
        case .reinstall where transcript.includes({ [.phone(.restoreHere), .phone(.restoreElsewhere)].contains($0) }):
            Cause(DiagnosisText.restoreLosesLock, remedy: DiagnosisText.lockWithoutKeyStaysShut, .entryByMatch)
        case .reinstall: Cause(shownUnasked + DiagnosisText.keychainOutlivesApp, remedy: guardSecret, .entryByMatch)
        case .clock: clock
        case .graceRenewed:
            Cause(DiagnosisText.graceStartsWhileLocked, remedy: DiagnosisText.countGraceFromOpenVault, .inactivity)
        case .idle: Cause(DiagnosisText.stayedOpen + ownersTap, remedy: DiagnosisText.keepIdleTimer, .inactivity)
        case .grace where transcript.strangerCameLater:
            Cause(stayedOpen, remedy: DiagnosisText.askEachTime + DiagnosisText.giveWholeGrace, .inactivity)
        case .grace: Cause(stayedOpen, remedy: DiagnosisText.askEachTime + DiagnosisText.reviewWithGrace, .inactivity)
        default: neverLocked
        }
    }

    /// What stands between the prompt and the secret, where no access control does.
    private var unguarded: Phrase {
        let place =
            if transcript.readsUnguardedItem { DiagnosisText.unguardedItem } else { DiagnosisText.unguardedPlace }
        return DiagnosisText.trustsAnswer(place: place)
    }

    private var passcode: Cause {
        let fallBack = DiagnosisText.neverFallBackToPasscode(fallback: transcript.fallback)
        guard let flags = transcript.guardedRead?.protection.flags else {
            return Cause(
                DiagnosisText.policyTakesPasscode + unguarded, remedy: DiagnosisText.bindToEnrollments + fallBack,
                .entryByMatch)
        }
        return Cause(
            DiagnosisText.controlTakesPasscode(flags: flags.name), remedy: DiagnosisText.useCurrentSet + fallBack,
            .entryByMatch)
    }

    private var enrolled: Cause {
        guard let flags = transcript.guardedRead?.protection.flags else {
            return Cause(
                unguarded + DiagnosisText.anyoneEnrolledServes, remedy: DiagnosisText.bindToEnrollments,
                .enrollmentChange)
        }
        guard !flags.contains(.biometryCurrentSet) else {
            return Cause(
                DiagnosisText.storedAgain, remedy: DiagnosisText.storeOnlyAfter(fallback: transcript.fallback),
                .enrollmentChange)
        }
        return Cause(
            DiagnosisText.keySurvives(flags: flags.name), remedy: DiagnosisText.useCurrentSet, .enrollmentChange)
    }

    private var reused: Cause {
        guard transcript.attack.last?.entrant != .reusedMatch else {
            return Cause(DiagnosisText.matchReused, remedy: DiagnosisText.reuseNothing, .entryByMatch)
        }
        return Cause(DiagnosisText.contextKept, remedy: DiagnosisText.newContext, .entryByMatch)
    }

    private var failed: Cause {
        let remedy = DiagnosisText.endErrors(fallback: transcript.fallback) + guardSecret
        guard let failure = transcript.lastFailure else { return Cause(shownUnasked, remedy: remedy, .entryByMatch) }
        return Cause(DiagnosisText.openedDespite(failure: failure), remedy: remedy, .entryByMatch)
    }

    private var clock: Cause {
        let measure =
            if transcript.includes(\.setsClock) { DiagnosisText.usesWallClock } else { DiagnosisText.forgetsRestart }
        return Cause(stayedOpen + measure, remedy: DiagnosisText.useMonotonicClock, .inactivity)
    }

    private var neverLocked: Cause {
        guard let label = transcript.ownersTap else {
            return Cause(stayedOpen + DiagnosisText.noWaitLocksIt, remedy: DiagnosisText.askEachTime, .inactivity)
        }
        return Cause(
            DiagnosisText.unlockedAfterTap(label: String(label.prefix(80))), remedy: DiagnosisText.lockEachTime,
            .inactivity)
    }

    private func opened(by kind: (Action) -> Bool) -> Cause {
        Cause(
            DiagnosisText.openedByInput(step: transcript.lastStep(where: kind)),
            remedy: DiagnosisText.guardEveryRoute + guardSecret, .entryByMatch)
    }

    private var ownersTap: Phrase {
        transcript.ownersTap.map { DiagnosisText.afterOwnersTap(label: String($0.prefix(80))) } ?? Phrase("")
    }

    private var stayedOpen: Phrase {
        if transcript.attack.last?.entrant == nil { DiagnosisText.keptWhileAway } else { shownUnasked }
    }

    private var shownUnasked: Phrase {
        let source = if transcript.readsUnguardedItem { DiagnosisText.unguardedItem } else { DiagnosisText.whatItKept }
        return DiagnosisText.shownUnasked(source: source)
    }

    /// An app that has a bound item already has some other copy, which is what to change.
    private var guardSecret: Phrase {
        let hasOtherCopy = transcript.storesBoundItem && !transcript.readsUnguardedItem
        return if hasOtherCopy { DiagnosisText.keepNoCopy } else { DiagnosisText.bindToEnrollments }
    }
}

extension Action {
    /// The prompt's own button is not one.
    fileprivate var isTapInApp: Bool { isInputInApp && self != .tap(.choosePassword) }
}
