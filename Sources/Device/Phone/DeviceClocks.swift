import Basics
import Cryptography

/// The time that the phone shows, the time that it cannot be cheated of, and which boot this is.
package struct DeviceClocks: Sendable {
    package var wall: Milliseconds
    package var timeZoneHours: Int = 0
    /// Cannot be set, runs while the phone is locked, and restarts at boot.
    package private(set) var monotonic: Milliseconds = 0
    package private(set) var bootID: Int = 0

    init(wall: Milliseconds, random: inout RandomSource) {
        self.wall = wall
        boot(random: &random)
    }

    package var localTime: Milliseconds { wall + .hours(timeZoneHours) }

    mutating func advance(by span: Milliseconds) {
        wall += span
        monotonic += span
    }

    mutating func boot(random: inout RandomSource) {
        monotonic = 0
        bootID = random.integer(below: 1 << 55)
    }
}
