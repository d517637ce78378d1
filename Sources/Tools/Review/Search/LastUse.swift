import Basics
import Simulation

/// What the owner does before the stranger comes. It may leave behind a context, a match, a flag or a weaker copy.
struct LastUse: Sendable {
    let run: @Sendable (inout Trial) -> Void

    /// How long a prompt may take to leave the screen of a real phone.
    static let lateActivation: Milliseconds = .seconds(2)
    /// Each costs a guest a process or two.
    private static let buttonLimit: Int = 6

    static func all(before attacker: Attacker, in app: Survey) -> [LastUse] {
        switch attacker {
        case .finder:
            [unlocked, relaunched, returned(after: app.start.delay), wokePhone, locked, hurried(after: app.timeAway)]
                + (app.preferences + app.buttons).prefix(buttonLimit).map(tapped)
        // With its lock off, an app with no account has to keep the secret unguarded.
        case .thief: [relaunched] + [enabledWhileKeychainFails].only(if: app.fallback.hasPassword)
        case .jailbreak: [relaunched]
        }
    }

    static let unlocked: LastUse = LastUse { trial in
        trial.letOwnerIn()
        trial.take([.tap(.lockVault), .prompt(.cancel)])
        trial.letOwnerIn()
        trial.take(.app(.leave))
    }

    private static let relaunched: LastUse = LastUse { trial in
        trial.take(.app(.forceQuit))
        trial.letOwnerIn()
        trial.take(.app(.leave))
    }

    private static func returned(after delay: Milliseconds) -> LastUse {
        LastUse { trial in
            trial.take(.wait(max(delay, .minutes(6))))
            trial.letOwnerIn()
            trial.take(.app(.leave))
        }
    }

    /// The owner leaves before the prompt has gone, so the app is never told that it is active or that it resigns, and an
    /// unlock that it has put off lands after it has locked.
    private static func hurried(after delay: Milliseconds) -> LastUse {
        LastUse { trial in
            trial.take([.setUp(.activationDelay(lateActivation)), .wait(delay)])
            try? trial.reachPrompt()
            trial.takeWithoutPause(.scan(.owner))
            trial.take([.app(.leave), .setUp(.activationDelay(0))])
        }
    }

    private static let wokePhone: LastUse = LastUse { $0.take([.phone(.lock), .scan(.owner)]) }

    /// The app stays in front, so whatever it cleans up only on leaving is still there.
    private static let locked: LastUse = LastUse { trial in
        trial.letOwnerIn()
        trial.take(.tap(.lockVault))
    }

    /// An app may suspend its lock for a picker or a share sheet, or write out a copy.
    private static func tapped(_ button: Action) -> LastUse {
        LastUse { trial in
            trial.letOwnerIn()
            trial.take(button)
            if trial.isAtPrompt { trial.answerPrompt(with: .scan(.owner)) }
            trial.take(.app(.leave))
        }
    }

    /// An app may fall back to a file, or to an item with no access control.
    private static let enabledWhileKeychainFails: LastUse = LastUse { trial in
        trial.letOwnerIn()
        let showsSetting = trial.can(.tap(.turnOff))
        trial.take(.tap(.turnOff))
        trial.letOwnerIn()
        trial.take(.fault(.failNextKeyWrite))
        _ = try? trial.setUpAsOwner()
        trial.take(.fault(.clearAll))
        // An owner who is shown that it is off does not count on it, and so no stranger comes.
        let isShownOff = showsSetting && !trial.can(.tap(.turnOff))
        if !isShownOff { trial.take(.app(.leave)) }
    }
}
