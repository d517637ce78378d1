import UnlockCore
import VaultApp

/// "Take me there": the fewest steps from a run's end to one that walks a transition.
package enum Directions {
    private static let stateLimit: Int = 4000

    /// Nil if none is found among so many states.
    package static func steps(to transition: Transition, after steps: [Step], setup: WorldSetup, threads: Int = 4)
        -> [Step]?
    {
        let world = Search.world(after: steps, setup: setup)
        let options = Search.Options(threads: threads, stateLimit: stateLimit, checksRecovery: false)
        var search = Search(
            Focus(.lockout, setup: setup), moves: moves(toward: transition, in: world), options: options)
        search.goal = { $0.transitions.contains(transition) }
        _ = search.run(from: world)
        return search.pathToGoal
    }

    private static func moves(toward transition: Transition, in world: World) -> [Move] {
        let everyday: [Action] = [
            .app(.open), .app(.leave), .scan(.owner), .scan(.stranger), .prompt(.cancel), .enterPassword(.correct),
            .enterPassword(.wrong),
            .enterCode(isCorrect: true), .tap(.askForBiometrics), .tap(.choosePassword), .tap(.turnOn), .tap(.turnOff),
            .account(.reportSuspiciousActivity),
        ]
        let repairs = [
            Move(.phone(.setPasscode)) { $0.phone.passcode == nil }, Move(.enroll(.owner)),
            Move(.phone(.removeEnrollments)) {
                $0.phone.sensor.enrolled.contains(.stranger) || $0.phone.sensor.isLockedOut
            },
            Move(.phone(.allowPermission)) { !$0.phone.faceIDIsPermitted },
            Move(.account(.switchOn)) { $0.surroundings.web.ownerStatus.biometricsAreOff },
            Move(.phone(.erase)) { $0.phone.lockScreen.passcodeObstacle == .disabled },
        ]
        let backoff = Move.backoffs(for: world.settings, count: Monitors.failureLimit)
        // Some edges exist only for an app that prompts by itself, and others only for one that does not.
        let needsManual =
            transition.to == .app(.locked) && [.app(.startupCheck), .app(.biometricFailed)].contains(transition.from)
        let needsAutomatic = transition.from == .app(.biometricFailed) && transition.to == .app(.promptBiometric)
        let promptsAtOnce = world.settings.autoPrompt && world.settings.retryBackoff == nil
        let update: [Action] =
            needsManual && promptsAtOnce
            ? [.updateApp(.signin)] : needsAutomatic && !promptsAtOnce ? [.updateApp(.pd107)] : []
        return (everyday + update).map { Move($0) } + [Move(.shortcut(.setUpBiometrics)) { $0.lifecycle != .enabled }]
            + Recovery.moves + repairs + backoff
    }
}
