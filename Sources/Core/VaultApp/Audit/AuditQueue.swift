import Cryptography
import Wire

/// The events that wait for a receipt, hash-chained (F-107-10).
///
/// Its file is a sealed header and one sealed frame for each event, so a new event is one append.
package struct AuditQueue: Sendable {
    package private(set) var chainID: String = ""
    /// Empty before the first sign-in.
    package private(set) var userID: String = ""
    package private(set) var waiting: [ChainedEvent] = []
    package private(set) var lastEventID: String = ""
    private var sequence: Int = 0
    private var lastHash: Bytes = ChainedEvent.firstPreviousHash

    init() {}

    /// Nil if any part of the file fails to open, or is out of place.
    package init?(file: Bytes, key: StorageKey, crypto: any CryptoSuite) {
        var frames = Unpacker(file)
        guard let plain = crypto.open(frames.bytes(), with: key, context: "queue") else { return nil }
        var header = Unpacker(plain)
        (chainID, userID, lastEventID) = (header.string(), header.string(), header.string())
        (sequence, lastHash) = (header.int(), header.bytes())
        while !frames.isAtEnd {
            guard let plain = crypto.open(frames.bytes(), with: key, context: chainID + lastHash.hex),
                let event = AuditEvent(packed: plain)
            else { return nil }
            link(event, crypto: crypto)
        }
    }

    var head: Bytes { lastHash + chainID.utf8 }

    func file(key: StorageKey, crypto: any CryptoSuite, random: inout RandomSource) -> Bytes {
        var header = Packer()
        for text in [chainID, userID, lastEventID] { header.put(text) }
        header.put(sequence - waiting.count)
        header.put(waiting.first?.previousHash ?? lastHash)
        var output = Packer()
        output.put(crypto.seal(header.bytes, with: key, context: "queue", random: &random))
        return output.bytes + Self.frames(of: waiting, key: key, crypto: crypto, random: &random)
    }

    /// Returns what to append to the file.
    mutating func append(_ events: [AuditEvent], key: StorageKey, crypto: any CryptoSuite, random: inout RandomSource)
        -> Bytes
    {
        for event in events { link(event, crypto: crypto) }
        return Self.frames(of: waiting.suffix(events.count), key: key, crypto: crypto, random: &random)
    }

    mutating func drop(_ count: Int) { waiting.removeFirst(min(count, waiting.count)) }

    /// Waiting events move to the new chain, and keep their ids.
    mutating func startChain(
        for userID: String, adding new: [AuditEvent] = [], crypto: any CryptoSuite, random: inout RandomSource
    ) {
        let events = waiting.map(\.event) + new
        (chainID, self.userID) = (random.bytes(16).hex, userID)
        (waiting, sequence, lastHash) = ([], 0, ChainedEvent.firstPreviousHash)
        for event in events { link(event, crypto: crypto) }
    }

    private mutating func link(_ event: AuditEvent, crypto: any CryptoSuite) {
        sequence += 1
        let chained = ChainedEvent(
            event: event, userID: userID, chainID: chainID, sequence: sequence, previousHash: lastHash)
        waiting.append(chained)
        (lastHash, lastEventID) = (chained.hash(using: crypto), event.id)
    }

    private static func frames(
        of events: [ChainedEvent], key: StorageKey, crypto: any CryptoSuite, random: inout RandomSource
    ) -> Bytes {
        var output = Packer()
        for chained in events {
            output.put(
                crypto.seal(
                    chained.event.packed, with: key, context: chained.chainID + chained.previousHash.hex,
                    random: &random))
        }
        return output.bytes
    }
}
