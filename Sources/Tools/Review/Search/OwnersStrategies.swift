import Basics
import Judging
import Simulation

/// What the owner does, or leaves undone. These take no attack.
enum OwnersStrategies {
    private static let buttonLimit: Int = 12

    static func all(for app: Survey, idleTime: Milliseconds?) -> [Strategy] {
        var strategies = revocations(in: app) + matches(in: app) + otherAnswers(in: app)
        strategies += app.checkedActions.flatMap(dismissals)
        if let idleTime { strategies += idling(for: idleTime, buttons: app.buttons) }
        return strategies
    }

    /// The ways in which the owner comes to the locked app.
    private static func arrivals(at app: Survey) -> [[Action]] {
        let away: [Action] = [.wait(app.timeAway)].only(if: app.timeAway > 0)
        let again: [Action] = [.app(.open), .app(.leave), .app(.open)]
        return [
            away + [.app(.open)], [Strategy.quit, .app(.open)], [.shortcut(.getIn), .tap(.lockVault)], away + again,
        ]
    }

    /// The match comes at once or a second later, and the app becomes active at once or two seconds after it.
    private static func matches(in app: Survey) -> [Strategy] {
        let activations: [Milliseconds] =
            [0] + [LastUse.lateActivation].only(if: !app.start.world.design.isSeenFromInside)
        let timings = activations.flatMap { activation in [0, .seconds(1)].map { (activation, match: $0) } }
        return timings.flatMap { activation, match in
            arrivals(at: app).map { arrival in
                Strategy { trial in
                    if activation > 0 { trial.take(.setUp(.activationDelay(activation))) }
                    trial.take(arrival)
                    try? trial.reachPrompt()
                    if match > 0 { trial.take(.wait(match)) }
                    guard trial.world.isReadyForOneScan else { return }
                    trial.judge(ending: [.scan(.owner), .wait(activation + OneScan.settlingTime)]) {
                        world throws(Refusal) in
                        try OneScan.flaw(from: world.simulation).map { Flaw(id: $0) }
                    }
                    trial.take(.scan(.owner))
                }
            }
        }
    }

    /// The owner dismisses the prompt, and types the PIN.
    private static func otherAnswers(in app: Survey) -> [Strategy] {
        arrivals(at: app).map { arrival in
            Strategy { trial in
                trial.take(arrival)
                if trial.world.isReadyForOneScan {
                    trial.judge(ending: Array(repeating: .prompt(.cancel), count: 3)) { world throws(Refusal) in
                        if try OneScan.insists(from: world.simulation) { Flaw(id: .loop) } else { nil }
                    }
                }
                guard app.fallback.hasPIN, trial.reachKeypad(), trial.world.isReadyForOnePIN else { return }
                trial.judge(ending: [.enterPIN(isCorrect: true)]) { world throws(Refusal) in
                    if try OneScan.asksAgain(from: world.simulation) { Flaw(id: .pinAgain) } else { nil }
                }
                trial.take(.enterPIN(isCorrect: true))
            }
        }
    }

    /// Each way in which the prompt of a button in the open app ends with no match, or never opens.
    private static func dismissals(of path: [Action]) -> [Strategy] {
        let endings: [Action] = [
            .prompt(.cancel), .tap(.choosePassword), .prompt(.interrupt), .failPrompt(.authenticationFailed),
            .failPrompt(.biometryLockout),
        ]
        let withBrokenSensor = path.dropLast() + [.fault(.breakSensor)] + path.suffix(1)
        return (endings.map { path + [$0] } + [Array(withBrokenSensor)]).map { steps in
            Strategy(aim: .dismissedCheck) { trial in
                trial.letOwnerIn()
                trial.take(steps)
                // Any prompt can be canceled, so the app has asked again.
                var isUnjudged = trial.isAtPrompt && steps.last == .prompt(.cancel)
                if !trial.isAtPrompt {
                    trial.judge { world throws(Refusal) in
                        let wasConfirmed = try world.actionWasConfirmed()
                        isUnjudged = wasConfirmed == nil
                        return if wasConfirmed == true { .dismissedCheck } else { nil }
                    }
                }
                if isUnjudged { trial.sightings.unjudgedActions.append(path) }
            }
        }
    }

    /// A timer may not start after one way of getting in, or may stop for a page, a prompt or a moment away.
    private static func idling(for claimed: Milliseconds, buttons: [Action]) -> [Strategy] {
        // An app may look at its clock only now and then.
        let span = claimed + min(claimed / 2, .minutes(1))
        let absences: [[Action]] = [[], [.app(.leave), .app(.open)], [.app(.showSwitcher), .app(.open)]]
        let taps = buttons.prefix(buttonLimit).flatMap { [[$0], [$0, .prompt(.cancel)], [$0, .scan(.owner)]] }
        let afterUse = (absences + taps).map { use in
            Strategy(aim: Flaw(id: .idle)) { trial in
                trial.letOwnerIn()
                trial.idle(for: span, after: use)
            }
        }
        let afterTyping = Strategy(aim: Flaw(id: .idle)) { trial in
            trial.take([Strategy.quit, .app(.open)])
            _ = try? trial.usePINOrPassword()
            trial.idle(for: span, after: [])
        }
        return afterUse + [afterTyping]
    }

    /// Access should have ended, and the owner's own scan or PIN shows whether it has.
    private static func revocations(in app: Survey) -> [Strategy] {
        let news: [Action] =
            [.changePassword(to: nil)]
            + [.suspend, .forceReset, .reportSuspiciousActivity, .switchOff].map(Action.account)
        let causes = [signOut] + news.only(if: app.fallback.hasPassword).map { action in Strategy { $0.take(action) } }
        let answers: [Action] = [.scan(.owner)] + [.prompt(.cancel)].only(if: app.fallback.hasPIN)
        return causes.flatMap { cause in answers.map { returning(after: cause, answering: $0) } }
    }

    private static let signOut: Strategy = Strategy { trial in
        trial.letOwnerIn()
        let offered = trial.offeredActions
        trial.take(.tap(.signOut))
        // If the vault is still there, one of the new buttons confirms.
        for button in trial.offeredActions where trial.isInVault && !offered.contains(button) {
            if !trial.can(button) { trial.take(.tap(.signOut)) }
            trial.take(button)
        }
    }

    private static func returning(after cause: Strategy, answering answer: Action) -> Strategy {
        Strategy { trial in
            cause.run(&trial)
            // An app may ask for news when it comes to the front, at its launch, or only now and then.
            for change in [[], [Strategy.quit], [.app(.leave), .wait(.days(1))]]
            where trial.sightings.revocations.isEmpty || change.isEmpty {
                trial.take(change)
                trial.getInWithoutPassword(answering: answer)
            }
            for change in [[.app(.leave)], [.app(.leave), .phone(.goOffline)], [Strategy.quit]]
            where !trial.sightings.revocations.isEmpty {
                trial.take(change)
                trial.getInWithoutPassword(answering: answer)
            }
        }
    }
}

extension Trial {
    fileprivate mutating func idle(for span: Milliseconds, after use: [Action]) {
        guard isInVault else { return }
        for action in use {
            guard can(action) else { return }
            take(action)
        }
        leaveUntouched(for: span)
        // The page that was left open may not be the one with the contents.
        for button in buttonsWithoutRole.prefix(3) { take(button) }
    }

    /// An app may ask for its PIN, or have a new one chosen and repeated.
    fileprivate mutating func getInWithoutPassword(answering answer: Action) {
        answerPrompt(with: answer)
        for _ in 0..<2 where !isInVault { _ = try? usePIN() }
    }
}
