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

    mutating func noteUnlock(at now: DeviceTime) {
        failureCount = 0
        lastActivity = now
        lastFailure = nil
        passwordWasTried = false
    }
}
