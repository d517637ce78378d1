import Wire

extension VaultApp {
    package var obstacleToEnabling: Unavailability? {
        capability.reasonIfUnavailable ?? (isSwitchedOff ? .switchedOff : nil)
    }

    mutating func askForConsent(_ services: inout some AppServices) {
        changeVault { $0.offersBiometrics = false }
        showsEnablingForm = confirmCanEnable(&services)
        if showsEnablingForm { services.note(.askedForConsent) }
    }

    /// F-107-02: the password, then the key is written, and read back through one prompt.
    mutating func enableBiometricWithPassword(_ proof: LoginClient.Proof, _ services: inout some AppServices) {
        guard confirmCanEnable(&services) else {
            closeForms()
            return
        }
        guard let renewed = authenticate(proof, wrongPasswordShows: .wrongPassword, &services) else { return }
        changeVault { $0.session = renewed.session }
        showsEnablingForm = false
        guard confirmCanEnable(&services) else { return }
        store.biometric.domainState = capability.domainState ?? []
        moveLifecycle(to: .enabling, &services)
        commit(&services)
        do {
            try keeper.keep(renewed.key, for: KeyOwner(store: store), &services)
            services.note(.storedKey)
            openPrompt(&services)
        } catch {
            abandonEnabling(reason: "keychain-write", &services)
            show(.keychainWrite, &services)
        }
    }

    mutating func finishEnabling(_ result: PromptResult, _ services: inout some AppServices) {
        if case .success = result {
            let reasons = check(&services)
            if reasons.overlaps(.closing), let first = reasons.first {
                return requirePassword(first, among: reasons, &services)
            }
        }
        promptOpenedAt = nil
        if ![.noVerdict(.systemCancel), .noVerdict(.unclassified)].contains(result) {
            store.record.lastActivity = services.now
        }
        switch result {
        case .success(let proof):
            guard let key = keeper.release(spending: proof, for: KeyOwner(store: store), &services),
                key == vault?.key
            else {
                abandonEnabling(reason: "read-back", &services)
                return show(.keychainWrite, &services)
            }
            log(.enabled, &services)
            moveLifecycle(to: .enabled, &services)
            services.note(.enabled)
        case .authenticationFailed, .biometryLockout:
            abandonEnabling(reason: "authenticationFailed", &services)
            show(.mismatch, &services)
        case .noVerdict(let dismissal):
            abandonEnabling(reason: dismissal.rawValue, &services)
            if dismissal == .userCancel { show(.canceled, &services) }
        }
    }

    mutating func abandonEnabling(reason: String, isInCheck: Bool = false, _ services: inout some AppServices) {
        log(.enableFailed, reason: reason, &services)
        moveLifecycle(to: .disabled, &services)
        services.note(.enablingAbandoned)
        mayHaveLeftoverKey = true
        // A check stores this together with its own findings, and purges afterwards.
        guard !isInCheck else { return }
        commit(&services)
        purge(&services)
    }

    /// F-107-03: `DISABLED` is stored first, so a key that cannot be deleted is never used.
    mutating func disableBiometric(reason: String, _ services: inout some AppServices) {
        recordDisabling(reason: reason, &services)
        commit(&services)
        deleteKey(&services)
    }

    mutating func recordDisabling(reason: String, _ services: inout some AppServices) {
        log(.disabled, reason: reason, &services)
        moveLifecycle(to: .disabled, &services)
        services.note(.turnedOff)
    }

    mutating func deleteKey(_ services: inout some AppServices) {
        purge(&services)
        if mayHaveLeftoverKey { show(.keychainDelete, &services) }
    }

    private mutating func confirmCanEnable(_ services: inout some AppServices) -> Bool {
        capability = services.getCapability()
        if let obstacle = obstacleToEnabling {
            unavailability = obstacle
            services.note(.cannotEnable(obstacle))
            show(.unavailable, &services)
            return false
        }
        if mayHaveLeftoverKey { show(.keychainDelete, &services) }
        return !mayHaveLeftoverKey
    }
}
