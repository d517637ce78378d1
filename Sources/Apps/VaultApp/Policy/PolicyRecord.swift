import AppInterface
import Basics

/// The count, the latches and the times: what the policy must remember between launches.
package struct PolicyRecord: Sendable, Equatable, Packable {
    package var generation: Int = 0
    package var failureCount: Int = 0
    package var latched: Reasons = []
    package var lastActivity: DeviceTime?
    package var lastPassword: DeviceTime?
    package var lastFailure: DeviceTime?
    /// Whether a password was submitted since the vault closed, so that the fallback is recorded once.
    package var passwordWasTried: Bool = false

    package init() {}

    package init(from input: inout Unpacker) {
        generation = input.int()
        failureCount = input.int()
        latched = Reasons(bits: input.int())
        lastActivity = input.record()
        lastPassword = input.record()
        lastFailure = input.record()
        passwordWasTried = input.bool()
    }

    package func pack(into output: inout Packer) {
        output.put(generation)
        output.put(failureCount)
        output.put(latched.bits)
        output.put(record: lastActivity)
        output.put(record: lastPassword)
        output.put(record: lastFailure)
        output.put(passwordWasTried)
    }

    /// All that the search can compare exactly. It holds times only as ages.
    package var timeless: PolicyRecord {
        var record = self
        record.generation = 0
        record.lastActivity = nil
        record.lastPassword = nil
        record.lastFailure = nil
        return record
    }

    mutating func noteUnlockByPassword(at now: DeviceTime) {
        noteUnlock(at: now)
        lastPassword = now
        latched = []
    }

    mutating func noteUnlockByScan(at now: DeviceTime) { noteUnlock(at: now) }

    private mutating func noteUnlock(at now: DeviceTime) {
        failureCount = 0
        lastActivity = now
        lastFailure = nil
        passwordWasTried = false
    }
}
