/// Whether an audit log verifies, and where it was tampered with.
package enum LedgerText: Sendable, Hashable {
    case afterHead, editedHead, foreignHead
    case verifies(path: String, records: Int, chains: Int)
    case untrusted(records: Int)
    case doesNotVerify(path: String)
    case noKey(path: String)
    case isUTF16(path: String)
    case atLine(line: Int, fault: Phrase)
    case atEvent(line: Int, id: String, fault: Phrase)
    case swapped(found: Int, wanted: Int, line: Int)
    case notJSON(cause: String)
    case deleted(wanted: Int, found: Int)
    case noHead(count: Int)
    case edited(position: Int)
    case notARecord(cause: String)
    case badSignature(position: Int)
    case repeated(position: Int)
    case brokenChain(position: Int, previous: Int)
    case cutTail(signed: Int, count: Int)
    case wrongKey(named: String, given: String)
}
