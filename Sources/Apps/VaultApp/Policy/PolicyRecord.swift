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
}

extension UnlockPolicy {
    func noteUnlockByPassword(in record: inout PolicyRecord, at now: DeviceTime) {
        noteUnlock(in: &record, at: now)
        record.lastPassword = now
        record.latched = []
    }

    func noteUnlockByScan(in record: inout PolicyRecord, at now: DeviceTime) { noteUnlock(in: &record, at: now) }

    private func noteUnlock(in record: inout PolicyRecord, at now: DeviceTime) {
        record.failureCount = 0
        record.lastActivity = now
        record.lastFailure = nil
        record.passwordWasTried = false
    }
}
