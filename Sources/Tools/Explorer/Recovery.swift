import Cryptography
import Judging
import Phone
import Simulation
import Wire

/// The fixed way back to an open vault, which must work from every state. Each step is taken where it is needed.
package enum Recovery {
    /// What came of taking the way back.
    package struct Attempt: Sendable {
        /// Of the steps that were possible.
        package let reports: [StepReport]
        package let openedVault: Bool
        /// On this way, or on the way to its start.
        package let violated: [Invariant]

        package var steps: [Step] { reports.map(\.step) }
    }

    package static let moves: [Move] = [
        Move(.account(.reinstate)) { $0.backend.ownerStatus.isSuspended },
        waitForCode,
        Move(.changePassword(to: nil)) { $0.backend.ownerStatus.mustReset },
        waitForCode,
        Move(.fault(.clearAll)) { !$0.armedFaults.isEmpty },
        Move(.phone(.goOnline)) { !$0.isOnline },
        Move(.wait(.minutes(15))) { $0.backend.longestThrottle > 0 },
        Move(.wait(.hours(8))) { $0.phone.isLocked && $0.phone.lockScreen.wait > 0 },
        Move(.phone(.enterPasscode)) { $0.phone.isLocked },
        Move(.prompt(.allow)) { $0.phone.prompt?.asksPermission == true },
        Move(.app(.install)) { !$0.isInstalled },
    ]

    private static let waitForCode: Move = Move(.wait(TOTP.period)) { $0.backend.waitForCode > 0 }
    /// The parts of `all faults are cleared` that a focus may have.
    private static let repairs: [Action] = [Fault.mendDeletes, .repairSensor, .startAuditService].map(Action.fault)
    /// The parts of signing in, the last first.
    private static let signingIn: [Action] = [
        .enterCode(isCorrect: true), .enterPassword(.correct), .tap(.choosePassword), .app(.open),
    ]

    package static func attempt(from start: JudgedWorld) -> Attempt {
        if distance(of: start) == 0, start.vaultIsOpen {
            return Attempt(reports: [], openedVault: true, violated: start.violated)
        }
        var world = start
        var reports: [StepReport] = []
        func take(_ action: Action) {
            if let report = try? world.perform(Step(action)) { reports.append(report) }
        }
        for move in moves where move.isTried(world) { take(move.action) }
        take(.shortcut(.signIn))
        return Attempt(reports: reports, openedVault: world.appIsInFront && world.vaultIsOpen, violated: world.violated)
    }

    /// Whether it is a step of the way back from anywhere.
    package static func isRemedy(_ action: Action) -> Bool {
        moves.contains { $0.action == action } || repairs.contains(action) || signingIn.contains(action)
    }

    /// Whether the way back begins with this action, and is shorter after it.
    ///
    /// Such a state recovers if the next one does. The way cannot grow shorter for ever, so a search that judges every
    /// state needs to take the whole way only where it has no such step.
    package static func advances(by action: Action, from before: JudgedWorld, to after: JudgedWorld) -> Bool {
        begins(with: action, in: before) && distance(of: after) < distance(of: before)
    }

    private static func begins(with action: Action, in world: JudgedWorld) -> Bool {
        if let first = moves.first(where: { $0.isTried(world) })?.action {
            return action == first || (first == .fault(.clearAll) && repairs.contains(action))
        }
        return action == signingIn.prefix(stepsToSignIn(in: world)).last
    }

    private static func distance(of world: JudgedWorld) -> Int {
        let obstacles = moves.count { $0.isTried(world) } + world.simulation.armedFaults.count
        return obstacles * (signingIn.count + 1) + stepsToSignIn(in: world)
    }

    private static func stepsToSignIn(in world: JudgedWorld) -> Int {
        guard world.simulation.appIsInFront, let state = world.model?.state(in: world.simulation) else {
            return signingIn.count
        }
        switch state.role {
        case .unlocked: return 0
        case .requirePassword where world.probe?.asksForCode == true: return 1
        case .requirePassword, .requirePIN: return 2
        default: return 3
        }
    }
}
