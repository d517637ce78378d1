import Basics
import Cryptography
import Text

/// Checks an exported log line by line. It remembers one hash for each chain, and nothing for each record.
package struct AuditLogVerifier: Sendable {
    package struct Failure: PhrasedError, Equatable, CustomStringConvertible {
        package let line: Int
        package let eventID: String?
        package let explanation: Phrase

        package var phrase: Phrase {
            guard let eventID else { return LedgerText.atLine(line: line, fault: explanation) }
            return LedgerText.atEvent(line: line, id: eventID, fault: explanation)
        }
    }

    private let crypto: any CryptoSuite
    private let keys: [String: Bytes]
    private var chains: [String: (sequence: Int, hash: Bytes)] = [:]
    private var line: Int = 0
    private var sawHead: Bool = false
    /// A record that came too early. Only the rest of the log tells whether the expected one was moved or deleted.
    private var intruder: (line: Int, record: AuditRecord)?
    /// A line that stops short. If nothing follows it, the tail was cut.
    private var unfinished: Failure?
    package private(set) var last: AuditRecord?
    package private(set) var count: Int = 0
    /// The records from devices that were no longer trusted.
    package private(set) var untrustedCount: Int = 0

    /// The keys come from the caller, never from the log.
    package init(keys: [Bytes], crypto: any CryptoSuite) {
        self.crypto = crypto
        self.keys = Dictionary(keys.map { (crypto.auditKeyID(of: $0), $0) }) { first, _ in first }
    }

    package var chainCount: Int { chains.count }

    package mutating func read(line bytes: Bytes) throws(Failure) {
        line += 1
        guard bytes.contains(where: { $0 > 32 }) else { return }
        if let unfinished { throw unfinished }
        if let intruder {
            guard (try? JSON(parsing: bytes))?["integrity"]?["position"]?.integer == count + 1 else { return }
            let text = LedgerText.swapped(found: intruder.record.position, wanted: count + 1, line: line)
            throw Failure(line: intruder.line, eventID: intruder.record.chained.event.id, explanation: text)
        }
        guard !sawHead else { throw fail(LedgerText.afterHead) }
        let json: JSON
        do { json = try JSON(parsing: bytes) } catch {
            let failure = fail(LedgerText.notJSON(cause: error.cause))
            guard bytes.first == UInt8(ascii: "{"),
                !bytes.suffix(3).filter({ $0 > 32 }).reversed().starts(with: "}}".utf8)
            else { throw failure }
            unfinished = failure
            return
        }
        if let head = json["head"], json.members?.count == 1 { try read(head: head) } else { try read(record: json) }
    }

    package func finish() throws(Failure) {
        if let (line, record) = intruder {
            let text = LedgerText.deleted(wanted: count + 1, found: record.position)
            throw Failure(line: line, eventID: record.chained.event.id, explanation: text)
        }
        guard sawHead else { throw fail(LedgerText.noHead(count: count)) }
    }

    private mutating func read(record json: JSON) throws(Failure) {
        let id = json["eventId"]?.string.map { String($0.prefix(64)) }
        guard let integrity = json["integrity"], integrity.removing("untrusted").members?.count == 5,
            json["prevHash"] == nil,
            integrity["hash"]?.string == crypto.hash(AuditRecord.body(of: json).canonical).hex
        else { throw fail(LedgerText.edited(position: count + 1), id) }
        let record: AuditRecord
        do { record = try AuditRecord(json) } catch {
            throw fail(LedgerText.notARecord(cause: error.message), id)
        }
        guard crypto.verify(record.signature, of: record.signedBytes, by: try key(record.keyID, id)) else {
            throw fail(LedgerText.badSignature(position: count + 1), id)
        }
        guard record.position > count else { throw fail(LedgerText.repeated(position: record.position), id) }
        guard record.position == count + 1 else {
            intruder = (line, record)
            return
        }
        let previous = chains[record.chained.chainID] ?? (0, ChainedEvent.firstPreviousHash)
        guard record.chained.sequence == previous.sequence + 1, record.chained.previousHash == previous.hash else {
            throw fail(LedgerText.brokenChain(position: record.position, previous: previous.sequence), id)
        }
        let notice = last?.chained.event.type == .untrustedUpload ? last : nil
        guard record.untrusted == notice?.chained.event.reason else {
            throw fail(LedgerText.edited(position: record.position), id)
        }
        if record.untrusted != nil { untrustedCount += 1 }
        chains[record.chained.chainID] = (record.chained.sequence, record.hash)
        last = record
        count += 1
    }

    private mutating func read(head: JSON) throws(Failure) {
        let signature = head["signature"]?.string.flatMap(Bytes.init(base64:)) ?? []
        let key = try key(head["signatureKeyId"]?.string ?? "(none)", nil)
        guard crypto.verify(signature, of: head.removing("signature").canonical, by: key),
            let signed = head["count"]?.integer
        else { throw fail(LedgerText.editedHead) }
        guard signed <= count else { throw fail(LedgerText.cutTail(signed: signed, count: count)) }
        let lastHash = last?.hash ?? ChainedEvent.firstPreviousHash
        guard signed == count, head["lastHash"]?.string == lastHash.hex else {
            throw fail(LedgerText.foreignHead)
        }
        sawHead = true
    }

    private func key(_ keyID: String, _ eventID: String?) throws(Failure) -> Bytes {
        guard let key = keys[keyID] else {
            let given = keys.keys.sorted().joined(separator: ", ")
            throw fail(LedgerText.wrongKey(named: String(keyID.prefix(64)), given: given), eventID)
        }
        return key
    }

    private func fail(_ explanation: Phrase, _ eventID: String? = nil) -> Failure {
        Failure(line: max(1, line), eventID: eventID, explanation: explanation)
    }
}
