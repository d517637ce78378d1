import Simulation

/// Takes the actions of one compound step, each of which is judged alone.
package struct JudgedUser: Performer {
    package private(set) var world: JudgedWorld
    private var report: StepReport

    package var simulation: World { _read { yield world.simulation } }

    static func act(
        in world: inout JudgedWorld, into report: inout StepReport,
        _ actions: (inout JudgedUser) throws(Refusal) -> Void
    ) throws(Refusal) {
        var user = JudgedUser(world: consume world, report: consume report)
        do throws(Refusal) {
            try user.allowIfAsked()
            try actions(&user)
        } catch {
            world = user.world
            report = user.report
            throw error
        }
        world = user.world
        report = user.report
    }

    /// Whoever takes a shortcut lets the app use Face ID.
    package mutating func take(_ action: Action) throws(Refusal) {
        try world.run(action, into: &report)
        try allowIfAsked()
    }

    /// An app may want a fresh proof for it.
    package mutating func turnOff() throws(Refusal) {
        try take(.tap(.turnOff))
        guard world.probe?.lifecycle.role == .enabled else { return }
        if isAtPrompt { try attempt(.scan(.owner)) }
        if isAtPrompt { try leaveForPassword() }
        if world.screen.field == .pin { try take(.enterPIN(isCorrect: true)) }
        if world.probe?.asksForPassword == true { try take(.enterPassword(.correct)) }
        if world.probe?.asksForCode == true { try take(.enterCode(isCorrect: true)) }
    }

    mutating func cancelForPassword() throws(Refusal) {
        try take(.prompt(.cancel))
        if try attempt(.tap(.choosePassword)) { return }
        if let dismissal = world.design.vocabulary.terms.tapToDismissError { try take(.tap(dismissal)) }
    }

    private mutating func allowIfAsked() throws(Refusal) {
        if world.phone.prompt?.asksPermission == true { try world.run(.prompt(.allow), into: &report) }
    }

    mutating func perform(_ shortcut: Shortcut) throws(Refusal) {
        let design = world.design
        try design.perform(shortcut, by: &self)
    }

    /// What a shortcut takes in any app, which is reached through the roles of its buttons and fields.
    package mutating func performByRoles(_ shortcut: Shortcut) throws(Refusal) {
        switch shortcut {
        case .signIn:
            try take(.app(.open))
            guard try usePassword() else { throw Refusal(.noRouteToPassword) }
        case .setUpBiometrics:
            try take(.app(.open))
            // An app that prompts at once has been set up before, and its password may have to turn it on again.
            if isAtPrompt { try leaveForPassword() }
            guard try setUpAsOwner() else { throw Refusal(.contentsNeverShown) }
        case .getIn: guard try getIn() else { throw Refusal(.noRouteToPassword) }
        case .strangerTries:
            try reachPrompt()
            if isAtPrompt { try attempt(.scan(.stranger)) }
            try letAppSettle()
        case .leaveAndReturn:
            try take(.app(.leave))
            try take(.app(.open))
        case .reinstall:
            try take(.app(.uninstall))
            try take(.app(.install))
        case .partnerSignsIn: throw Refusal(.builtInOnly)
        }
    }
}
