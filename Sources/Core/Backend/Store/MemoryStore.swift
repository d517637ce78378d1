import Basics
import Wire

/// The embedded backend's store: a value, so that it rewinds with its world.
package struct MemoryStore: BackendStore, Sendable {
    package private(set) var accounts: [Account] = []
    package private(set) var sessions: [Session] = []
    package private(set) var ledger: AppendLog<AuditRecord> = AppendLog()
    private var throttles: [String: Throttle] = [:]
    private var devices: [(id: String, identity: String, key: Bytes)] = []
    private var feeds: [String: [SecurityEvent]] = [:]
    private var chainEnds: [String: Int] = [:]
    private var nonces: AppendLog<Bool> = AppendLog()
    /// A fault: the next security event takes its position and is never stored.
    package var losesNextEvent: Bool = false

    package init() {}

    package func account(_ identity: String) -> Account? { accounts.first { $0.identity == identity } }

    package mutating func save(_ account: Account) {
        accounts = (accounts.filter { $0.identity != account.identity } + [account]).sorted {
            $0.identity < $1.identity
        }
    }

    package func throttle(_ key: String) -> Throttle { throttles[key] ?? Throttle() }

    package var lastThrottleEnd: Milliseconds { throttles.values.reduce(0) { max($0, $1.until) } }

    package mutating func save(_ throttle: Throttle, for key: String) { throttles[key] = throttle }

    package func deviceKey(_ deviceID: String, of identity: String) -> Bytes? {
        devices.last { $0.id == deviceID && $0.identity == identity }?.key
    }

    package mutating func register(_ publicKey: Bytes, as deviceID: String, of identity: String) {
        if deviceKey(deviceID, of: identity) == nil { devices.append((deviceID, identity, publicKey)) }
    }

    package func sessions(of identity: String) -> [Session] { sessions.filter { $0.identity == identity } }

    package func session(knowing tokenDigest: Bytes) -> Session? {
        sessions.first { [$0.token, $0.nextToken, $0.retiredToken].contains(tokenDigest) }
    }

    package mutating func save(_ session: Session) {
        endSession(session.id)
        sessions.append(session)
    }

    package mutating func endSession(_ id: String) { sessions.removeAll { $0.id == id } }

    package func events(of identity: String, after position: Int) -> [SecurityEvent] {
        (feeds[identity] ?? []).reversed().prefix { $0.position > position }.reversed()
    }

    package mutating func append(_ event: SecurityEvent, to identity: String) {
        if !losesNextEvent { feeds[identity, default: []].append(event) }
        losesNextEvent = false
    }

    package func recordCount() -> Int { ledger.count }

    package func record(withEventID id: String) -> AuditRecord? { ledger.firstIndex(key: id).map { ledger[$0] } }

    package func lastRecord(inChain id: String) -> AuditRecord? { chainEnds[id].map { ledger[$0] } }

    package mutating func append(_ record: AuditRecord) {
        chainEnds[record.chained.chainID] = ledger.count
        ledger.append(record, key: record.chained.event.id)
    }

    package func hasSeen(nonce: String) -> Bool { nonces.firstIndex(key: nonce) != nil }

    package mutating func remember(nonce: String) { nonces.append(true, key: nonce) }
}
