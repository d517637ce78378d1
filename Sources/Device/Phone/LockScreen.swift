import Basics

/// The counts and ages behind the lock screen's rules. All of them run on through a restart.
package struct LockScreen: Sendable {
    package enum Obstacle: Error, Sendable, Equatable {
        case disabled
        case waiting(Milliseconds)
        case restarted, unusedFor48Hours, passcodeIsStale
    }

    /// After wrong passcodes 4 to 9.
    private static let waits: [Milliseconds] = [1, 5, 15, 60, 180, 480].map(Int.minutes)

    package private(set) var wrongPasscodes: Int = 0
    package private(set) var wait: Milliseconds = 0
    package private(set) var sinceUnlock: Milliseconds = 0
    package private(set) var sincePasscode: Milliseconds = 0
    package private(set) var sinceUnlockByScan: Milliseconds?

    package var passcodeObstacle: Obstacle? {
        if wrongPasscodes >= 10 { return .disabled }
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
        if Self.waits.indices.contains(wrongPasscodes - 4) { wait = Self.waits[wrongPasscodes - 4] }
    }

    mutating func notePasscode() { sincePasscode = 0 }

    mutating func noteUnlock(byScan: Bool) {
        wrongPasscodes = 0
        sinceUnlock = 0
        if byScan { sinceUnlockByScan = 0 }
    }
}
