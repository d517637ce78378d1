import PD107
import Text

/// The next thing to try. It leads through signing in, a lockout and a revocation, from wherever the user is.
struct Guide {
    let text: Phrase
    let command: Command

    init(_ text: GuideText, _ command: Command) {
        self.text = .guide(text)
        self.command = command
    }

    static func next(in world: JudgedWorld) -> Guide {
        if let wait = world.imposedWait {
            return Guide(.wait(span: .duration(wait)), .waitOut)
        }
        if world.phone.isLocked {
            return world.phone.lockScreen.passcodeObstacle == nil
                ? Guide(.typePasscode, .fillInSecret)
                : Guide(.eraseOrRestore, .open(.phone))
        }
        guard world.isInstalled else {
            return Guide(.install, .step(.app(.install)))
        }
        guard world.appIsInFront, let app = world.app else {
            return world.monitors.entry.enrollmentsChanged && world.lifecycle == .enabled
                ? Guide(
                    .openAndWatch,
                    .step(.app(.open)))
                : Guide(.openApp, .step(.app(.open)))
        }
        return inApp(app, of: world)
    }

    private static func inApp(_ app: AppProbe, of world: JudgedWorld) -> Guide {
        let tally = world.recordedEvents
        let hasSeenRevocation = tally.count(of: .revoked) > 0
        let strangerIsKnown = world.phone.sensor.enrolled.contains(.stranger)
        if world.phone.prompt != nil {
            if world.refusal(of: .scan(.owner)) != nil {
                return Guide(.cancelPrompt, .step(.prompt(.cancel)))
            }
            return app.lifecycle == .enabling || hasSeenRevocation || strangerIsKnown
                ? Guide(.scanOwner, .step(.scan(.owner)))
                : Guide(.scanStranger, .step(.scan(.stranger)))
        }
        if app.reason == .lockout, !hasSeenRevocation, world.refusal(of: .enroll(.stranger)) == nil {
            return Guide(
                .enrollStranger,
                .step(.enroll(.stranger)))
        }
        if app.errors.contains(.offline), !world.isOnline {
            return Guide(.goOnline, .toggleNetwork)
        }
        if app.errors.contains(.blocked) {
            return Guide(.liftBlock, .open(.backend))
        }
        if app.asksForCode {
            return Guide(.typeCode, .fillInSecret)
        }
        if app.asksForPassword {
            return Guide(.typePassword, .fillInSecret)
        }
        if app.state == .locked {
            return Guide(.askForBiometrics, .step(.tap(.askForBiometrics)))
        }
        if hasSeenRevocation || (app.lifecycle != .enabled && !app.canEnableBiometrics) {
            return Guide(
                .tryAStory,
                .open(.stories))
        }
        if app.lifecycle != .enabled {
            return Guide(
                .turnOn,
                .step(.tap(app.offersBiometrics ? .acceptOffer : .turnOn)))
        }
        return world.settings.backgroundGrace == nil
            ? Guide(.leaveAndReturn, .step(.app(.leave)))
            : Guide(.lockVault, .step(.tap(.lockVault)))
    }
}
