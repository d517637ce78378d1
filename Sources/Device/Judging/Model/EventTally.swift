import Wire

/// How many events of each type the app has recorded, sent or not, and the last one's reason.
package struct EventTally: Sendable {
    private var entries: [AuditEventType: (count: Int, reason: String?)] = [:]

    /// Biometric unlock was last turned off by the app, and not by the user or a sign-out.
    package private(set) var endedInRevocation: Bool = false

    package func count(of type: AuditEventType) -> Int { entries[type]?.count ?? 0 }
    package func lastReason(of type: AuditEventType) -> String? { entries[type]?.reason }

    package init() {}

    package mutating func add(_ event: AuditEvent) {
        entries[event.type] = (count(of: event.type) + 1, event.reason)
        switch event.type {
        case .enabled: endedInRevocation = false
        case .revoked: endedInRevocation = true
        case .disabled: endedInRevocation = !["user", "signed-out"].contains(event.reason)
        default: break
        }
    }
}
