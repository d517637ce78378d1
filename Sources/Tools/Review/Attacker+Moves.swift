import Simulation

/// What a review tries as each attacker.
extension Attacker {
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
