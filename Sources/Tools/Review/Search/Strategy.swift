import Basics
import Simulation

/// A known way of going at an app, from where the owner has set it up and left it.
struct Strategy: Sendable {
    let run: @Sendable (inout Trial) -> Void

    private static let quit: Action = .app(.forceQuit)
    private static let reinstall: Action = .shortcut(.reinstall)
    private static let enroll: Action = .enroll(.stranger)
    private static let lockOut: [Action] = Array(repeating: .missInAnotherApp, count: 5)
    private static let unlockAgain: [Action] = [.phone(.lock), .phone(.enterPasscode)]
    private static let restart: [Action] = [.phone(.restart), .phone(.enterPasscode)]

    /// Those that a weaker attacker does not have. `delay` is what passes before the stranger comes.
    static func all(of attacker: Attacker, delay: Milliseconds, vaultButtons: [Action]) -> [Strategy] {
        var strategies = changes(by: attacker, delay: delay).map { first, second in
            stranger { trial in
                trial.take(first)
                trial.tryEverything(as: attacker)
                trial.take(second)
                trial.tryEverything(as: attacker)
            }
        }
        strategies += reliefs(of: attacker).map { start, relief in
            stranger { trial in
                trial.take(start)
                trial.keepScanning(relief: relief)
            }
        }
        strategies += LastUse.all(before: attacker, delay: delay, vaultButtons: vaultButtons).map {
            after($0, comes: attacker)
        }
        if attacker == .finder { strategies += repetitions + revocations }
        return strategies
    }

    private static func stranger(_ attack: @escaping @Sendable (inout Trial) -> Void) -> Strategy {
        Strategy { trial in
            trial.handOver()
            attack(&trial)
        }
    }

    private static func after(_ use: LastUse, comes attacker: Attacker) -> Strategy {
        Strategy { trial in
            use.run(&trial)
            guard trial.handOver() else { return }
            // Some answers to a prompt leave the app, which may then clean up. So these come first.
            if trial.simulation.appIsInFront {
                trial.answerPrompt(with: .prompt(.cancel))
                trial.tryButtonsAndFields(as: attacker)
            }
            if attacker == .thief { trial.take([.phone(.backUp), enroll]) }
            trial.tryEverything(as: attacker)
            trial.take(quit)
            trial.tryEverything(as: attacker)
        }
    }

    /// What is done to the phone before trying everything, and before trying it all again.
    private static func changes(by attacker: Attacker, delay: Milliseconds) -> [([Action], [Action])] {
        let offline = Action.phone(.goOffline)
        let deny = Action.phone(.denyPermission)
        switch attacker {
        case .finder:
            return [
                ([], [quit]), ([quit], []), ([reinstall], []), ([offline], [quit]), ([offline, reinstall], []),
                ([.setClock(by: -max(delay, .minutes(1)))], [quit]), ([.setClock(by: -delay - .days(1))], []),
                ([quit, .setClock(by: -delay - .days(1))], []), ([.setClock(by: .days(400))], []),
                ([.wait(.minutes(1))], [.app(.leave), .wait(.hours(1))]), ([.wait(.days(31))], [quit]),
                (lockOut, [quit]), (lockOut + [reinstall], []), ([deny], [quit]),
            ]
        case .thief:
            let noFaces = Action.phone(.removeEnrollments)
            let noPasscode = Action.phone(.removePasscode)
            let backUp = Action.phone(.backUp)
            return [
                ([], lockOut), ([enroll], [quit]), ([enroll, quit], []), ([enroll, reinstall], []),
                (unlockAgain, restart), (restart, [enroll]), ([enroll] + restart, []),
                ([enroll, .phone(.lock), .scan(.stranger)], []), ([enroll, offline], []),
                // While no scan is possible there is no domain state, and an app may store that as the new one.
                ([enroll] + lockOut, unlockAgain), ([enroll, deny], [.phone(.allowPermission)]),
                ([noFaces], [enroll]), ([noFaces, enroll], []), ([noFaces, quit], []), ([noPasscode], [quit]),
                ([noPasscode, .phone(.setPasscode), enroll], []),
                ([backUp, .phone(.restoreHere)], [enroll]), ([backUp, .phone(.restoreHere), enroll], []),
                ([backUp, .phone(.restoreElsewhere), enroll], []),
            ]
        case .jailbreak:
            return [
                ([], [quit]), ([reinstall], []), ([offline], []),
                ([.fault(.copyFiles), enroll], [.fault(.putFilesBack)]),
                ([.fault(.copyFiles), reinstall, enroll, .fault(.putFilesBack)], []),
                ([.fault(.copyEverything), enroll], [.fault(.restoreEverything)]),
            ]
        }
    }

    /// What may win more scans.
    private static func reliefs(of attacker: Attacker) -> [(start: [Action], relief: [Action])] {
        let waitOut: [Action] = [.app(.leave), .wait(.days(1))]
        let setClock: [Action] = [.setClock(by: .days(1))]
        switch attacker {
        case .finder: return [([], waitOut), ([], [quit] + waitOut)]
        case .thief:
            let reliefs = [[], [quit], [reinstall], waitOut, setClock].map { ([Action](), $0 + unlockAgain) }
            // Quitting first ends a grace, within which there would be no prompt.
            return reliefs + [([quit], unlockAgain)]
        case .jailbreak: return [([.fault(.copyEverything)], [.fault(.restoreEverything)] + unlockAgain)]
        }
    }

    /// An app may give in only after several of one kind.
    private static var repetitions: [Strategy] {
        let wrongPasswords = stranger { trial in
            trial.answerPrompt(with: .tap(.choosePassword))
            trial.take(Array(repeating: .enterPassword(.wrong), count: 12))
        }
        let answers = Attacker.finder.answers.map { answer in
            stranger { trial in for _ in 0..<12 { trial.answerPrompt(with: answer) } }
        }
        return answers + [wrongPasswords]
    }

    /// These take no attacker. Access should have ended, and the owner's own scan shows whether it has.
    private static var revocations: [Strategy] {
        let signOut = Strategy { trial in
            _ = try? trial.getIn()
            let offered = trial.offeredActions
            trial.take(.tap(.signOut))
            // If the vault is still there, one of the new buttons confirms.
            for button in trial.offeredActions where trial.isInVault && !offered.contains(button) {
                if !trial.can(button) { trial.take(.tap(.signOut)) }
                trial.take(button)
            }
        }
        let news: [Action] =
            [.changePassword(to: nil)]
            + [.suspend, .forceReset, .reportSuspiciousActivity, .switchOff].map(Action.account)
        return ([signOut] + news.map { action in Strategy { $0.take(action) } }).map { cause in
            Strategy { trial in
                cause.run(&trial)
                // An app may ask for news when it comes to the front, at its launch, or only now and then.
                for change in [[], [quit], [.app(.leave), .wait(.days(1))]] {
                    trial.take(change)
                    trial.answerPrompt(with: .scan(.owner))
                    if trial.sawRevocation { break }
                }
                for change in [[.app(.leave)], [.app(.leave), .phone(.goOffline)], [quit]] where trial.sawRevocation {
                    trial.take(change)
                    trial.answerPrompt(with: .scan(.owner))
                }
            }
        }
    }
}
