import Phone

extension World {
    mutating func run(_ shortcut: Shortcut, into report: inout StepReport) throws(Refusal) {
        switch shortcut {
        case .signIn:
            try run(.app(.open), into: &report)
            try usePassword(&report)
        case .setUpBiometrics:
            if !appIsInFront || app?.vault == nil { try run(Shortcut.signIn, into: &report) }
            guard lifecycle != .enabled else { return }
            try run(.tap(.turnOn), into: &report)
            try enterPasswordAndCode(&report)
            try run(.scan(.owner), into: &report)
        case .leaveAndReturn:
            try run(.app(.leave), into: &report)
            try run(.app(.open), into: &report)
        case .getIn:
            try openAndScan(.owner, &report)
            try usePassword(&report)
        case .strangerTries: try openAndScan(.stranger, &report)
        case .reinstall:
            try run(.app(.uninstall), into: &report)
            try run(.app(.install), into: &report)
        case .partnerSignsIn:
            try run(.enterAddress(DemoAccount.partner.identity), into: &report)
            try enterPasswordAndCode(&report)
        }
    }

    /// One scan, if the app allows it.
    private mutating func openAndScan(_ person: Person, _ report: inout StepReport) throws(Refusal) {
        try run(.app(.open), into: &report)
        let mayAsk = app?.state == .locked || app?.reason.map { $0 > .notEnabled } == true
        if mayAsk { try run(.tap(.askForBiometrics), into: &report) }
        if app?.state == .promptBiometric, refusal(of: .scan(person)) == nil { try run(.scan(person), into: &report) }
    }

    private mutating func usePassword(_ report: inout StepReport) throws(Refusal) {
        guard let app, app.vault == nil else { return }
        if app.state != .requirePassword { try run(.tap(.choosePassword), into: &report) }
        try enterPasswordAndCode(&report)
    }

    private mutating func enterPasswordAndCode(_ report: inout StepReport) throws(Refusal) {
        try run(.enterPassword(.correct), into: &report)
        if app?.awaitingCode != nil { try run(.enterCode(isCorrect: true), into: &report) }
    }
}
