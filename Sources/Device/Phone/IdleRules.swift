import Basics

/// What the phone does by itself when it is left alone. Both rules are off unless they are chosen.
package struct IdleRules: Sendable {
    package enum Deed: Sendable { case lock, restart }

    /// As iOS has it since 18.1.
    package static let longestLocked: Milliseconds = .hours(72)

    package var autoLock: Milliseconds?
    package var restartsWhenLocked: Bool = false
    /// Since the last touch, or while the phone is locked, since it locked.
    package internal(set) var idle: Milliseconds = 0
}

extension Phone {
    /// A phone with no passcode never locks.
    package var autoLockInForce: Milliseconds? { if enclave.hasPasscode { idleRules.autoLock } else { nil } }

    /// What it will do next if nobody touches it.
    package var nextDeed: (deed: IdleRules.Deed, after: Milliseconds)? {
        if isLocked {
            guard idleRules.restartsWhenLocked, !enclave.isBeforeFirstUnlock else { return nil }
            return (.restart, max(0, IdleRules.longestLocked - idleRules.idle))
        }
        guard let limit = autoLockInForce else { return nil }
        return (.lock, max(0, limit - idleRules.idle))
    }

    /// A touch on the lock screen does not put the restart off.
    package mutating func noteTouch() {
        if !isLocked { idleRules.idle = 0 }
    }
}
