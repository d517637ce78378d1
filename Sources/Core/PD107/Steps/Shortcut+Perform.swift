import AppInterface
import Phone
import Simulation
import VaultApp

/// What each shortcut takes in PD-107's app. Each of its actions is judged alone.
extension Shortcut {
    func perform(in world: inout JudgedWorld, into report: inout StepReport) throws(Refusal) {
        switch self {
        case .signIn:
            try world.run(.app(.open), into: &report)
            try Self.usePassword(&world, &report)
        case .setUpBiometrics:
            let vaultIsOnScreen = world.appIsInFront && world.state == .unlocked
            if !vaultIsOnScreen { try Shortcut.signIn.perform(in: &world, into: &report) }
            guard world.lifecycle != .enabled else { return }
            try world.run(.tap(.turnOn), into: &report)
            try Self.enterPasswordAndCode(&world, &report)
            try world.run(.scan(.owner), into: &report)
        case .leaveAndReturn:
            try world.run(.app(.leave), into: &report)
            try world.run(.app(.open), into: &report)
        case .getIn:
            try Self.openAndScan(.owner, &world, &report)
            try Self.usePassword(&world, &report)
        case .strangerTries: try Self.openAndScan(.stranger, &world, &report)
        case .reinstall:
            try world.run(.app(.uninstall), into: &report)
            try world.run(.app(.install), into: &report)
        case .partnerSignsIn:
            try world.run(.enterAddress(DemoAddress.partner), into: &report)
            try Self.enterPasswordAndCode(&world, &report)
        }
    }

    /// One scan, if the app allows it.
    private static func openAndScan(_ person: Person, _ world: inout JudgedWorld, _ report: inout StepReport)
        throws(Refusal)
    {
        try world.run(.app(.open), into: &report)
        if world.vaultApp?.mayBeAskedForBiometrics == true { try world.run(.tap(.askForBiometrics), into: &report) }
        guard world.state == .promptBiometric, world.refusal(of: .scan(person)) == nil else { return }
        try world.run(.scan(person), into: &report)
    }

    private static func usePassword(_ world: inout JudgedWorld, _ report: inout StepReport) throws(Refusal) {
        guard let state = world.vaultApp?.state, state != .unlocked else { return }
        if state != .requirePassword { try world.run(.tap(.choosePassword), into: &report) }
        try enterPasswordAndCode(&world, &report)
    }

    private static func enterPasswordAndCode(_ world: inout JudgedWorld, _ report: inout StepReport) throws(Refusal) {
        try world.run(.enterPassword(.correct), into: &report)
        if world.vaultApp?.awaitingCode != nil { try world.run(.enterCode(isCorrect: true), into: &report) }
    }
}

extension VaultApp {
    /// It waits to be asked, or wants the password for a reason that may have passed.
    fileprivate var mayBeAskedForBiometrics: Bool {
        guard let reason else { return state == .locked }
        return reason > .notEnabled
    }
}
