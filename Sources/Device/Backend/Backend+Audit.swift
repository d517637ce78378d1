import Basics
import Wire

extension Backend {
    /// Stores an event at most once, and answers with the HSM's receipt. A refusal stores nothing.
    mutating func accept(upload: JSON, at now: Milliseconds) throws(Problem) -> JSON {
        let body = try upload.object("event")
        let chained = try ChainedEvent(body: body)
        let nonce = try chained.event.deviceID + upload.hex("nonce", size: 16...16).hex
        let device = try requireDevice(chained.event.deviceID, of: chained.userID, signed: upload, for: .upload)
        let canonical = body.canonical
        guard canonical == chained.body.canonical else {
            throw Problem(.malformed, "The event has a member or a value that PD-107's schema does not.")
        }
        guard AuditEventType.ofPhone.contains(chained.event.type) else {
            throw Problem(.malformed, "Only the server records events of the type \(chained.event.type.rawValue).")
        }
        guard try !store.hasSeen(nonce: nonce) else {
            throw Problem(.replayed, "This request was seen before. A retry needs a fresh nonce.")
        }
        let record =
            if let known = try store.record(withEventID: chained.event.id) { known } else {
                try append(chained, hash: crypto.hash(canonical), from: device, at: now)
            }
        guard record.chained.event == chained.event else {
            throw Problem(.eventConflict, "This event id is known, with other content.")
        }
        try store.remember(nonce: nonce)
        if chained.event.type == .signedOut { try noteSignOut(on: device.id, of: device.identity) }
        return JSON(["record": record]).adding(auditKeys.first { $0.id == record.keyID }?.credentials ?? .object([]))
    }

    mutating func note(_ event: ServerEvent) throws(Problem) { try store.hold(event) }

    /// Moves the backend's own events into the ledger. False if none was waiting.
    package mutating func signHeldEvents(at now: Milliseconds) throws(Problem) -> Bool {
        let events = try store.takeHeldEvents()
        for event in events { try store.append(event, signedBy: signer, at: now, crypto: crypto, random: &random) }
        return !events.isEmpty
    }

    private mutating func append(_ chained: ChainedEvent, hash: Bytes, from device: Device, at now: Milliseconds)
        throws(Problem) -> AuditRecord
    {
        let last = try store.lastRecord(inChain: chained.chainID)
        guard chained.chainID != ServerEvent.chainID, chained.sequence == (last?.chained.sequence ?? 0) + 1,
            chained.previousHash == last?.hash ?? ChainedEvent.firstPreviousHash,
            last.map({ $0.chained.userID == chained.userID && $0.chained.event.deviceID == chained.event.deviceID })
                ?? true
        else { throw Problem(.sequenceTaken, "The event does not follow its chain's last. Start a new chain.") }
        let distrust = device.distrust?.reason.rawValue
        if let distrust {
            let notice = ServerEvent(.untrustedUpload, of: device.identity, on: device.id, reason: distrust, at: now)
            try store.append(notice, signedBy: signer, at: now, crypto: crypto, random: &random)
        }
        var record = try store.nextRecord(of: chained, hash: hash, signedBy: signer, named: auditKeys[0].id, at: now)
        record.untrusted = distrust
        try store.append(record)
        return record
    }
}
