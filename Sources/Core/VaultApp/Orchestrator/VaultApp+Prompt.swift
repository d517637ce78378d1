import AppInterface
import Basics
import Wire

extension VaultApp {
    /// F-107-04. It is the check that refuses: hiding a button would enforce nothing.
    mutating func unlockWithBiometric(isAsked: Bool, _ services: inout some AppServices) {
        move(to: .checking, &services)
        let reasons = check(&services)
        let decision = evaluateUnlockPolicy(reasons)
        if case .requirePassword(let first) = decision { return requirePassword(first, among: reasons, &services) }
        services.note(.decided(decision, grounds(reasons, at: services.now)))
        promptOrWait(isAsked: isAsked, &services)
    }

    mutating func hear(_ result: PromptResult, _ services: inout some AppServices) {
        guard let openedAt = promptOpenedAt else { return }
        if ![.noVerdict(.systemCancel), .noVerdict(.unclassified)].contains(result) { error = nil }
        if lifecycle == .enabling { return finishEnabling(result, &services) }
        promptOpenedAt = nil
        switch result {
        case .success(let proof):
            openVault(spending: proof, promptOpenedAt: openedAt, &services)
        case .authenticationFailed, .biometryLockout:
            if countFailure(sensorLocked: result == .biometryLockout, &services) {
                promptOrWait(isAsked: false, &services)
            }
        case .noVerdict(let dismissal):
            log(.canceled, reason: dismissal.rawValue, &services)
            services.note(.promptDismissed(dismissal))
            switch dismissal {
            case .userFallback: requirePassword(.userChoice, &services)
            case .unclassified: requirePassword(.error, &services)
            case .userCancel, .systemCancel, .appCancel: lock(&services)
            }
            if dismissal == .userCancel { show(.canceled, &services) }
        }
    }

    mutating func hearMiss(_ services: inout some AppServices) {
        guard state == .promptBiometric else { return }
        let openedAt = promptOpenedAt.take()
        guard countFailure(sensorLocked: false, &services) else { return closePrompt(&services) }
        promptOpenedAt = openedAt
        move(to: .prompting, &services)
    }

    mutating func openPrompt(_ services: inout some AppServices) {
        promptOpenedAt = services.now.monotonic
        if services.prompt(takingPasscode: settings.keyProtection.promptTakesPasscode) != nil {
            hear(.noVerdict(.unclassified), &services)
        }
    }

    mutating func closePrompt(_ services: inout some AppServices) {
        promptOpenedAt = nil
        services.closePrompt()
    }

    private mutating func promptOrWait(isAsked: Bool, _ services: inout some AppServices) {
        guard isAsked || settings.autoPrompt else { return lock(&services) }
        if let wait = policy.backoffLeft(for: store.record, at: services.now) {
            services.note(.heldBack(wait))
            if isAsked { show(.throttled, &services) }
            return lock(&services)
        }
        if services.biometricSecretIsInvalidated() { return revoke(for: .enrollmentChanged, &services) }
        move(to: .prompting, &services)
        openPrompt(&services)
    }

    /// F-107-06. The count is stored before anything shows, and the result tells whether a try is left.
    private mutating func countFailure(sensorLocked: Bool, _ services: inout some AppServices) -> Bool {
        move(to: .failed, &services)
        store.record.failureCount += 1
        store.record.lastFailure = services.now
        let locksOut = sensorLocked || policy.locksOut(after: store.record.failureCount)
        store.record.latched.add(.lockout, if: locksOut)
        log(.biometricFailure, reason: sensorLocked ? "biometryLockout" : "authenticationFailed", &services)
        commit(&services)
        services.note(.countedFailure(store.record.failureCount))
        show(.mismatch, &services)
        capability = services.getCapability()
        if locksOut { requirePassword(.lockout, &services) }
        return !locksOut
    }

    private mutating func openVault(
        spending proof: MatchProof?, promptOpenedAt: Milliseconds, _ services: inout some AppServices
    ) {
        let reasons = check(&services)
        if let first = reasons.first { return requirePassword(first, among: reasons, &services) }
        guard let key = keeper.release(spending: proof, for: KeyOwner(store: store), &services),
            let opened = OpenVault(
                key: key, notes: services.file(.notes), session: services.file(.session), crypto: services.crypto)
        else { return revoke(for: .keyUnusable, &services) }
        store.record.noteUnlock(at: services.now)
        log(.biometricSuccess, duration: services.now.monotonic - promptOpenedAt, &services)
        commit(&services)

        move(to: .open(opened), &services)
        services.note(.openedByKey)
        if settings.sessionLifetime != nil { refreshToken(&services) }
    }

    private mutating func revoke(for cause: PasswordReason, _ services: inout some AppServices) {
        latch([cause], &services)
        requirePassword(cause, &services)
    }

    /// The new token is stored before its first use, which is what retires the old one.
    private mutating func refreshToken(_ services: inout some AppServices) {
        guard var session = vault?.session,
            let token = services.send(Request(.refreshToken, token: session.token))?.json?["token"]?.bytes
        else { return }
        session.token = token
        changeVault { $0.keep(session, &services) }
        _ = services.send(Request(.vault, token: token))
        services.note(.refreshedToken)
    }
}
