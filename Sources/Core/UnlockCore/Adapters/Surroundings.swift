import AppInterface
import Basics
import Cryptography
import Phone
import VaultApp
import Wire

/// Everything but the app. It gives the app its services, and watches what passes.
package struct Surroundings: Sendable, AppServices {
    package var phone: Phone
    package var web: Web
    package var random: RandomSource
    package internal(set) var isOnline: Bool = true
    package internal(set) var faults: ArmedFaults = ArmedFaults()
    package internal(set) var tally: EventTally = EventTally()
    var appIsInFront: Bool = false
    var witness: Witness = Witness()
    var secrets: SecretWatch = SecretWatch()
    /// The events of the intent that is being stored, or that a crash interrupted.
    var pendingEvents: [AuditEvent] = []
    var login: LoginInFlight = LoginInFlight()
    /// What an eavesdropper has kept.
    package internal(set) var earlierProof: (clientValue: JSON, proof: JSON)?
    package internal(set) var lastAuditRequest: Request?
    /// A real server's ledger is out of reach, so its receipts stand for it.
    var receipts: [AuditRecord] = []
    /// On the backend's clock, as its last refusal said.
    var throttledUntil: Milliseconds = 0

    package var crypto: any CryptoSuite { web.crypto }

    package var now: DeviceTime {
        DeviceTime(wall: phone.clocks.wall, monotonic: phone.clocks.monotonic, bootID: phone.clocks.bootID)
    }

    package mutating func note(_ note: AppNote) {
        if !witness.crashed { witness.entries.append(.app(note)) }
    }

    mutating func provide(_ identity: String) throws(Refusal) {
        guard let key = try web.provide(identity) else { return }
        key.secret.withBytes { secrets.watchForGood($0) }
        secrets.watchForGood(Bytes(utf8: web.password(of: identity) ?? ""))
    }

    /// Counts a write that has just completed. Once the process has crashed, nothing that it does takes effect.
    mutating func didWrite(_ stored: Bytes) {
        witness.stored += stored
        guard let left = faults.writesUntilCrash else { return }
        faults.writesUntilCrash = left > 1 ? left - 1 : nil
        witness.crashed = left == 1
    }
}

/// How many events of each type the app has recorded, sent or not, and the last one's reason.
package struct EventTally: Sendable {
    private var entries: [AuditEventType: (count: Int, reason: String?)] = [:]

    package func count(of type: AuditEventType) -> Int { entries[type]?.count ?? 0 }

    package func lastReason(of type: AuditEventType) -> String? { entries[type]?.reason }

    mutating func add(_ event: AuditEvent) { entries[event.type] = (count(of: event.type) + 1, event.reason) }
}
