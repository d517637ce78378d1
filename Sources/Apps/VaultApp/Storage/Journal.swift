import Basics
import Wire

/// Audit events and their effects, which must be stored together or not at all.
package struct Intent: Sendable, Equatable, Packable {
    package var events: [AuditEvent] = []
    package var record: PolicyRecord?
    package var biometric: BiometricRecord?
    package var changesAccount: Bool = false
    package var account: AccountRecord?
    package var installID: Bytes = []
    /// The account that this intent forgets. Its events happened under that account.
    package var forgottenIdentity: String = ""

    init() {}

    var isEmpty: Bool { events.isEmpty && record == nil && biometric == nil && !changesAccount && installID.isEmpty }

    package init(from input: inout Unpacker) {
        events = input.list()
        record = input.record()
        biometric = input.record()
        changesAccount = input.bool()
        account = input.record()
        installID = input.bytes()
        forgottenIdentity = input.string()
    }

    package func pack(into output: inout Packer) {
        output.put(list: events)
        output.put(record: record)
        output.put(record: biometric)
        output.put(changesAccount)
        output.put(record: account)
        output.put(installID)
        output.put(forgottenIdentity)
    }
}

/// The keychain's note of the audit queue, and the intent that is under way.
///
/// The intent is here rather than in a file, so that putting old files back after a crash cannot undo it.
package struct Journal: Sendable, Equatable, Packable {
    /// The highest that this install has used.
    package var generation: Int = 0
    package var chainHead: Bytes = []
    package var lastEventID: String = ""
    package var hasUnsentEvents: Bool = false
    package var intent: Intent?

    init() {}

    package init(from input: inout Unpacker) {
        generation = input.int()
        chainHead = input.bytes()
        lastEventID = input.string()
        hasUnsentEvents = input.bool()
        intent = input.record()
    }

    package func pack(into output: inout Packer) {
        output.put(generation)
        output.put(chainHead)
        output.put(lastEventID)
        output.put(hasUnsentEvents)
        output.put(record: intent)
    }
}
