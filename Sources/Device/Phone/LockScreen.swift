import Basics

/// The counts and ages behind the lock screen's rules. All of them run on through a restart.
package struct LockScreen: Sendable {
    package enum Obstacle: Error, Sendable, Equatable {
        case disabled
        case waiting(Milliseconds)
        case restarted, unusedFor48Hours, passcodeIsStale
    }

    package let schedule: PasscodeSchedule
    package private(set) var wrongPasscodes: Int = 0
    package private(set) var wait: Milliseconds = 0
    package private(set) var sinceUnlock: Milliseconds = 0
    package private(set) var sincePasscode: Milliseconds = 0
    package private(set) var sinceUnlockByScan: Milliseconds?

    init(schedule: PasscodeSchedule) { self.schedule = schedule }

    package var passcodeObstacle: Obstacle? {
        if wrongPasscodes == schedule.limit { return .disabled }
        guard wait > 0 else { return nil }
        return .waiting(wait)
    }

    func ageObstacle(on system: SystemTraits) -> Obstacle? {
        if sinceUnlock > system.longestUnused { return .unusedFor48Hours }
        guard sincePasscode > system.longestWithoutPasscode else { return nil }
        guard let sinceUnlockByScan, let scanExtension = system.scanExtension else { return .passcodeIsStale }
        guard sinceUnlockByScan > scanExtension else { return nil }
        return .passcodeIsStale
    }

    mutating func advance(by span: Milliseconds) {
        wait = max(0, wait - span)
        sinceUnlock += span
        sincePasscode += span
        sinceUnlockByScan? += span
    }

    mutating func noteWrongPasscode() {
        wrongPasscodes += 1
        wait = schedule.wait(after: wrongPasscodes)
    }

    mutating func notePasscode() {
        wrongPasscodes = 0
        sincePasscode = 0
    }

    mutating func noteUnlock(byScan: Bool) {
        wrongPasscodes = 0
        sinceUnlock = 0
        if byScan { sinceUnlockByScan = 0 }
    }
}
