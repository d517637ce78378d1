import AppInterface
import Basics
import Simulation
import Text
import VaultApp

/// INV-107-01, -02, -03, -07, -08 and -09: when the vault may open without the password, and how long it may stay open.
package struct EntryMonitor: Sendable {
    /// What has happened since the password was last accepted.
    package struct Suspicions: Sendable, Equatable {
        var restarted: Bool = false
        package var failedThreeTimes: Bool = false
        var wentIdle: Bool = false
        var heardOfPasswordChange: Bool = false

        var isEmpty: Bool { self == Suspicions() }

        fileprivate var cause: Phrase {
            if restarted { return .violation(.aRestart) }
            if failedThreeTimes { return .violation(.threeFailures) }
            if wentIdle { return .violation(.idleMinutes) }
            return .violation(.aPasswordChange)
        }
    }

    package private(set) var suspicions: Suspicions = Suspicions()
    private(set) var failureStreak: Int = 0
    /// True time since the last activity. Nil until the first unlock.
    package private(set) var idle: Milliseconds?
    private(set) var hasEnabled: Bool = false
    /// Since enabling.
    package private(set) var enrollmentsChanged: Bool = false
    private(set) var passwordChangeIsUnheard: Bool = false

    private var isPastIdleLimit: Bool { idle ?? 0 > Invariant.idleLimit }

    mutating func judge(_ outcome: Outcome, in world: World, _ verdict: inout Verdict) {
        absorb(outcome)
        if outcome.openedVault {
            verdict.entries.append(.opened(by: outcome.login.completed ? .password : outcome.action.entrant))
            if !outcome.passwordWasAccepted { judgeEntryWithoutPassword(outcome, in: world, &verdict) }
        }
        let vaultIsOnScreen = outcome.vaultIsOpen && outcome.appIsInFront
        let wasUncovered = outcome.before.vaultWasCovered && vaultIsOnScreen
        verdict.require(
            .enrollmentChangeRevokes, !(wasUncovered && enrollmentsChanged), else: .uncoveredAfterEnrollment)

        if outcome.appIsInFront { noteSituations(&verdict) }
        advance(outcome)
        verdict.require(.thirtyMinutes, !(vaultIsOnScreen && isPastIdleLimit), else: .openWhileIdle)
        verdict.tested.add(.entryNeedsMatchOrPassword, if: !outcome.before.vaultWasOpen && outcome.prompt.result != nil)
    }

    /// Takes in what counts against an entry.
    private mutating func absorb(_ outcome: Outcome) {
        for fact in outcome.facts {
            switch fact {
            case .timePassed(let span): idle? += span
            case .booted: suspicions.restarted = true
            case .enrollmentsChanged: enrollmentsChanged = true
            case .passwordWasChanged: passwordChangeIsUnheard = true
            default: break
            }
        }
        if isPastIdleLimit { suspicions.wentIdle = true }
        if passwordChangeIsUnheard, outcome.login.feedWasAnswered, outcome.app?.account == DemoAddress.owner {
            passwordChangeIsUnheard = false
            suspicions.heardOfPasswordChange = true
        }
        if !outcome.before.vaultWasOpen, outcome.prompt.isFailure {
            failureStreak = min(failureStreak + 1, Invariant.failureLimit)
            if failureStreak == Invariant.failureLimit { suspicions.failedThreeTimes = true }
        }
    }

    /// Takes in what clears the way for the next one.
    private mutating func advance(_ outcome: Outcome) {
        if outcome.passwordWasAccepted {
            suspicions = Suspicions()
            passwordChangeIsUnheard = false
        }
        if outcome.unlocked {
            failureStreak = 0
            idle = 0
        }
        guard outcome.before.vaultWasOpen else { return }
        switch outcome.prompt.result {
        case nil: if outcome.prompt.userActed { idle = 0 }
        case .success:
            idle = 0
            hasEnabled = true
            enrollmentsChanged = false
        case .authenticationFailed, .biometryLockout, .noVerdict(.userCancel), .noVerdict(.userFallback): idle = 0
        case .noVerdict: break
        }
    }

    private func judgeEntryWithoutPassword(_ outcome: Outcome, in world: World, _ verdict: inout Verdict) {
        verdict.tested.add(.keyComesFromEnvelope)
        verdict.require(.passwordAfterStrongEvents, suspicions.isEmpty, else: .openedAfter(event: suspicions.cause))
        verdict.require(.keyComesFromEnvelope, keyCameFromEnvelope(outcome, in: world), else: .keyFromNoEnvelope)
        verdict.require(.entryNeedsMatchOrPassword, outcome.prompt.enclaveMatched, else: .openedWithoutMatch)
        verdict.require(.enrollmentChangeRevokes, !enrollmentsChanged, else: .openedAfterEnrollment)
        verdict.require(.threeFailures, !suspicions.failedThreeTimes, else: .openedAfterFailures)
        verdict.require(.thirtyMinutes, !isPastIdleLimit, else: .openedAfterIdling)
    }

    private func keyCameFromEnvelope(_ outcome: Outcome, in world: World) -> Bool {
        guard let app = outcome.app, let released = outcome.prompt.releasedKey else { return false }
        let key = EnvelopeKeeper.open(
            world.phone.file(.envelope), with: released, for: KeyOwner(store: app.store),
            crypto: world.environment.crypto)
        return key == app.vault?.key
    }

    /// The app is in front while the invariant demands something of it.
    private func noteSituations(_ verdict: inout Verdict) {
        guard idle != nil else { return }
        verdict.tested.add(.passwordAfterStrongEvents, if: !suspicions.isEmpty)
        verdict.tested.add(.threeFailures, if: suspicions.failedThreeTimes)
        verdict.tested.add(.thirtyMinutes, if: isPastIdleLimit)
        verdict.tested.add(.enrollmentChangeRevokes, if: enrollmentsChanged && hasEnabled)
    }
}

extension Action {
    /// What opened the vault, if this action did so without a password.
    fileprivate var entrant: Entrant {
        switch self {
        case .scan(let person): .scan(person)
        case .prompt(.enterPasscode): .passcode
        default: .forgedAnswer
        }
    }
}
