import AppInterface
import Wire

extension VaultApp {
    /// Judges every row, then gives each that holds its lasting effect. The caller decides what the screen does.
    mutating func check(_ services: inout some AppServices) -> Reasons {
        capability = services.getCapability()
        unavailability = capability.reasonIfUnavailable ?? unavailability

        let anchor = services.readAnchor()
        if !store.isSettled {
            let gap = store.owesGap ? event(.gap, reason: "unsent-events-lost", &services) : nil
            store.recover(gap: gap, anchorExists: anchor != nil, &services)
            shouldSendQueue = true
        }
        let recordIsSound = store.recordIsSound(anchor: anchor)
        if !recordIsSound { store.record = PolicyRecord() }
        let news = readFeed(&services)
        let reasons = policy.objections(
            in: UnlockPolicyContext(
                now: services.now, record: store.record, recordIsSound: recordIsSound, anchorExists: anchor != nil,
                biometric: store.biometric, capability: capability, isSignedIn: store.signedInAccount != nil,
                installIDsAgree: store.installIDsAgree, plainValuesExist: services.file(.preferences) != nil,
                news: news ?? [], feedSaysSwitchedOff: news != nil && isSwitchedOff))

        let isFirstRun = store.installID == nil || !store.installIDsAgree
        let isMigrating = settings.keyProtection != .unprotected && services.file(.preferences) != nil
        if isFirstRun { store.renewInstallID(random: &services.random) }
        if isFirstRun || isMigrating { store.forgetAccount() }
        if lifecycle == .enabling, promptOpenedAt == nil {
            abandonEnabling(reason: "crash", isInCheck: true, &services)
        }
        latch(reasons, &services)
        // Only once the reason is latched, so that a crash here repeats the migration instead of skipping it.
        if isMigrating { services.remove(.preferences) }
        if store.signedInAccount == nil { removeAccountData(&services) }
        return reasons
    }

    /// Latches the reasons, revokes for the first that revokes, and retries a purge that is owed.
    mutating func latch(_ reasons: Reasons, _ services: inout some AppServices) {
        let new = reasons.among(.latching) - store.record.latched
        if !new.isEmpty { store.record.latched = store.record.latched + new }
        if let fault = new.among([.tampered, .clock]).first { log(.integrityFault, reason: fault.name, &services) }
        if lifecycle == .enabled, let cause = reasons.among(.revoking).first {
            log(Reasons.systemChanges.contains(cause) ? .revoked : .disabled, reason: cause.name, &services)
            moveLifecycle(to: .revoked, &services)
            services.note(.revoked(cause))
            mayHaveLeftoverKey = true
        }
        commit(&services)
        if lifecycle == .revoked || (lifecycle == .disabled && mayHaveLeftoverKey) { purge(&services) }
    }

    mutating func purge(_ services: inout some AppServices) {
        mayHaveLeftoverKey = (try? keeper.purge(&services)) == nil
        if mayHaveLeftoverKey { return services.note(.purgeFailed) }
        if lifecycle == .revoked { moveLifecycle(to: .disabled, &services) }
        commit(&services)
    }

    func evaluateUnlockPolicy(_ reasons: Reasons) -> UnlockDecision {
        reasons.first.map(UnlockDecision.requirePassword) ?? .promptBiometric
    }

    /// The check after a step. It can only tighten, and never opens a prompt.
    mutating func tighten(_ services: inout some AppServices) {
        guard presence == .front else { return }
        let reasons = check(&services)
        guard let first = reasons.first, !isOpen || reasons.overlaps(.closing), first < reason ?? .error else {
            return
        }
        requirePassword(first, among: reasons, &services)
    }

    mutating func requirePassword(
        _ new: PasswordReason, among reasons: Reasons = [], _ services: inout some AppServices
    ) {
        if promptOpenedAt != nil {
            if lifecycle == .enabling {
                abandonEnabling(reason: new.name, &services)
            } else {
                log(.canceled, reason: PromptResult.Dismissal.appCancel.rawValue, &services)
            }
            commit(&services)
            closePrompt(&services)
        }
        awaitingCode = nil
        services.note(.decided(.requirePassword(new), grounds(reasons + [new], at: services.now)))
        move(to: .needsPassword(new), &services)
        show(new.ownError, &services)
    }

    func grounds(_ reasons: Reasons, at now: DeviceTime) -> Grounds {
        let record = store.record
        return Grounds(
            reasons: reasons, failures: record.failureCount,
            idle: record.lastActivity.map { now.elapsed(since: $0, on: settings.clock) },
            sincePassword: record.lastPassword.map { now.elapsed(since: $0, on: settings.clock) },
            drift: record.lastActivity.map(now.drift) ?? 0, unavailability: capability.reasonIfUnavailable)
    }

    /// Nil if there is no account or no answer. An answer that cannot be trusted is a missed event (ERR-107-080).
    private mutating func readFeed(_ services: inout some AppServices) -> Reasons? {
        guard let account = store.signedInAccount else { return nil }
        let crypto = services.crypto
        let nonce = services.random.bytes(16)
        let question = JSON([
            "deviceId": store.keys.deviceID, "identity": account.identity, "nonce": nonce,
            "position": account.feedPosition,
        ])
        let request = Request(
            .feed, SigningPurpose.feedRequest.signed(question, with: store.keys.signingKey, using: crypto))
        guard let response = services.send(request), response.status < 500 else { return nil }
        guard let json = response.json,
            SigningPurpose.feedAnswer.verify(signed: json, by: account.feedKey, using: crypto),
            let answer = try? FeedAnswer(json), answer.nonce == nonce
        else { return [.missedEvent] }

        var news: Reasons = []
        news.add(.accountBlocked, if: answer.status.isSuspended)
        news.add(.resetRequired, if: answer.status.mustReset)
        news.add(.passwordChanged, if: answer.events.contains { $0.kind == .passwordChanged })
        news.add(.securityEvent, if: answer.events.contains { $0.kind == .suspiciousActivity })
        news.add(.missedEvent, if: !answer.isComplete(from: account.feedPosition))
        isSwitchedOff = answer.status.biometricsAreOff
        if answer.position != account.feedPosition { store.account?.feedPosition = answer.position }
        return news
    }
}
