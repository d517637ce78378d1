import Basics
import Cryptography
import Wire

/// The events that wait for a receipt, hash-chained (F-107-10).
///
/// A chain has one account, so the events of an earlier account wait on chains of their own, ahead of the present one.
/// The file is a sealed header that holds those, and one sealed frame for each of the rest, so a new event is one append.
package struct AuditQueue: Sendable {
    /// An event, and the account that was signed in when it happened.
    struct Entry: Sendable {
        let event: AuditEvent
        /// Empty if there was none.
        let userID: String
    }

    package private(set) var chainID: String = ""
    /// Empty while the app knows no account.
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
        chainID = header.string()
        userID = header.string()
        lastEventID = header.string()
        sequence = header.int()
        lastHash = header.bytes()
        waiting = header.list()
        while !frames.isAtEnd {
            guard let plain = crypto.open(frames.bytes(), with: key, context: chainID + lastHash.hex),
                let event = AuditEvent(packed: plain)
            else { return nil }
            link(event, crypto: crypto)
        }
    }

    var head: Bytes { lastHash + chainID.utf8 }

    func file(key: StorageKey, crypto: any CryptoSuite, random: inout RandomSource) -> Bytes {
        let earlier = Array(waiting.prefix { $0.chainID != chainID })
        let present = Array(waiting.dropFirst(earlier.count))
        var header = Packer()
        for text in [chainID, userID, lastEventID] { header.put(text) }
        header.put(sequence - present.count)
        header.put(present.first?.previousHash ?? lastHash)
        header.put(list: earlier)
        var output = Packer()
        output.put(crypto.seal(header.bytes, with: key, context: "queue", random: &random))
        return output.bytes + Self.frames(of: present, key: key, crypto: crypto, random: &random)
    }

    /// Returns what to append to the file.
    mutating func append(_ events: [AuditEvent], key: StorageKey, crypto: any CryptoSuite, random: inout RandomSource)
        -> Bytes
    {
        for event in events { link(event, crypto: crypto) }
        return Self.frames(of: waiting.suffix(events.count), key: key, crypto: crypto, random: &random)
    }

    mutating func drop(_ count: Int) { waiting.removeFirst(min(count, waiting.count)) }

    /// Waiting events move to new chains, and keep their ids and accounts. Those that have none become `newUserID`'s.
    mutating func startChain(
        for newUserID: String, adding new: [Entry] = [], crypto: any CryptoSuite, random: inout RandomSource
    ) {
        let entries = waiting.map { Entry(event: $0.event, userID: $0.userID) } + new
        waiting = []
        for entry in entries {
            let owner = if entry.userID.isEmpty { newUserID } else { entry.userID }
            if waiting.last?.userID != owner { openChain(for: owner, random: &random) }
            link(entry.event, crypto: crypto)
        }
        if waiting.last?.userID != newUserID { openChain(for: newUserID, random: &random) }
    }

    private mutating func openChain(for owner: String, random: inout RandomSource) {
        chainID = random.bytes(16).hex
        userID = owner
        sequence = 0
        lastHash = ChainedEvent.firstPreviousHash
    }

    private mutating func link(_ event: AuditEvent, crypto: any CryptoSuite) {
        sequence += 1
        let chained = ChainedEvent(
            event: event, userID: userID, chainID: chainID, sequence: sequence, previousHash: lastHash)
        waiting.append(chained)
        lastHash = chained.hash(using: crypto)
        lastEventID = event.id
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
