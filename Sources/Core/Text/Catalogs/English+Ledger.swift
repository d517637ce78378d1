/// Whether an audit log verifies, and where it was tampered with.
extension English {
    func text(for key: LedgerText) -> String {
        switch key {
        case .verifies(let path, let records, let chains):
            "\(path) verifies: \(records) records in \(Self.count(chains, "chain")), and the signed head."
        case .untrusted(let records):
            "\(Self.count(records, "record")) came from a device that was no longer trusted. Look for \"untrusted\" in the log."
        case .doesNotVerify(let path): "\(path) does not verify."
        case .noKey(let path): "\(path) holds no Ed25519 public key in PEM form. Use the export's hsm-public.pem."
        case .isUTF16(let path):
            "\(path) is in UTF-16, and a log is signed as UTF-8, so it was not judged. Use the file as it was exported."
        case .atLine(let line, let fault): "line \(line): \(fault)"
        case .atEvent(let line, let id, let fault): "line \(line) (event \(id)): \(fault)"
        case .swapped(let found, let wanted, let line):
            "records were swapped: record \(found) stands where record \(wanted) belongs, which is at line \(line)"
        case .afterHead: "something follows the signed head, which must be last"
        case .notJSON(let cause): "this is not a record: \(cause)"
        case .deleted(let wanted, let found): "record \(wanted) was deleted: record \(found) stands in its place"
        case .noHead(let count): "the tail was cut: the log ends after record \(count), without its signed head"
        case .edited(let position): "record \(position) was edited: its content does not match its hash"
        case .notARecord(let cause): "this is not a record. \(cause)"
        case .badSignature(let position):
            "the HSM did not sign record \(position) as it stands: its server time, position, hash or signature was changed"
        case .repeated(let position): "record \(position) is repeated"
        case .brokenChain(let position, let previous):
            "record \(position) does not follow event \(previous) of its chain"
        case .editedHead: "the head was edited: its signature does not match"
        case .cutTail(let signed, let count):
            "the tail was cut: the head counts \(signed) records, and the log ends after record \(count)"
        case .foreignHead: "the head belongs to another log"
        case .wrongKey(let named, let given): "wrong key: it names \(named), and the keys given are \(given)"
        }
    }
}

extension DefaultStringInterpolation {
    fileprivate mutating func appendInterpolation(_ phrase: Phrase) { appendLiteral(phrase[.english]) }
}
