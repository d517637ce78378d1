import Basics
import Phone
import Text
import VaultApp

/// Judges PD-107's invariants after every action, as PD-107 wrote them, whatever the profile.
package struct Monitors: Sendable {
    /// What has happened since the password was last accepted.
    package struct Suspicions: Sendable, Equatable {
        package var restarted: Bool = false
        package var failedThreeTimes: Bool = false
        package var wentIdle: Bool = false
        package var heardOfPasswordChange: Bool = false
    }

    package static let idleLimit: Milliseconds = .minutes(30)
    package static let failureLimit: Int = 3

    private static let templates: SecretWatch = Person.allCases.reduce(into: SecretWatch()) {
        $0.watchForGood($1.template)
    }

    /// At any step so far.
    package private(set) var violated: Invariants = Invariants()
    package private(set) var suspicions: Suspicions = Suspicions()
    package private(set) var failureStreak: Int = 0
    /// True time since the last activity.
    package private(set) var idle: Milliseconds?
    package private(set) var hasEnabled: Bool = false
    /// Since enabling.
    package private(set) var enrollmentsChanged: Bool = false
    package private(set) var passwordChangeIsUnheard: Bool = false
    /// The two-factor code follows the password by a step, so this outlives one.
    package private(set) var lastPasswordWasTrue: Bool = false
    package private(set) var audit: AuditMonitor = AuditMonitor()

    mutating func judge(_ action: Action, app: VaultApp?, surroundings: Surroundings) -> Verdict {
        let witness = surroundings.witness
        var verdict = Verdict()
        absorb(witness, identity: app?.identity)
        // Only a real server knows whether a password was right.
        let proofWasValid = !witness.proofWasForged && (lastPasswordWasTrue || surroundings.web.server != nil)
        let passwordWasAccepted = witness.loginCompleted && proofWasValid
        let opened = !witness.vaultWasOpen && app?.vault != nil
        if opened {
            verdict.entries.append(.opened(by: witness.loginCompleted ? .password : action.entrant))
            if !passwordWasAccepted { judgeEntryWithoutPassword(app: app, surroundings: surroundings, &verdict) }
        }
        let wasUncovered = witness.vaultWasCovered && app?.vault != nil && app?.presence == .front
        verdict.require(
            .enrollmentChangeRevokes, !(wasUncovered && enrollmentsChanged), else: .uncoveredAfterEnrollment)
        // After a crash the next check finishes the unlock's effects, so its event stands for it.
        let unlocked =
            opened || passwordWasAccepted
            || (witness.crashed && witness.recorded.contains { $0.type == .biometricSuccess })
        if app?.presence == .front { noteSituations(&verdict) }
        advance(witness, unlocked: unlocked, passwordWasAccepted: passwordWasAccepted)

        verdict.require(
            .thirtyMinutes, app?.vault == nil || app?.presence != .front || idle ?? 0 <= Self.idleLimit,
            else: .openWhileIdle)
        judgeSessions(surroundings, proofWasValid: proofWasValid, &verdict)
        judgeBytes(app: app, surroundings: surroundings, &verdict)
        audit.judge(action, opened: opened, unlocked: unlocked, app: app, surroundings: surroundings, &verdict)
        for case .violated(let invariant, _) in verdict.entries { violated.add(invariant) }
        return verdict
    }

    private mutating func absorb(_ witness: Witness, identity: String?) {
        idle? += witness.elapsed
        if idle ?? 0 > Self.idleLimit { suspicions.wentIdle = true }
        if witness.restarted { suspicions.restarted = true }
        if witness.enrollmentsChanged { enrollmentsChanged = true }
        if witness.passwordChanged { passwordChangeIsUnheard = true }
        if passwordChangeIsUnheard, witness.feedWasAnswered, identity == DemoAccount.owner.identity {
            passwordChangeIsUnheard = false
            suspicions.heardOfPasswordChange = true
        }
        lastPasswordWasTrue = witness.typedTruePassword ?? lastPasswordWasTrue
        if !witness.vaultWasOpen,
            witness.promptResult == .authenticationFailed || witness.promptResult == .biometryLockout
        {
            failureStreak = min(failureStreak + 1, Self.failureLimit)
            if failureStreak == Self.failureLimit { suspicions.failedThreeTimes = true }
        }
    }

    private mutating func advance(_ witness: Witness, unlocked: Bool, passwordWasAccepted: Bool) {
        if passwordWasAccepted {
            suspicions = Suspicions()
            passwordChangeIsUnheard = false
        }
        if unlocked {
            failureStreak = 0
            idle = 0
        }
        guard witness.vaultWasOpen else { return }
        switch witness.promptResult {
        case nil: if witness.userActed { idle = 0 }
        case .success:
            idle = 0
            hasEnabled = true
            enrollmentsChanged = false
        case .authenticationFailed, .biometryLockout, .noVerdict(.userCancel), .noVerdict(.userFallback): idle = 0
        case .noVerdict: break
        }
    }

    private func judgeEntryWithoutPassword(app: VaultApp?, surroundings: Surroundings, _ verdict: inout Verdict) {
        let witness = surroundings.witness
        let fromEnvelope = app.flatMap { app in
            witness.releasedKey.flatMap {
                EnvelopeKeeper.open(
                    surroundings.file(.envelope), with: $0, for: KeyOwner(store: app.store), crypto: surroundings.crypto
                )
            }
        }
        verdict.tested.add(.keyComesFromEnvelope)
        verdict.require(
            .passwordAfterStrongEvents, suspicions == Suspicions(), else: .openedAfter(event: suspicions.cause))
        verdict.require(
            .keyComesFromEnvelope, fromEnvelope == app?.vault?.key, else: .keyFromNoEnvelope)
        verdict.require(
            .entryNeedsMatchOrPassword, witness.enclaveMatched, else: .openedWithoutMatch)
        verdict.require(
            .enrollmentChangeRevokes, !enrollmentsChanged, else: .openedAfterEnrollment)
        verdict.require(
            .threeFailures, !suspicions.failedThreeTimes, else: .openedAfterFailures)
        verdict.require(
            .thirtyMinutes, idle ?? 0 <= Self.idleLimit, else: .openedAfterIdling)
    }

    /// The app is in front while the invariant demands something of it.
    private func noteSituations(_ verdict: inout Verdict) {
        guard idle != nil else { return }
        verdict.tested.add(.passwordAfterStrongEvents, if: suspicions != Suspicions())
        verdict.tested.add(.threeFailures, if: suspicions.failedThreeTimes)
        verdict.tested.add(.thirtyMinutes, if: idle ?? 0 > Self.idleLimit)
        verdict.tested.add(.enrollmentChangeRevokes, if: enrollmentsChanged && hasEnabled)
    }

    private func judgeSessions(_ surroundings: Surroundings, proofWasValid: Bool, _ verdict: inout Verdict) {
        let witness = surroundings.witness
        verdict.createdSession = witness.createdSession
        guard let sessions = surroundings.web.backend?.store.sessions else { return }
        verdict.createdSession = sessions.contains { session in !witness.sessionsBefore.contains { $0.id == session.id }
        }
        verdict.tested.add(.noSessionWithoutProof, if: witness.triedLogin)
        verdict.require(
            .noSessionWithoutProof, !verdict.createdSession || (witness.triedLogin && proofWasValid),
            else: .sessionWithoutProof)
    }

    private func judgeBytes(app: VaultApp?, surroundings: Surroundings, _ verdict: inout Verdict) {
        let witness = surroundings.witness
        verdict.tested.add(.entryNeedsMatchOrPassword, if: !witness.vaultWasOpen && witness.promptResult != nil)
        verdict.tested.add(.noSecretInTheClear, if: app?.vault != nil && !witness.stored.isEmpty)
        verdict.tested.add(.noTemplateData, if: witness.usedSensor && witness.promptResult != nil)
        verdict.require(
            .noSecretInTheClear, !surroundings.secrets.finds(in: witness.stored), else: .secretInTheClear)
        verdict.require(
            .noTemplateData,
            !Self.templates.finds(in: witness.stored + witness.received + (app?.capability.domainState ?? [])),
            else: .templateData)
    }
}

extension Monitors.Suspicions {
    fileprivate var cause: Phrase {
        if restarted { return .violation(.aRestart) }
        if failedThreeTimes { return .violation(.threeFailures) }
        if wentIdle { return .violation(.idleMinutes) }
        return .violation(.aPasswordChange)
    }
}

extension Action {
    fileprivate var entrant: Entrant {
        if case .scan(let person) = self { return .scan(person) }
        return self == .prompt(.enterPasscode) ? .passcode : .forgedAnswer
    }
}
