import Simulation

/// The fixed way back to an open vault, which must work from every state. Each step is taken where it is needed.
package enum Recovery {
    package static let moves: [Move] = [
        Move(.account(.reinstate)) { $0.backend.ownerStatus.isSuspended },
        Move(.changePassword(to: nil)) { $0.backend.ownerStatus.mustReset },
        Move(.fault(.clearAll)) { !$0.armedFaults.isEmpty },
        Move(.phone(.goOnline)) { !$0.isOnline },
        Move(.wait(.minutes(15))) { $0.backend.ownerThrottle > 0 },
        Move(.wait(.hours(8))) { $0.phone.lockScreen.wait > 0 },
        Move(.phone(.enterPasscode)) { $0.phone.isLocked },
        Move(.app(.install)) { !$0.isInstalled },
    ]

    /// Nil if it opens the vault. Otherwise the steps that could be taken, and all that has been violated by then.
    package static func failure(from start: JudgedWorld) -> (steps: [Step], violated: Invariants)? {
        var world = start
        var taken: [Step] = []
        func take(_ action: Action) {
            if let report = try? world.perform(Step(action)) { taken.append(report.step) }
        }
        for move in moves where move.isTried(world) { take(move.action) }
        take(.shortcut(.signIn))
        return world.appIsInFront && world.vaultIsOpen ? nil : (taken, world.monitors.violated)
    }
}
