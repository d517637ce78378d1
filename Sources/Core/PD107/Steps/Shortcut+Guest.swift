import Simulation

/// What each shortcut takes in a guest, which is reached through its roles.
extension Shortcut {
    func perform(inGuestOf user: inout JudgedUser) throws(Refusal) {
        switch self {
        case .signIn:
            try user.take(.app(.open))
            guard try user.usePassword() else { throw Refusal(.noRouteToPassword) }
        case .setUpBiometrics:
            try Shortcut.signIn.perform(inGuestOf: &user)
            try user.turnOn()
        case .getIn: guard try user.getIn() else { throw Refusal(.noRouteToPassword) }
        case .strangerTries:
            try user.reachPrompt()
            if user.isAtPrompt { try user.attempt(.scan(.stranger)) }
        case .leaveAndReturn, .reinstall, .partnerSignsIn: try perform(in: &user.world, into: &user.report)
        }
    }
}
