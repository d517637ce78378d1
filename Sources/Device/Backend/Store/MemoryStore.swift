import Basics
import Wire

/// The embedded backend's store: a value, so that it rewinds with its world.
package struct MemoryStore: BackendStore, Sendable {
    private struct People: Sendable {
        var accounts: [Account] = []
        var sessions: [Session] = []
        var throttles: [String: Throttle] = [:]
        var devices: [Device] = []
        var feeds: [String: [SecurityEvent]] = [:]
    }

    private struct Audit: Sendable {
        var ledger: AppendLog<AuditRecord> = AppendLog()
        var chainEnds: [String: Int] = [:]
        var nonces: AppendLog<Bool> = AppendLog()
        var heldEvents: [ServerEvent] = []
    }

    @Boxed private var people: People = People()
    @Boxed private var audit: Audit = Audit()
    /// A fault: the next security event takes its position and is never stored.
    package var losesNextEvent: Bool = false

    package init() {}

    package var accounts: [Account] { people.accounts }
    package var sessions: [Session] { people.sessions }
    package var ledger: AppendLog<AuditRecord> { audit.ledger }

    package func ledgerIndex(ofEvent id: String) -> Int? { audit.ledger.firstIndex(key: id) }

    package func account(_ identity: String) -> Account? {
        let accounts = people.accounts
        return accounts.indices.first { accounts[$0].identity == identity }.map { accounts[$0] }
    }

    package mutating func save(_ account: Account) {
        people.accounts = (people.accounts.filter { $0.identity != account.identity } + [account]).sorted {
            $0.identity < $1.identity
        }
    }

    package func throttle(_ key: String) -> Throttle { people.throttles[key] ?? Throttle() }

    package var lastThrottleEnd: Milliseconds { people.throttles.values.reduce(0) { max($0, $1.until) } }

    package mutating func save(_ throttle: Throttle, for key: String) { people.throttles[key] = throttle }

    package mutating func forgetThrottlesOfUnknownAddresses() {
        people.throttles = people.throttles.filter { key, _ in
            guard let space = key.firstIndex(of: " ") else { return true }
            return account(String(key[space...].dropFirst())) != nil
        }
    }

    package func device(_ id: String, of identity: String) -> Device? {
        people.devices.last { $0.id == id && $0.identity == identity }
    }

    package func trustedDevices(of identity: String) -> [Device] {
        people.devices.filter { $0.identity == identity && $0.distrust == nil }
    }

    package mutating func save(_ device: Device) {
        people.devices.removeAll { $0.id == device.id && $0.identity == device.identity }
        people.devices.append(device)
    }

    package func sessions(of identity: String) -> [Session] { people.sessions.filter { $0.identity == identity } }

    package func session(knowing tokenDigest: Bytes) -> Session? {
        people.sessions.first { [$0.token, $0.nextToken, $0.retiredToken].contains(tokenDigest) }
    }

    package mutating func save(_ session: Session) {
        endSession(session.id)
        people.sessions.append(session)
    }

    package mutating func endSession(_ id: String) { people.sessions.removeAll { $0.id == id } }

    package func events(of identity: String, after position: Int) -> [SecurityEvent] {
        (people.feeds[identity] ?? []).reversed().prefix { $0.position > position }.reversed()
    }

    package mutating func append(_ event: SecurityEvent, to identity: String) {
        if !losesNextEvent { people.feeds[identity, default: []].append(event) }
        losesNextEvent = false
    }

    package func recordCount() -> Int { audit.ledger.count }

    package func record(withEventID id: String) -> AuditRecord? {
        audit.ledger.firstIndex(key: id).map { audit.ledger[$0] }
    }

    package func lastRecord(inChain id: String) -> AuditRecord? { audit.chainEnds[id].map { audit.ledger[$0] } }

    package mutating func append(_ record: AuditRecord) {
        audit.chainEnds[record.chained.chainID] = audit.ledger.count
        audit.ledger.append(record, key: record.chained.event.id)
    }

    package mutating func hold(_ event: ServerEvent) { audit.heldEvents.append(event) }

    package mutating func takeHeldEvents() -> [ServerEvent] {
        let events = audit.heldEvents
        // Even an idle write would copy what earlier worlds share.
        if !events.isEmpty { audit.heldEvents = [] }
        return events
    }

    package func hasSeen(nonce: String) -> Bool { audit.nonces.firstIndex(key: nonce) != nil }

    package mutating func remember(nonce: String) { audit.nonces.append(true, key: nonce) }
}
