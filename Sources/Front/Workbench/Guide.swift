import Judging
import Simulation
import Text

/// The next thing to try. It leads through signing in, an unlock, a lockout and a revocation, from wherever the user is.
struct Guide {
    let text: Phrase
    let command: Command

    private init(_ text: GuideText, _ command: Command) {
        self.text = text.phrase
        self.command = command
    }

    static func next(in world: JudgedWorld) -> Guide {
        if let wait = world.imposedWait { return Guide(.wait(span: .duration(wait)), .waitOut) }
        if world.phone.isLocked {
            if world.screen.scan == .scan(.owner) { return Guide(.scanOwner, .step(.scan(.owner))) }
            let takesPasscode = world.phone.lockScreen.passcodeObstacle == nil
            if takesPasscode { return Guide(.typePasscode, .fillInSecret) }
            return Guide(.eraseOrRestore, .open(.phone))
        }
        if world.phone.prompt?.asksPermission == true { return Guide(.allow, .step(.prompt(.allow))) }
        if let guide = inSettings(of: world) { return guide }
        guard world.isInstalled else { return Guide(.install, .step(.app(.install))) }
        guard world.appIsInFront else {
            if world.probe?.revocationIsDue == true { return Guide(.openAndWatch, .step(.app(.open))) }
            return Guide(.openApp, .step(.app(.open)))
        }
        guard let app = world.probe else { return byTheScreen(of: world) }
        if isThiefsTurn(after: app, in: world) { return Guide(.openSettings, .step(.phone(.openSettings))) }
        if world.phone.prompt != nil { return atPrompt(of: app, in: world) }
        return atForm(of: app, in: world) ?? inVault(of: app, in: world)
    }

    private init(_ text: GuestText, command: Command) {
        self.text = .guest(text)
        self.command = command
    }

    /// It leads the stranger to enroll. Nil once there is nothing more to do there.
    private static func inSettings(of world: JudgedWorld) -> Guide? {
        guard let page = world.simulation.settingsPage else { return nil }
        switch page {
        case .newPasscode: return Guide(.chooseDigits, .fillInSecret)
        case .verifyPasscode: return Guide(.repeatDigits, .fillInSecret)
        case .gate: return Guide(.typePasscode, .fillInSecret)
        case .enrollmentIntroduction, .enrollmentScan, .enrollmentDone: break
        default: guard world.refusal(of: .enroll(.stranger)) == nil else { return nil }
        }
        guard let next = world.simulation.stepTowardEnrolling(.stranger), world.refusal(of: next) == nil else {
            return nil
        }
        guard case .settings(let tap) = next else { return Guide(.scanThief, .step(next)) }
        return Guide(.tap(label: tap.label), .step(next))
    }

    /// It leads through setting up, and then through what a stranger would try.
    private static func byTheScreen(of world: JudgedWorld) -> Guide {
        func can(_ action: Action) -> Bool { world.refusal(of: action) == nil }
        let isStranger = world.holder == .stranger
        if world.phone.prompt != nil {
            if world.screen.keypad != nil { return Guide(.typePasscode, .fillInSecret) }
            guard can(.scan(.owner)) else { return Guide(.cancelPrompt, .step(.prompt(.cancel))) }
            if isStranger { return Guide(.scanStranger, .step(.scan(.stranger))) }
            return Guide(.scanOwner, .step(.scan(.owner)))
        }
        if world.simulation.isChoosingFirstPIN { return Guide(.choosePIN, .fillInSecret) }
        if world.vaultIsOpen {
            if can(.tap(.turnOn)) { return Guide(.turnOn, .step(.tap(.turnOn))) }
            if !isStranger, can(.enroll(.stranger)) { return Guide(.openSettings, .step(.phone(.openSettings))) }
        } else if can(.tap(.askForBiometrics)) {
            return Guide(.askForBiometrics, .step(.tap(.askForBiometrics)))
        } else if world.screen.keypad != nil {
            return Guide(.typePIN, .fillInSecret)
        } else if world.screen.field == .password {
            return Guide(.typePassword, .fillInSecret)
        } else if world.screen.field == .secret {
            return Guide(.typeSecret, .fillInSecret)
        }
        return Guide(.exploreApp, command: .open(.palette))
    }

    /// Failed scans have led to the design's fallback: the password, its PIN, or the phone's passcode.
    private static func isThiefsTurn(after app: any AppProbe, in world: JudgedWorld) -> Bool {
        guard !app.hasSeenRevocation, world.refusal(of: .enroll(.stranger)) == nil else { return false }
        if world.phone.prompt != nil { return world.screen.keypad != nil && world.phone.sensor.isLockedOut }
        if app.state.role == .requirePIN { return app.recordedEvents.count(of: .biometricFailure) > 0 }
        return app.demand?.isForFailures == true
    }

    private static func atPrompt(of app: any AppProbe, in world: JudgedWorld) -> Guide {
        if world.screen.keypad != nil { return Guide(.typePasscode, .fillInSecret) }
        guard world.refusal(of: .scan(.owner)) == nil else { return Guide(.cancelPrompt, .step(.prompt(.cancel))) }
        let strangerIsKnown = world.phone.sensor.enrolled.contains(.stranger)
        let hasSeenMatch = app.recordedEvents.count(of: .biometricSuccess) > 0
        let wantsMatch = app.lifecycle.role == .enabling || !hasSeenMatch || app.hasSeenRevocation || strangerIsKnown
        if wantsMatch { return Guide(.scanOwner, .step(.scan(.owner))) }
        return Guide(.scanStranger, .step(.scan(.stranger)))
    }

    /// Nil if the app asks nothing of the user.
    private static func atForm(of app: any AppProbe, in world: JudgedWorld) -> Guide? {
        if app.loginObstacle == .offline, !world.isOnline { return Guide(.goOnline, .toggleNetwork) }
        if app.loginObstacle == .blocked { return Guide(.liftBlock, .open(.backend)) }
        if world.screen.field == .newPIN { return Guide(.choosePIN, .fillInSecret) }
        if world.screen.field == .repeatedPIN { return Guide(.repeatDigits, .fillInSecret) }
        if world.screen.keypad != nil { return Guide(.typePIN, .fillInSecret) }
        if app.asksForCode { return Guide(.typeCode, .fillInSecret) }
        if app.asksForPassword { return Guide(.typePassword, .fillInSecret) }
        if app.state.role == .locked { return Guide(.askForBiometrics, .step(.tap(.askForBiometrics))) }
        return nil
    }

    private static func inVault(of app: any AppProbe, in world: JudgedWorld) -> Guide {
        let isOn = app.lifecycle.role == .enabled
        // A weak design never revokes.
        let thiefIsIn = isOn && world.phone.sensor.enrolled.contains(.stranger)
        let tourIsOver = app.hasSeenRevocation || thiefIsIn || (!isOn && !app.canEnableBiometrics)
        if tourIsOver { return Guide(world.forking == .never ? .tryOnlyAStory : .tryAStory, .open(.stories)) }
        if !isOn { return Guide(.turnOn, .step(.tap(app.offer ?? .turnOn))) }
        // With a grace, leaving does not close the vault.
        if app.staysOpenInBackground { return Guide(.lockVault, .step(.tap(.lockVault))) }
        return Guide(.leaveAndReturn, .step(.app(.leave)))
    }
}

extension AppProbe {
    fileprivate var hasSeenRevocation: Bool { recordedEvents.count(of: .revoked) > 0 }
}
