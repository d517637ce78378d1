import Wire

extension VaultApp {
    /// F-107-05
    mutating func unlockWithPassword(_ proof: LoginClient.Proof, _ services: inout some AppServices) {
        guard let shown = reason else { return }
        if !store.record.passwordWasTried {
            store.record.passwordWasTried = true
            if ![.signedOut, .reinstalled, .notEnabled].contains(shown) {
                log(.fallback, reason: shown.name, &services)
            }
            commit(&services)
        }
        let deservesOffer = store.record.latched.overlaps(.revoking + [.signedOut])
        guard var opened = authenticate(proof, wrongPasswordShows: .loginFailed, &services) else {
            if awaitingCode == nil { move(to: .needsPassword(shown), &services) }
            return
        }

        let canTurnOn = lifecycle == .disabled && !mayHaveLeftoverKey && obstacleToEnabling == nil
        opened.offersBiometrics = deservesOffer && canTurnOn
        move(to: .open(opened), &services)
        services.note(.openedByPassword)
    }

    /// Runs SRP. Success clears every latch and the failure count, and gives the vault with its new session.
    mutating func authenticate(
        _ proof: LoginClient.Proof, wrongPasswordShows: AppError, _ services: inout some AppServices
    ) -> OpenVault? {
        let record = store.record
        let client = LoginClient(
            identity: identity, deviceKey: store.keys.signingKey,
            resumesSession: record.lastPassword != nil && !record.latched.overlaps(.endingSession),
            sessionLifetime: settings.sessionLifetime)
        if case .password = proof { awaitingCode = nil }
        do {
            switch try client.logIn(with: proof, over: &services) {
            case .accepted(let login):
                return try accept(login, &services)
            case .needsCode(let keys):
                awaitingCode = keys
                services.note(.askedForCode)
            }
        } catch {
            services.note(.loginFailed(error))
            switch error {
            case .offline: show(.offline, &services)
            case .throttled: show(.throttled, &services)
            case .blocked: show(.blocked, &services)
            case .wrongCode, .outOfMemory: show(.loginFailed, &services)
            case .wrongPassword, .brokenExchange:
                awaitingCode = nil
                log(.passwordFailure, reason: error == .wrongPassword ? "wrong-password" : "broken-exchange", &services)
                show(error == .wrongPassword ? wrongPasswordShows : .loginFailed, &services)
            }
        }
        return nil
    }

    mutating func signOut(_ services: inout some AppServices) {
        // First, since after a crash the token could no longer be decrypted.
        _ = services.send(Request(.endSession, token: vault?.session?.token))
        store.account?.isSignedIn = false
        store.record.latched.add(.signedOut)
        if lifecycle == .enabled { recordDisabling(reason: PasswordReason.signedOut.name, &services) }
        log(.signedOut, &services)
        commit(&services)
        services.note(.signedOut)
        removeAccountData(&services)
        deleteKey(&services)
        address = Self.usualAddress
        requirePassword(.signedOut, &services)
    }

    func removeAccountData(_ services: inout some AppServices) {
        for file in [AppFile.session, .notes] { services.remove(file) }
        keeper.remember(account: nil, &services)
    }

    private mutating func accept(_ login: Login, _ services: inout some AppServices) throws(LoginFailure) -> OpenVault {
        let content = try LoginClient.body(of: services.send(Request(.vault, token: login.token)))
        guard let notes = content["notes"]?.bytes,
            var opened = OpenVault(key: login.key, notes: notes, session: nil, crypto: services.crypto)
        else { throw .brokenExchange }
        // Signing in starts the feed at its end. Otherwise unread news stays unread.
        let account = AccountRecord(
            identity: identity, isSignedIn: true, feedKey: login.grant.feedKey, auditKey: login.grant.auditKey,
            feedPosition: store.signedInAccount?.feedPosition ?? login.grant.feedPosition)
        if account != store.account { store.account = account }
        store.record.noteUnlock(at: services.now)
        store.record.lastPassword = services.now
        store.record.latched = []
        log(.passwordSuccess, &services)
        commit(&services)

        if services.file(.notes) != notes { services.write(notes, to: .notes) }
        opened.keep(
            SessionRecord(token: login.token, roles: content["roles"]?.elements?.compactMap(\.string) ?? []), &services)
        keeper.remember(account: account.identity, &services)
        isSwitchedOff = login.grant.biometricsAreOff
        awaitingCode = nil
        return opened
    }
}
