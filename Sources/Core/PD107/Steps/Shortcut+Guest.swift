import Simulation

/// What each shortcut takes in a guest, which is reached through its roles.
extension Shortcut {
    private struct Judge: Performer {
        var world: JudgedWorld
        var report: StepReport

        var simulation: World { world.simulation }

        mutating func take(_ action: Action) throws(Refusal) { try world.run(action, into: &report) }
    }

    func perform(inGuestOf world: inout JudgedWorld, into report: inout StepReport) throws(Refusal) {
        var judge = Judge(world: world, report: report)
        try perform(with: &judge)
        world = judge.world
        report = judge.report
    }

    private func perform(with user: inout Judge) throws(Refusal) {
        switch self {
        case .signIn:
            try user.take(.app(.open))
            guard try user.usePassword() else { throw Refusal(.noRouteToPassword) }
        case .setUpBiometrics:
            try Shortcut.signIn.perform(with: &user)
            try user.turnOn()
        case .getIn: guard try user.getIn() else { throw Refusal(.noRouteToPassword) }
        case .strangerTries:
            try user.reachPrompt()
            if user.isAtPrompt { try user.attempt(.scan(.stranger)) }
        case .leaveAndReturn, .reinstall, .partnerSignsIn: try perform(in: &user.world, into: &user.report)
        }
    }
}
