import Basics
import Judging
import Simulation
import VaultApp
import Wire

/// The audit events that the app stored during one action.
struct Recording {
    fileprivate(set) var events: [AuditEvent] = []
    /// An event that a stored change of the lifecycle owed, and that was not stored ahead of it.
    fileprivate(set) var unrecorded: AuditEventType?
    fileprivate(set) var queueWasRewritten: Bool = false

    func contains(_ type: AuditEventType) -> Bool { events.contains { $0.type == type } }
}

/// Learns what the app recorded from the bytes that it stores, never by asking it.
struct JournalReader: Sendable {
    private(set) var tally: EventTally = EventTally()
    /// The events of the intent that is being stored, or that a crash interrupted.
    private var pending: [AuditEvent] = []

    /// Also adds the log's notes to the trace, with each event at the place where it was stored.
    /// `lifecycleBefore` takes cryptography, so it is asked for only if the app stores another.
    mutating func read(_ log: CallLog, lifecycleBefore: () -> Lifecycle, tracing trace: inout [TraceEntry]) -> Recording
    {
        var recording = Recording()
        var lastStored: Lifecycle?
        for entry in log.entries {
            switch entry {
            case .remark(let note as AppNote): trace.append(.app(note))
            case .phone(let note): trace.append(.phone(note))
            case .call(.writeFile(AppFile.auditQueue.rawValue, _)): recording.queueWasRewritten = true

            case .call(let call):
                guard case .write(let account, let value, succeeded: true) = call.secretUse else { continue }
                if account == KeychainItem.journal.rawValue {
                    let events = newEvents(inJournal: value)
                    recording.events += events
                    trace += events.map { .recorded($0.type, reason: $0.reason) }
                } else if account == KeychainItem.biometric.rawValue,
                    let new = BiometricRecord(packed: value)?.lifecycle
                {
                    let missing = missingEvent(forMoveFrom: lastStored ?? lifecycleBefore(), to: new)
                    recording.unrecorded = recording.unrecorded ?? missing
                    lastStored = new
                }
            default: break
            }
        }
        return recording
    }

    private mutating func newEvents(inJournal bytes: Bytes) -> [AuditEvent] {
        let events = Journal(packed: bytes)?.intent?.events ?? []
        let new = events.filter { !pending.contains($0) }
        for event in new { tally.add(event) }
        pending = events
        return new
    }

    private func missingEvent(forMoveFrom old: Lifecycle, to new: Lifecycle) -> AuditEventType? {
        guard new != old else { return nil }
        let acceptable = Self.events(forMoveFrom: old, to: new)
        return pending.contains { acceptable.contains($0.type) } ? nil : acceptable.first
    }

    /// Any one of them accounts for the move.
    private static func events(forMoveFrom old: Lifecycle, to new: Lifecycle) -> [AuditEventType] {
        switch (old, new) {
        case (_, .enabled): [.enabled]
        case (.enabled, _): [.disabled, .revoked]
        case (.enabling, _): [.enableFailed]
        default: []
        }
    }
}
