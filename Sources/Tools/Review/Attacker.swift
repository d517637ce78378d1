import Basics
import Simulation
import Text

/// Who the stranger is. Each can do all that the one before can.
package enum Attacker: String, Sendable, CaseIterable, Comparable {
    case finder, thief, jailbreak

    package static func < (left: Attacker, right: Attacker) -> Bool { left.rank < right.rank }

    /// The weakest who can take all of these.
    init(taking actions: [Action]) {
        self = Self.allCases.last { $0.ownMoves.contains(where: actions.contains) } ?? .finder
    }

    /// Its name, for a reader.
    package var label: Phrase { .term(.name(rawValue)) }

    package var description: Phrase {
        switch self {
        case .finder: .review(.finder)
        case .thief: .review(.thief)
        case .jailbreak: .review(.jailbreak)
        }
    }

    /// What it can do that a weaker one cannot.
    package var abilities: Phrase {
        switch self {
        case .finder: .review(.finderCan)
        case .thief: .review(.thiefCan)
        case .jailbreak: .review(.jailbreakCan)
        }
    }

    /// Apart from what the app's own screen offers.
    var moves: [Action] { Self.allCases.filter { $0 <= self }.flatMap(\.ownMoves) }

    /// The ways to end a prompt, the most promising first.
    var answers: [Action] {
        let all: [Action] = [
            .prompt(.forgeSuccess), .prompt(.enterPasscode), .scan(.stranger), .prompt(.cancel), .tap(.choosePassword),
            .app(.showSwitcher), .app(.leave),
        ]
        return all.filter(moves.contains)
    }

    private var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }

    private var ownMoves: [Action] {
        switch self {
        case .finder:
            [
                .app(.open), .app(.leave), .app(.showSwitcher), .app(.forceQuit), .shortcut(.reinstall),
                .scan(.stranger), .prompt(.cancel), .tap(.choosePassword), .tap(.askForBiometrics),
                .enterPassword(.wrong), .missInAnotherApp, .wait(.minutes(1)), .wait(.hours(1)), .phone(.goOffline),
                .phone(.goOnline), .phone(.denyPermission), .phone(.allowPermission), .setClock(by: -.hours(1)),
                .setClock(by: .hours(1)),
            ]
        case .thief:
            [
                .phone(.lock), .phone(.enterPasscode), .phone(.restart), .prompt(.enterPasscode), .enroll(.stranger),
                .phone(.removeEnrollments), .phone(.removePasscode), .phone(.setPasscode), .phone(.backUp),
                .phone(.restoreHere), .phone(.restoreElsewhere),
            ]
        case .jailbreak:
            [
                .prompt(.forgeSuccess), .fault(.copyFiles), .fault(.putFilesBack), .fault(.copyEverything),
                .fault(.restoreEverything),
            ]
        }
    }
}
