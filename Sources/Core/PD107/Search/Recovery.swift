import Simulation

/// The fixed way back to an open vault, which must work from every state. Each step is taken where it is needed.
package enum Recovery {
    package static let moves: [Move] = [
        Move(.account(.reinstate)) { $0.backend.ownerStatus.isSuspended },
        Move(.changePassword(to: nil)) { $0.backend.ownerStatus.mustReset },
        Move(.fault(.clearAll)) { !$0.armedFaults.isEmpty },
        Move(.phone(.goOnline)) { !$0.isOnline },
        Move(.wait(.minutes(15))) { $0.backend.longestThrottle > 0 },
        Move(.wait(.hours(8))) { $0.phone.lockScreen.wait > 0 },
        Move(.phone(.enterPasscode)) { $0.phone.isLocked },
        Move(.app(.install)) { !$0.isInstalled },
    ]

    /// What the way back is made of: those moves, the parts of `all faults are cleared`, and the parts of signing in.
    private static let remedies: [Action] =
        moves.map(\.action) + [Fault.mendDeletes, .repairSensor, .startAuditService].map(Action.fault) + [
            .app(.open), .tap(.choosePassword), .enterPassword(.correct), .enterCode(isCorrect: true),
        ]

    /// Nil if it opens the vault. Otherwise the steps that could be taken, and all that has been violated by then.
    package static func failure(from start: JudgedWorld) -> (steps: [Step], violated: Invariants)? {
        if distance(of: start) == 0, start.vaultIsOpen { return nil }
        var world = start
        var taken: [Step] = []
        func take(_ action: Action) {
            if let report = try? world.perform(Step(action)) { taken.append(report.step) }
        }
        for move in moves where move.isTried(world) { take(move.action) }
        take(.shortcut(.signIn))
        return world.appIsInFront && world.vaultIsOpen ? nil : (taken, world.monitors.violated)
    }

    package static func isRemedy(_ action: Action) -> Bool { remedies.contains(action) }

    /// How much of the way back is left.
    ///
    /// A state from which a remedy leads to a nearer one recovers if that one does. The distance cannot fall for ever,
    /// so a search that judges every state needs to take the whole way only where it knows no such remedy.
    package static func distance(of world: JudgedWorld) -> Int {
        let obstacles = moves.count { $0.isTried(world) } + world.simulation.armedFaults.count
        return obstacles * (mostStepsToSignIn + 1) + stepsToSignIn(in: world)
    }

    private static let mostStepsToSignIn: Int = 4

    private static func stepsToSignIn(in world: JudgedWorld) -> Int {
        guard world.appIsInFront, let app = world.vaultApp else { return mostStepsToSignIn }
        switch app.state {
        case .unlocked: return 0
        case .requirePassword: return app.awaitingCode == nil ? 2 : 1
        case .locked, .startupCheck, .promptBiometric, .biometricFailed: return 3
        }
    }
}
