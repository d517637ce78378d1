import Basics
import Wire

/// Where the backend keeps what must outlive a request. A store that fails throws `unavailable`.
package protocol BackendStore {
    func account(_ identity: String) throws(Problem) -> Account?
    mutating func save(_ account: Account) throws(Problem)

    func throttle(_ key: String) throws(Problem) -> Throttle
    mutating func save(_ throttle: Throttle, for key: String) throws(Problem)
    /// Those on guesses for an address that has no account.
    mutating func forgetThrottlesOfUnknownAddresses() throws(Problem)

    func device(_ id: String, of identity: String) throws(Problem) -> Device?
    func trustedDevices(of identity: String) throws(Problem) -> [Device]
    mutating func save(_ device: Device) throws(Problem)

    func sessions(of identity: String) throws(Problem) -> [Session]
    func session(knowing tokenDigest: Bytes) throws(Problem) -> Session?
    mutating func save(_ session: Session) throws(Problem)
    mutating func endSession(_ id: String) throws(Problem)

    func events(of identity: String, after position: Int) throws(Problem) -> [SecurityEvent]
    mutating func append(_ event: SecurityEvent, to identity: String) throws(Problem)

    func recordCount() throws(Problem) -> Int
    func record(withEventID id: String) throws(Problem) -> AuditRecord?
    func lastRecord(inChain id: String) throws(Problem) -> AuditRecord?
    mutating func append(_ record: AuditRecord) throws(Problem)
    /// Keeps it to be signed after the request, so that no login or suspension depends on the HSM.
    mutating func hold(_ event: ServerEvent) throws(Problem)
    /// Removes and returns the oldest.
    mutating func takeHeldEvents() throws(Problem) -> [ServerEvent]
    func hasSeen(nonce: String) throws(Problem) -> Bool
    mutating func remember(nonce: String) throws(Problem)
}
