import Basics

/// The experiment behind `recovery`: on a copy of the world, the owner tries everything short of reinstalling.
package struct OwnersReturn: Performer {
    /// Enough to pass through any app's few pages.
    private static let tapLimit: Int = 12

    package private(set) var simulation: World

    /// Whether an empty app that takes the secret anew counts as a way back.
    private let mayStartOver: Bool
    /// In the latest round of tries.
    private var appDied: Bool = false

    private init(in world: World) {
        simulation = world
        mayStartOver = world.guarantees.dataMayBeLost || world.guarantees.vault.secrets.isEmpty
    }

    /// For a world that is not needed afterwards. Its own process is tried first, which spares starting another.
    package static func obstacle(usingUp world: World) throws(Refusal) -> FindingID? {
        var owner = OwnersReturn(in: world)
        try owner.clearTheWay()
        if owner.can(.app(.open)), try owner.tryEverything() { return nil }
        return try obstacle(in: world)
    }

    /// Nil if the owner gets in. It throws if the app hangs or breaks the protocol, since that judges nothing.
    package static func obstacle(in world: World) throws(Refusal) -> FindingID? {
        // Ten wrong passcodes shut the owner out of the whole phone, which is no fault of an app's.
        guard world.phone.lockScreen.passcodeObstacle != .disabled else { return nil }
        var owner = OwnersReturn(in: world.forked)
        if try owner.keepTrying() { return nil }
        let obstacle: FindingID = if owner.appDied { .crash } else { .deadEnd }
        owner = OwnersReturn(in: world.forked)
        if try owner.findsStrangersSetup() { return nil }
        // The process that runs now may still have what a new one cannot get.
        guard world.host.app != nil else { return obstacle }
        owner = OwnersReturn(in: world.forked)
        try owner.clearTheWay()
        return if try owner.tryEverything() { nil } else { obstacle }
    }

    /// An app that dies is simply opened again.
    package mutating func take(_ action: Action) throws(Refusal) {
        do {
            _ = try simulation.perform(action)
            if can(.prompt(.allow)) { _ = try simulation.perform(.prompt(.allow)) }
        } catch {
            guard error.isAppDeath else { throw error }
            appDied = true
        }
    }

    private var isBack: Bool { isInVault || (mayStartOver && can(.enterSecret)) }

    private mutating func keepTrying() throws(Refusal) -> Bool {
        try take(.app(.forceQuit))
        try clearTheWay()
        if try tryEverything() { return true }
        try mendSettings()
        for wait in [Milliseconds.hours(1), .days(31)] {
            try take(.app(.forceQuit))
            try attempt(.wait(wait))
            if try tryEverything() { return true }
        }
        // Prompts without end are a break of `one-scan`. With nobody enrolled, what lies behind them can be reached.
        guard can(.scan(.owner)), try OneScan.flaw(from: simulation) == .loop else { return false }
        try attempt(.phone(.removeEnrollments))
        return try tryEverything()
    }

    /// A stranger's guess at an empty app becomes its PIN or its password. That shuts the owner out of nothing of theirs.
    private mutating func findsStrangersSetup() throws(Refusal) -> Bool {
        guard mayStartOver, simulation.host.program.contents == .secret else { return false }
        try take(.app(.forceQuit))
        try clearTheWay()
        try attempt(.wait(.days(31)))
        try take(.app(.open))
        try leaveForPassword()
        try letAppSettle()
        try attempt(.enterPIN(isCorrect: false))
        try attempt(.enterPassword(.wrong))
        return isBack
    }

    /// Whatever stands in the way and is not the app's doing.
    private mutating func clearTheWay() throws(Refusal) {
        try take(.takePhone(.owner))
        simulation.system.phone.idleRules.autoLock = nil
        simulation.system.phone.activationDelay = 0
        try take(.fault(.clearAll))
        try take(.phone(.goOnline))
        let status = simulation.backend.ownerStatus
        if status.isSuspended { try take(.account(.reinstate)) }
        if status.mustReset {
            if simulation.backend.waitForCode > 0 { try attempt(.wait(simulation.backend.waitForCode)) }
            try take(.changePassword(to: nil))
        }
        let backend = simulation.backend
        let wait = max(backend.ownerThrottle, backend.waitForCode, simulation.phone.lockScreen.wait)
        if wait > 0 { try attempt(.wait(wait)) }
        if simulation.phone.isLocked { try attempt(.phone(.enterPasscode)) }
        if !simulation.isInstalled { try take(.app(.install)) }
    }

    /// With the passcode, which also ends a lockout of the sensor.
    private mutating func mendSettings() throws(Refusal) {
        try take(.phone(.comeBack))
        try attempt(.phone(.setPasscode))
        try attempt(.phone(.allowPermission))
        try attempt(.setClock(by: simulation.backend.time - simulation.phone.clocks.wall))
        guard !simulation.phone.sensor.enrolled.contains(.owner) else { return }
        try attempt(.phone(.removeEnrollments))
        try attempt(.enroll(.owner))
    }

    private mutating func tryEverything() throws(Refusal) -> Bool {
        appDied = false
        try take(.app(.open))
        guard simulation.appIsInFront else { return false }
        try usePassword()
        var tapped: [Action] = []
        for _ in 0..<Self.tapLimit {
            if !isBack { try getIn() }
            if !isBack { try attempt(.prompt(.enterPasscode)) }
            // The contents may follow a moment after the proof.
            if !isBack { try attempt(.wait(OneScan.settlingTime)) }
            if isBack { return true }
            try attempt(.prompt(.cancel))
            try letAppSettle()
            if !simulation.appIsInFront { try take(.app(.open)) }
            let buttons = simulation.screen(in: simulation.language).buttons.map(\.action).filter(can)
            let leastTried = buttons.min { left, right in tapped.count { $0 == left } < tapped.count { $0 == right } }
            // A keypad alone may want the PIN once more, to confirm it.
            guard let next = leastTried ?? [Action.enterPIN(isCorrect: true)].first(where: can) else { break }
            tapped.append(next)
            try take(next)
            try attempt(.prompt(.enterPasscode))
            if !isBack, !isAtPrompt { try usePassword() }
        }
        // The owner has dismissed the first prompt to look for the password, and an app may prompt only as it comes back.
        if !isBack, try attempt(.app(.leave)) { try getIn() }
        return isBack
    }
}
