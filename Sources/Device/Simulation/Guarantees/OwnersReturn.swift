import Basics

/// The experiment behind `recovery`: on a copy of the world, the owner tries everything short of reinstalling.
package struct OwnersReturn: Performer {
    /// Enough to pass through any app's few pages.
    private static let tapLimit: Int = 12

    package private(set) var simulation: World

    /// For a world that is not needed afterwards. Its own process is tried first, which spares starting another.
    package static func succeeds(usingUp world: World) throws(Refusal) -> Bool {
        var owner = OwnersReturn(simulation: world)
        try owner.clearTheWay()
        if owner.can(.app(.open)), try owner.tryEverything() { return true }
        return try succeeds(from: world)
    }

    /// It throws if the app fails, since that judges nothing.
    package static func succeeds(from world: World) throws(Refusal) -> Bool {
        // Ten wrong passcodes shut the owner out of the whole phone, which is no fault of an app's.
        guard world.phone.lockScreen.passcodeObstacle != .disabled else { return true }
        var owner = OwnersReturn(simulation: world.forked)
        try owner.take(.app(.forceQuit))
        try owner.clearTheWay()
        if try owner.tryEverything() { return true }

        try owner.mendSettings()
        for wait in [Milliseconds.hours(1), .days(31)] {
            try owner.take(.app(.forceQuit))
            try owner.attempt(.wait(wait))
            if try owner.tryEverything() { return true }
        }

        // The process that runs now may still have what a new one cannot get.
        guard world.host.app != nil else { return false }
        owner = OwnersReturn(simulation: world.forked)
        try owner.clearTheWay()
        return try owner.tryEverything()
    }

    package mutating func take(_ action: Action) throws(Refusal) {
        _ = try simulation.perform(action)
        if can(.prompt(.allow)) { _ = try simulation.perform(.prompt(.allow)) }
    }

    /// Whatever stands in the way and is not the app's doing.
    private mutating func clearTheWay() throws(Refusal) {
        try take(.takePhone(.owner))
        simulation.system.phone.idleRules.autoLock = nil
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
        try take(.app(.open))
        try usePassword()
        var tapped: [Action] = []
        for _ in 0..<Self.tapLimit {
            if !isInVault { try getIn() }
            if !isInVault { try attempt(.prompt(.enterPasscode)) }
            if isInVault { return true }
            try attempt(.prompt(.cancel))
            let buttons = simulation.screen(in: simulation.language).buttons.map(\.action).filter(can)
            let leastTried = buttons.min { left, right in tapped.count { $0 == left } < tapped.count { $0 == right } }
            guard let leastTried else { break }
            tapped.append(leastTried)
            try take(leastTried)
            try attempt(.prompt(.enterPasscode))
            if simulation.phone.prompt == nil { try usePassword() }
        }
        return isInVault
    }
}
