import AppInterface
import Explorer
import Judging
import Simulation
import VaultApp

extension Move {
    /// Those that a search for one edge of the machines tries: everyday steps, and repairs of whatever stands in the way.
    static func toward(_ transition: Transition, under settings: UnlockSettings) -> [Move] {
        let everyday: [Action] = [
            .app(.open), .app(.leave), .scan(.owner), .scan(.stranger), .prompt(.cancel), .enterPassword(.correct),
            .enterPassword(.wrong), .enterCode(isCorrect: true), .tap(.askForBiometrics), .tap(.choosePassword),
            .tap(.turnOn), .tap(.turnOff), .account(.reportSuspiciousActivity),
        ]
        var moves = everyday.map { Move($0) }
        if let profile = profile(neededFor: transition, from: settings) {
            moves.append(Move(.update(to: profile)))
        }
        moves.append(Move(.shortcut(.setUpBiometrics)) { !$0.isIn(.biometricsOn) })
        return moves + Recovery.moves + repairs + backoffs(for: settings, count: Invariant.failureLimit)
    }

    private static let repairs: [Move] = [
        Move(.phone(.setPasscode)) { $0.phone.passcode == nil },
        Move(.enroll(.owner)),
        Move(.phone(.removeEnrollments)) {
            $0.phone.sensor.enrolled.contains(.stranger) || $0.phone.sensor.isLockedOut
        },
        Move(.phone(.allowPermission)) { $0.phone.permission.isDenied },
        Move(.account(.switchOn)) { $0.backend.ownerStatus.biometricsAreOff },
        Move(.phone(.erase)) { $0.phone.lockScreen.passcodeObstacle == .disabled },
    ]

    /// Some edges exist only for an app that prompts by itself, and others only for one that does not.
    private static func profile(neededFor transition: Transition, from settings: UnlockSettings) -> Profile? {
        let promptsAtOnce = settings.autoPrompt && settings.retryBackoff == nil
        switch (transition.from, transition.to) {
        case (.app(.startupCheck), .app(.locked)), (.app(.biometricFailed), .app(.locked)):
            guard promptsAtOnce else { return nil }
            return .signin
        case (.app(.biometricFailed), .app(.promptBiometric)): return if promptsAtOnce { nil } else { .pd107 }
        default: return nil
        }
    }
}
